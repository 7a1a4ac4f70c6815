//! What the computer says while it guesses the player's word.

use hangman_core::Outcome;
use hangman_core::solver::{Interview, Question, Round, SecretError, Slip};

use super::catalogue::t;
use super::{game, number, sentences};
use crate::browser::intl;

/// The question or how the round ended, and what a screen reader adds to it.
pub fn prompt(interview: &Interview, question: Option<Question>) -> (String, String) {
    let pattern = game::spell(&interview.board().pattern());
    let word = t!(solver_spoken_word, pattern);
    let chances = t!(misses_left, count = interview.misses_left());
    let misses = t!(spoken_chances, chances);
    match question {
        Some(Question::Letter(letter)) => (t!(solver_question, letter), sentences(&[word, misses])),
        Some(Question::Word(word)) => (t!(solver_word_question, word), misses),
        None if interview.outcome() == Outcome::Won => {
            let word = t!(solver_spoken_word, pattern = interview.board().pattern());
            (t!(solver_won, misses = interview.misses()), word)
        }
        None => (t!(solver_lost), String::new()),
    }
}

/// The letter or the word that a question is about.
pub fn asked(question: Question) -> String {
    match question {
        Question::Letter(letter) => letter.into(),
        Question::Word(word) => word,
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
