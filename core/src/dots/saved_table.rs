//! The Dots table as it is stored, so that play goes on where it stopped.

use serde::{Deserialize, Serialize};

use super::{Board, Cell, Challenge, Example, Game, Play, Position};
use crate::versioned::{is_default, versioned};

/// Where a board came from.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum BoardSource {
    /// It comes with the game.
    Example(Example),
    /// It was taken from the [`Shelf`](super::Shelf), where it had this name.
    Own(String),
    /// It was opened from a file of this name, and not kept.
    File(String),
}

versioned! { enum BoardSource { Example(example), Own(name), File(name) } }

impl BoardSource {
    /// The example, if it is one.
    pub fn example(&self) -> Option<Example> {
        match self {
            Self::Example(example) => Some(*example),
            Self::Own(_) | Self::File(_) => None,
        }
    }
}

/// A board with its dots. It carries its own pins, so it outlasts its file or its place on the shelf.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "StoredBoard", try_from = "StoredBoard")]
#[non_exhaustive]
pub struct BoardInPlay {
    /// Where the board came from. A challenge's is its own example.
    pub source: BoardSource,
    /// The game on it.
    pub play: Play,
}

versioned! { struct BoardInPlay { source, play } }

impl BoardInPlay {
    /// `play`, on a board from `source`.
    pub fn new(source: BoardSource, play: Play) -> Self {
        Self { source, play }
    }
}

/// The board in play, and how the player has chosen to watch it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SavedTable {
    /// The board in play.
    pub board: BoardInPlay,
    /// The board whose dots were last cleared or swapped away, for Undo.
    #[serde(default, skip_serializing_if = "is_default")]
    pub put_aside: Option<BoardInPlay>,
    /// The place of the speed slider, from 0 for the slowest.
    pub speed: usize,
    /// Whether a dot waits to be moved.
    #[serde(rename = "stepwise")]
    pub is_stepwise: bool,
    /// Whether a large board scrolls, rather than shrinks to fit.
    #[serde(rename = "zoomed")]
    pub is_zoomed: bool,
}

versioned! { struct SavedTable { board, put_aside, speed, is_stepwise, is_zoomed } since 2 }

impl Default for SavedTable {
    fn default() -> Self {
        let example = Example::default();
        let play = Play::Free(Game::new(example.board()));
        Self {
            board: BoardInPlay::new(BoardSource::Example(example), play),
            put_aside: None,
            speed: 2,
            is_stepwise: false,
            is_zoomed: false,
        }
    }
}

/// A board in play as it is written down, not yet checked.
#[derive(Serialize, Deserialize)]
struct StoredBoard {
    source: BoardSource,
    rows: Board,
    #[serde(default, skip_serializing_if = "is_default")]
    falling: Option<Position>,
    #[serde(default, skip_serializing_if = "is_default")]
    challenge: bool,
}

impl From<BoardInPlay> for StoredBoard {
    fn from(BoardInPlay { source, play }: BoardInPlay) -> Self {
        Self {
            source,
            rows: play.game().board().clone(),
            falling: play.game().falling(),
            challenge: play.challenge().is_some(),
        }
    }
}

impl TryFrom<StoredBoard> for BoardInPlay {
    type Error = &'static str;

    fn try_from(stored: StoredBoard) -> Result<Self, Self::Error> {
        let example = stored.source.example();
        if example.is_some_and(|example| example.board() != stored.rows.without(Cell::Dot)) {
            return Err("the pins are not the example's");
        }
        let game = Game::resumed(stored.rows, stored.falling).ok_or("no dot is falling there")?;
        let play = if stored.challenge {
            let challenge = example.and_then(|example| Challenge::resumed(example, game));
            Play::Challenge(challenge.ok_or("no challenge can stand like this")?)
        } else {
            Play::Free(game)
        };
        Ok(Self::new(stored.source, play))
    }
}
