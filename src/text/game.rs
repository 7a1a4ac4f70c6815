//! What is said during a game.

use hangman_core::{Entry, Game, KeyState, NoHint, Outcome, Reply, Tile, score};

use super::catalogue::t;
use super::{names, number, sentences};
use crate::browser::intl;

/// A longer wrong word would not fit the status line.
const QUOTABLE: usize = 20;

/// What a miss uses up, and how many are left.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Chances {
    Misses(u8),
    /// They outlast the word.
    Lives(u8),
}

impl Chances {
    pub fn left(self) -> u8 {
        let (Self::Misses(count) | Self::Lives(count)) = self;
        count
    }

    /// Chooses the wording of a message that names a price.
    pub fn unit(self) -> &'static str {
        match self {
            Self::Misses(_) => "miss",
            Self::Lives(_) => "life",
        }
    }

    pub fn in_words(self) -> String {
        match self {
            Self::Misses(count) => t!(misses_left, count),
            Self::Lives(count) => t!(lives_left, count),
        }
    }
}

/// The line that opens a game.
pub fn opening(game: &Game) -> String {
    match game.outcome() {
        Outcome::Playing if game.is_evil() => t!(opening_evil),
        Outcome::Playing if game.rules().in_order() => t!(opening_spelling),
        Outcome::Playing if game.turns().is_empty() => t!(opening_fresh),
        _ => t!(opening_resumed),
    }
}

/// What came of an action, for everyone to see.
pub fn reply(reply: &Reply, game: &Game, chances: Chances) -> String {
    let in_order = game.rules().in_order();
    match *reply {
        Reply::Hit(letter) if in_order => t!(reply_spelled, letter),
        Reply::Miss(letter) if in_order => t!(reply_misspelled, letter),
        Reply::Hit(letter) => t!(reply_hit, letter, times = game.places(letter).len()),
        Reply::Miss(letter) => t!(reply_miss, letter),
        Reply::RightWord => t!(reply_right_word),
        Reply::WrongWord(ref word) if word.chars().count() > QUOTABLE => t!(reply_wrong_long_word),
        Reply::WrongWord(ref word) => t!(reply_wrong_word, word),
        Reply::Clue if game.is_evil() => t!(reply_category),
        Reply::Clue => t!(reply_clue),
        Reply::Revealed(letter) => t!(reply_revealed, letter, unit = chances.unit()),
        Reply::GaveUp => t!(reply_gave_up),
        Reply::RepeatedLetter => t!(reply_repeated_letter),
        Reply::RepeatedWord => t!(reply_repeated_word),
        Reply::NotALetter => t!(reply_not_a_letter),
        Reply::NoHint(reason) => no_hint(reason, chances),
        Reply::Over => t!(reply_over),
        _ => t!(reply_not_a_word, most = Entry::MAX_LETTERS),
    }
}

pub fn no_hint(reason: NoHint, chances: Chances) -> String {
    match reason {
        NoHint::LastLetter => t!(reply_no_hint_last_letter),
        NoHint::LastMiss => t!(reply_no_hint_last_miss, unit = chances.unit()),
        _ => t!(reply_no_hints),
    }
}

/// What a screen reader adds to [`reply`]: the places, and how the game now stands.
pub fn reply_details(reply: &Reply, game: &Game, chances: Chances) -> String {
    let news = match reply {
        Reply::Hit(key) | Reply::Revealed(key) => {
            let places = game.places(*key);
            let series = intl::series(places.iter().map(|&place| number(place)));
            Some(t!(spoken_places, count = places.len(), places = series))
        }
        Reply::Clue => {
            let category = game.shown_category().filter(|_| game.is_evil());
            let clue = game.masked_clue().or(category.map(names::category));
            clue.map(|clue| t!(spoken_hint, clue))
        }
        _ => None,
    };
    let standing = t!(
        spoken_standing,
        pattern = spoken_pattern(game),
        chances = chances.in_words()
    );
    sentences(&[news.unwrap_or_default(), standing])
}

/// How the game ended, naming the whole word.
pub fn ending(game: &Game) -> String {
    let word = game.pattern();
    let stop = if word.ends_with(['.', '!', '?', '…', '؟']) {
        "own"
    } else {
        "none"
    };
    // Set apart, so that its punctuation stays at its own end.
    let word = match game.alphabet().direction() {
        "rtl" => ["\u{2067}", &word, "\u{2069}"].concat(),
        _ => word,
    };
    match game.outcome() {
        Outcome::Won if game.is_right() => t!(ending_won, word, stop),
        Outcome::Won => t!(ending_nearly, word, stop),
        _ => t!(ending_lost, word, stop),
    }
}

/// What a finished game earned, as it is read out, or nothing.
pub fn points(game: &Game) -> String {
    match score(game) {
        0 => String::new(),
        points => t!(spoken_points, points),
    }
}

/// Everything on the screen, to be read out on demand.
pub fn whole_state(game: &Game, chances: Chances) -> String {
    let wrong = game.wrong_guesses();
    let parts = [
        game.shown_category()
            .map(|slug| t!(spoken_category, category = names::category(slug))),
        Some(clue(game)),
        Some(t!(
            spoken_word,
            letters = letter_count(game),
            pattern = spoken_pattern(game)
        )),
        Some(t!(spoken_chances, chances = chances.in_words())),
        (!wrong.is_empty()).then(|| {
            t!(
                spoken_wrong_guesses,
                guesses = wrong.join(&t!(spoken_pause))
            )
        }),
        game.is_evil()
            .then(|| t!(spoken_words_left, count = game.words_left())),
    ];
    sentences(&parts.map(Option::unwrap_or_default))
}

/// The clue as it is read out, or nothing.
pub fn clue(game: &Game) -> String {
    let clue = game.masked_clue().map(|clue| t!(spoken_clue, clue));
    clue.unwrap_or_default()
}

/// The word's name for a screen reader.
pub fn word_label(game: &Game) -> String {
    t!(
        word_label,
        letters = letter_count(game),
        pattern = spoken_pattern(game)
    )
}

fn letter_count(game: &Game) -> usize {
    let is_letter = |tile: &&Tile| !matches!(tile, Tile::Separator(_));
    game.tiles().iter().filter(is_letter).count()
}

fn spoken_pattern(game: &Game) -> String {
    spell(&game.pattern())
}

/// "blank, T, T, 2 blanks" for `_TT__`, where a screen reader would say "underscore" or nothing.
pub fn spell(pattern: &str) -> String {
    let characters: Vec<char> = pattern.chars().collect();
    let name = |run: &[char]| match run[0] {
        '_' => t!(spoken_blanks, count = run.len()),
        ' ' => t!(spoken_space),
        '-' => t!(spoken_hyphen),
        '\'' | '’' => t!(spoken_apostrophe),
        '.' => t!(spoken_full_stop),
        ',' | '،' => t!(spoken_comma),
        ':' => t!(spoken_colon),
        '!' => t!(spoken_exclamation_mark),
        '?' | '؟' => t!(spoken_question_mark),
        letter => String::from(letter),
    };
    let runs = characters.chunk_by(|&one, &next| one == '_' && next == '_');
    runs.map(name).collect::<Vec<_>>().join(&t!(spoken_pause))
}

/// A key's name, with what is known about it.
pub fn key_label(letter: char, state: KeyState, game: &Game) -> String {
    match state {
        KeyState::Unused => letter.into(),
        KeyState::Hit => t!(key_hit, letter),
        KeyState::Miss if game.rules().in_order() => t!(key_not_next, letter),
        KeyState::Miss => t!(key_miss, letter),
    }
}
