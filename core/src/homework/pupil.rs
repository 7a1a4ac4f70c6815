//! Who is doing a homework.

use serde::{Deserialize, Serialize};

use crate::PlayerError;
use crate::players::tidy_within;
use crate::versioned::versioned;

/// Why some text is no name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    /// Nothing in it can be seen.
    #[error("the name is empty")]
    Empty,
    /// It has more than [`Pupil::MAX_NAME`] characters.
    #[error("the name is too long")]
    TooLong,
}

/// A name, and when its owner began.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pupil {
    name: String,
    began: u32,
}

versioned! { struct Pupil { name, began } }

impl Pupil {
    /// The most characters in a name.
    pub const MAX_NAME: usize = 40;

    /// A pupil who begins `began` seconds after 1970 did. That tells one attempt from the next.
    ///
    /// # Errors
    ///
    /// When the name is empty or too long.
    pub fn new(name: &str, began: u32) -> Result<Self, NameError> {
        tidy_name(name).map(|name| Self { name, began })
    }

    /// The name, with single spaces.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// When they began, or 0 if that is not known.
    pub fn began(&self) -> u32 {
        self.began
    }
}

pub(super) fn tidy_name(name: &str) -> Result<String, NameError> {
    match tidy_within(name, Pupil::MAX_NAME) {
        Ok(Some(name)) => Ok(name),
        Err(PlayerError::TooLong) => Err(NameError::TooLong),
        _ => Err(NameError::Empty),
    }
}
