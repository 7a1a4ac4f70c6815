//! What the computer says while it guesses the player's word.

use hangman_core::Outcome;
use hangman_core::solver::{Round, SecretError, Slip};

use super::catalogue::t;
use super::{number, sentences};
use crate::browser::intl;

/// The question, or how the round ended.
pub fn prompt(round: &Round, key: Option<char>) -> String {
    match (round.outcome(), key) {
        (Outcome::Playing, Some(letter)) => t!(solver_question, letter),
        (Outcome::Won, _) => t!(solver_won, misses = round.board().misses()),
        _ => t!(solver_lost),
    }
}

/// What a screen reader adds to [`prompt`].
pub fn state(round: &Round) -> String {
    let name = |key: Option<char>| key.map_or_else(|| t!(spoken_blank), String::from);
    let names: Vec<String> = round.board().keys().into_iter().map(name).collect();
    sentences(&[
        t!(solver_spoken_word, pattern = names.join(&t!(spoken_pause))),
        t!(spoken_misses_left, count = round.misses_left()),
    ])
}

/// Pack words that fit, as a thought.
pub fn hunch(words: Vec<String>) -> String {
    match &words[..] {
        [word] => t!(solver_hunch, word),
        _ => t!(solver_hunches, words = intl::series(words)),
    }
}

pub fn refused(error: SecretError, round: &Round) -> String {
    match error {
        SecretError::Length(typed) => t!(solver_wrong_length, typed, expected = round.length()),
        _ => t!(solver_not_a_word),
    }
}

pub fn slip(slip: &Slip) -> String {
    let series = |places: &[usize]| intl::series(places.iter().map(|place| number(place + 1)));
    let letter = slip.said.key;
    let (said_count, said) = (slip.said.places.len(), series(&slip.said.places));
    let (count, places) = (slip.places.len(), series(&slip.places));
    match (said_count, count) {
        (0, _) => t!(solver_slip_denied, letter, count, places),
        (_, 0) => t!(solver_slip_absent, letter, said_count, said),
        _ => t!(
            solver_slip_misplaced,
            letter,
            said_count,
            said,
            count,
            places
        ),
    }
}
