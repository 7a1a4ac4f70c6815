//! What the computer says while it guesses the player's word.

use hangman_core::Outcome;
use hangman_core::solver::{Answer, Round, SecretError, Slip};

use super::{count, series};

pub const LOADING: &str = "The computer is reading its dictionary…";
pub const LOAD_FAILED: &str = "The computer’s words could not be loaded. Check your connection.";
pub const NO_SLIPS: &str = "Every answer fitted. You beat me fair and square!";

/// The question, or how the round ended.
pub fn prompt(round: &Round, key: Option<char>) -> String {
    match (round.outcome(), key) {
        (Outcome::Playing, Some(key)) => format!("Is there {}?", with_article(key)),
        (Outcome::Won, _) => match round.board().misses() {
            0 => "Got it, without a miss!".into(),
            misses => format!("Got it, with {}!", count(misses.into(), "miss", "misses")),
        },
        _ => "You win! What was your word?".into(),
    }
}

/// What a screen reader adds to [`prompt`].
pub fn state(round: &Round) -> String {
    let keys = round.board().keys().into_iter();
    let keys: Vec<String> = keys
        .map(|key| key.map_or("blank".into(), String::from))
        .collect();
    format!("The word: {}. {}.", keys.join(", "), misses_left(round))
}

pub fn misses_left(round: &Round) -> String {
    count(round.misses_left().into(), "miss left", "misses left")
}

pub fn how_to_answer(key: char) -> String {
    format!("Tap every place where {key} stands, then Done.")
}

pub fn nothing_marked(key: char) -> String {
    format!("Tap where {key} stands first, or say No.")
}

/// Pack words that fit, as a thought.
pub fn hunch(words: &[String]) -> String {
    match words {
        [] => String::new(),
        [word] => format!("Could it be {word}?"),
        _ => format!("I’m thinking of words like {}.", series(words)),
    }
}

pub fn refused(error: SecretError, round: &Round) -> String {
    match error {
        SecretError::Length(length) => {
            format!(
                "That has {}, but your word had {}.",
                count(length, "letter", "letters"),
                round.length()
            )
        }
        _ => "Type one word, with only the letters A to Z.".into(),
    }
}

pub fn slips_found(slips: usize) -> String {
    format!(
        "Hmm, {} did not fit that word.",
        count(slips, "answer", "answers")
    )
}

pub fn slip(slip: &Slip) -> String {
    let Answer {
        key, places: said, ..
    } = &slip.said;
    match (said.is_empty(), slip.places.is_empty()) {
        (true, _) => format!(
            "You said there was no {key}, but it is {}.",
            letters(&slip.places)
        ),
        (_, true) => format!(
            "You said {key} was {}, but the word has no {key}.",
            letters(said)
        ),
        _ => format!(
            "You said {key} was {}, but it is {}.",
            letters(said),
            letters(&slip.places)
        ),
    }
}

/// "letter 2", "letters 2 and 3".
fn letters(places: &[usize]) -> String {
    let numbers: Vec<String> = places.iter().map(|place| (place + 1).to_string()).collect();
    format!(
        "{} {}",
        if places.len() == 1 {
            "letter"
        } else {
            "letters"
        },
        series(&numbers)
    )
}

/// "an E", "a T": by the sound of the letter's name.
fn with_article(key: char) -> String {
    format!(
        "{} {key}",
        if "AEFHILMNORSX".contains(key) {
            "an"
        } else {
            "a"
        }
    )
}
