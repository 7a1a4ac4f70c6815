//! What Submit word says.

use hangman_core::{OwnWords, SubmitError};

use super::catalogue::t;

pub fn refused(error: SubmitError) -> String {
    let (fewest, most) = OwnWords::LENGTHS.into_inner();
    match error {
        SubmitError::Length => t!(submit_bad_length, fewest, most),
        SubmitError::Repeat => t!(submit_repeat),
        _ => t!(submit_bad_letters),
    }
}
