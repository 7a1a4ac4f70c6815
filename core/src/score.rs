//! What a game is worth.

use crate::{Game, Hint, Level, Outcome};

/// The numbers behind [`score`], for the Rules page.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Points;

impl Points {
    /// Added for each miss left.
    pub const PER_SPARE_MISS: u32 = 2;
    /// No more misses than this count as spare, so that generous rules earn no more.
    pub const MOST_SPARE_MISSES: u32 = 6;
    /// Taken off for each hint.
    pub const PER_HINT: u32 = 5;
    /// The least that a win on a word with a level earns.
    pub const LEAST: u32 = 1;

    /// What a win starts from.
    pub const fn for_level(level: Level) -> u32 {
        match level {
            Level::Easy => 10,
            Level::Medium => 20,
            Level::Hard => 30,
        }
    }

    /// What the next hint in `game` would take off a win, apart from any miss that it costs.
    pub fn for_next_hint(game: &Game) -> u32 {
        let (Some(level), Ok(hint)) = (level(game), game.next_hint()) else {
            return 0;
        };
        let misses_left = game.misses_left() - u8::from(hint == Hint::Letter);
        let hints = u32::from(game.hints());
        worth(level, misses_left, hints) - worth(level, misses_left, hints + 1)
    }
}

/// The points for `game`: none unless it is won, and none for spelling or a word that a player wrote.
///
/// ```
/// use hangman_core::{Entry, Game, Language, Level, Rules, SeededRandom, score};
///
/// let entry = Entry::new("otter", "", Language::English)?.filed_under("animals", Level::Medium);
/// let mut game = Game::new(entry, Language::English, Rules::default(), &mut SeededRandom::new(1))?;
/// game.guess("z");
/// game.guess("otter");
/// assert_eq!(score(&game), 20 + 5 * 2);
/// # Ok::<(), hangman_core::GameError>(())
/// ```
pub fn score(game: &Game) -> u32 {
    let Some(level) = level(game).filter(|_| game.outcome() == Outcome::Won) else {
        return 0;
    };
    worth(level, game.misses_left(), u32::from(game.hints()))
}

/// How a win's points were made: `word + spare_misses - hints` is its [`score`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scoring {
    /// The level that the game counts as.
    pub level: Level,
    /// The points for that level.
    pub word: u32,
    /// The points for the misses left.
    pub spare_misses: u32,
    /// The points that hints took off.
    pub hints: u32,
}

impl Scoring {
    /// `None` unless `game` earned points.
    pub fn of(game: &Game) -> Option<Self> {
        let level = level(game).filter(|_| game.outcome() == Outcome::Won)?;
        let (word, spare_misses) = (Points::for_level(level), for_spare(game.misses_left()));
        Some(Self {
            level,
            word,
            spare_misses,
            hints: word + spare_misses - score(game),
        })
    }
}

fn for_spare(misses_left: u8) -> u32 {
    u32::from(misses_left).min(Points::MOST_SPARE_MISSES) * Points::PER_SPARE_MISS
}

fn worth(level: Level, misses_left: u8, hints: u32) -> u32 {
    (Points::for_level(level) + for_spare(misses_left))
        .saturating_sub(hints * Points::PER_HINT)
        .max(Points::LEAST)
}

/// The level that `game` counts as. Any pack word is hard against the evil host. A level says how
/// hard letters are to guess, so a word that is told and spelled has none.
pub(crate) fn level(game: &Game) -> Option<Level> {
    let level = game.entry().level().filter(|_| !game.rules().in_order())?;
    Some(if game.is_evil() { Level::Hard } else { level })
}
