//! What a player does in a game, and what comes of it.

use serde::{Deserialize, Serialize};

use crate::slug::slug_enum;
use crate::versioned::versioned;

slug_enum! {
    /// How a game stands.
    #[allow(missing_docs)]
    pub enum Outcome {
        Playing = "playing",
        Won = "won",
        Lost = "lost",
    }
}

/// Something a player asks of a game.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Guess one letter.
    Letter(char),
    /// Guess typed text: a letter or the whole word.
    Guess(String),
    /// Take the next hint.
    Hint,
    /// Give up.
    GiveUp,
}

/// Something a player did that counted.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Move {
    /// Guessed this key.
    Letter(char),
    /// Guessed this whole word, in capitals.
    Word(String),
    /// Asked for the clue.
    Clue,
    /// Paid a miss to be shown this key.
    Reveal(char),
    /// Gave up.
    GiveUp,
}

versioned! { enum Move { Letter(key), Word(word), Clue, Reveal(key), GiveUp } }

/// A move, and whether it cost a miss.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Turn {
    pub(crate) played: Move,
    pub(crate) is_miss: bool,
}

versioned! { struct Turn { played } without { is_miss } }

impl Turn {
    /// What the player did.
    pub fn played(&self) -> &Move {
        &self.played
    }

    /// Whether it cost a miss.
    pub fn is_miss(&self) -> bool {
        self.is_miss
    }
}

/// The game's answer to an action. Only the first seven change the game.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reply {
    /// The key is in the word.
    Hit(char),
    /// The key is not in the word.
    Miss(char),
    /// The whole word was right.
    RightWord,
    /// This whole word was wrong.
    WrongWord(String),
    /// The clue is now shown.
    Clue,
    /// This key was given away, for a miss.
    Revealed(char),
    /// The player gave up.
    GaveUp,
    /// That letter was tried before.
    RepeatedLetter,
    /// That word was tried before.
    RepeatedWord,
    /// The guess is no letter of the game's alphabet.
    NotALetter,
    /// The guess is no word that could be played.
    NotAWord,
    /// No hint can be given.
    NoHint(NoHint),
    /// The game is already over.
    Over,
}

impl Reply {
    /// Whether the action became a move.
    pub fn counted(&self) -> bool {
        matches!(
            self,
            Self::Hit(_)
                | Self::Miss(_)
                | Self::RightWord
                | Self::WrongWord(_)
                | Self::Clue
                | Self::Revealed(_)
                | Self::GaveUp
        )
    }
}

/// What the next hint would be.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hint {
    /// The clue, which costs no miss.
    Clue,
    /// A letter, for a miss.
    Letter,
}

/// Why no hint can be given.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoHint {
    /// The rules allow none.
    #[error("hints are turned off")]
    TurnedOff,
    /// It would finish the word.
    #[error("only one letter is hidden")]
    LastLetter,
    /// It would lose the game.
    #[error("only one miss is left")]
    LastMiss,
}

/// One place in the word, as the player sees it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tile {
    /// A letter not found yet.
    Hidden,
    /// A letter that was found, in its true spelling.
    Found(char),
    /// A letter that is only shown because the game was lost.
    Unfound(char),
    /// What shows from the start: a space, a digit or punctuation.
    Separator(char),
}

/// What is known about a key.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum KeyState {
    /// Not tried.
    Unused,
    /// In the word.
    Hit,
    /// Not in the word.
    Miss,
}
