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

/// The points for `game`: none unless it is won, and none for a word that a player wrote.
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

fn worth(level: Level, misses_left: u8, hints: u32) -> u32 {
    let spare = u32::from(misses_left).min(Points::MOST_SPARE_MISSES);
    (Points::for_level(level) + spare * Points::PER_SPARE_MISS)
        .saturating_sub(hints * Points::PER_HINT)
        .max(Points::LEAST)
}

/// The level that `game` counts as. Any pack word is hard against the evil host.
pub(crate) fn level(game: &Game) -> Option<Level> {
    let level = game.entry().level()?;
    Some(if game.is_evil() { Level::Hard } else { level })
}
