//! Where the board on the table came from.

use hangman_core::dots::Example;

use crate::text;

#[derive(Clone, PartialEq)]
pub enum BoardSource {
    Example(Example),
    Own(String),
    /// Opened from a file, and not kept.
    File(String),
}

impl BoardSource {
    pub fn name(&self) -> String {
        match self {
            Self::Example(example) => text::dots::example_name(*example),
            Self::Own(name) | Self::File(name) => name.clone(),
        }
    }

    pub fn example(&self) -> Option<Example> {
        match self {
            Self::Example(example) => Some(*example),
            Self::Own(_) | Self::File(_) => None,
        }
    }
}
