//! What Submit word says.

use hangman_core::{OwnWords, SubmitError};

pub fn refused(error: SubmitError) -> String {
    match error {
        SubmitError::Length => format!(
            "Word must be between {} and {} characters.",
            OwnWords::LENGTHS.start(),
            OwnWords::LENGTHS.end()
        ),
        SubmitError::Repeat => "That word is already one of yours.".into(),
        _ => "Only english letters allowed!".into(),
    }
}

pub fn added(word: &str) -> String {
    format!("Added “{word}” to your words.")
}

pub fn removed(word: &str) -> String {
    format!("Removed “{word}”.")
}
