//! What Dots keeps: own boards and best results.

use serde::{Deserialize, Serialize, Serializer};

use super::{Board, Cell, Example, InvalidBoard, Score};
use crate::versioned::versioned;

/// Why a board cannot be kept under a name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum InvalidName {
    /// There is nothing but spaces.
    #[error("a board's name is blank")]
    Blank,
    /// There are more than [`Shelf::MAX_NAME`] characters.
    #[error("a board's name is too long")]
    TooLong,
    /// Another board has the name.
    #[error("two boards have the same name")]
    Taken,
}

/// A board of pins that the player has named.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct OwnBoard {
    name: String,
    #[serde(rename = "rows", serialize_with = "write_rows")]
    board: Board,
}

versioned! { struct OwnBoard { name, board } }

impl OwnBoard {
    /// The name, which no other board on the shelf has.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The board, without dots.
    pub fn board(&self) -> &Board {
        &self.board
    }
}

/// The player's own boards, and the best result for each example board.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "StoredShelf")]
pub struct Shelf {
    boards: Vec<OwnBoard>,
    #[serde(serialize_with = "write_scores")]
    best: [Option<Score>; Example::ALL.len()],
}

versioned! { struct Shelf { boards, best } }

impl Shelf {
    /// The most characters in a name.
    pub const MAX_NAME: usize = 40;

    /// The own boards, oldest first.
    pub fn boards(&self) -> &[OwnBoard] {
        &self.boards
    }

    /// The own board with this name.
    pub fn board(&self, name: &str) -> Option<&Board> {
        self.place_of(name).map(|place| &self.boards[place].board)
    }

    /// Keeps the pins of `board` under `name`, trimmed. It takes the place of the board named
    /// `replacing`, if there is one.
    ///
    /// # Errors
    /// If the name is blank, too long or another board's. Nothing changes.
    pub fn keep(
        &mut self,
        name: &str,
        board: &Board,
        replacing: Option<&str>,
    ) -> Result<(), InvalidName> {
        let name = name.trim();
        if name.is_empty() {
            return Err(InvalidName::Blank);
        }
        if name.chars().count() > Self::MAX_NAME {
            return Err(InvalidName::TooLong);
        }
        if replacing != Some(name) && self.place_of(name).is_some() {
            return Err(InvalidName::Taken);
        }
        let own = OwnBoard {
            name: name.to_owned(),
            board: board.without(Cell::Dot),
        };
        match replacing.and_then(|old| self.place_of(old)) {
            Some(place) => self.boards[place] = own,
            None => self.boards.push(own),
        }
        Ok(())
    }

    /// Removes the own board with this name, if there is one.
    pub fn remove(&mut self, name: &str) {
        self.boards.retain(|own| own.name != name);
    }

    /// A name that no board has: `wanted`, cut to fit and numbered if need be, as in `Maze (2)`.
    pub fn free_name(&self, wanted: &str) -> String {
        let mut number = 1;
        let mut suffix = String::new();
        loop {
            let stem: String = wanted
                .trim()
                .chars()
                .take(Self::MAX_NAME - suffix.len())
                .collect();
            let name = stem.trim_end().to_owned() + &suffix;
            if self.place_of(&name).is_none() {
                return name;
            }
            number += 1;
            suffix = format!(" ({number})");
        }
    }

    /// The best result on an example board.
    pub fn best(&self, example: Example) -> Option<Score> {
        self.best[example as usize]
    }

    /// Keeps `score` if it is the best on its board so far, and says whether it is.
    pub fn record(&mut self, score: Score) -> bool {
        let best = &mut self.best[score.example() as usize];
        let is_best = score.is_possible() && best.is_none_or(|best| score.beats(best));
        if is_best {
            *best = Some(score);
        }
        is_best
    }

    /// Adds what `other` holds. Merging it again changes nothing, and no board is lost: one whose
    /// name is taken gets a numbered name, unless the same pins are already on the shelf.
    pub fn merge(&mut self, other: &Shelf) {
        for OwnBoard { name, board } in &other.boards {
            if self.place_of(name).is_none() || self.boards.iter().all(|own| own.board != *board) {
                let name = self.free_name(name);
                self.boards.push(OwnBoard {
                    name,
                    board: board.clone(),
                });
            }
        }
        for &score in other.best.iter().flatten() {
            self.record(score);
        }
    }

    fn place_of(&self, name: &str) -> Option<usize> {
        self.boards.iter().position(|own| own.name == name)
    }
}

/// A shelf as it is written down, not yet checked.
#[derive(Deserialize)]
struct StoredShelf {
    boards: Vec<StoredBoard>,
    best: Vec<Score>,
}

#[derive(Deserialize)]
struct StoredBoard {
    name: String,
    rows: String,
}

#[derive(Debug, thiserror::Error)]
enum Damage {
    #[error(transparent)]
    Name(#[from] InvalidName),
    #[error(transparent)]
    Board(#[from] InvalidBoard),
    #[error("a best result is impossible on its board")]
    Score,
}

fn write_rows<S: Serializer>(board: &Board, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&board.text())
}

fn write_scores<S: Serializer>(best: &[Option<Score>], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(best.iter().flatten())
}

impl TryFrom<StoredShelf> for Shelf {
    type Error = Damage;

    fn try_from(stored: StoredShelf) -> Result<Self, Damage> {
        let mut shelf = Self::default();
        for StoredBoard { name, rows } in stored.boards {
            shelf.keep(&name, &rows.parse()?, None)?;
        }
        for score in stored.best {
            if !score.is_possible() {
                return Err(Damage::Score);
            }
            shelf.record(score);
        }
        Ok(shelf)
    }
}
