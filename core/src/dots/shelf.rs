//! What Dots keeps: own boards and best results.

use std::collections::HashSet;

use serde::{Deserialize, Serialize, Serializer};

use super::{Board, Cell, Example, InvalidBoard, Score};
use crate::Players;
use crate::backup::numbering::{Numbering, stem};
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
    fn new(name: &str, board: &Board) -> Result<Self, InvalidName> {
        let name = name.trim();
        if name.is_empty() {
            return Err(InvalidName::Blank);
        }
        if name.chars().count() > Shelf::MAX_NAME {
            return Err(InvalidName::TooLong);
        }
        Ok(Self {
            name: name.to_owned(),
            board: board.without(Cell::Dot),
        })
    }

    /// The name, which no other board on the shelf has.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The board, without dots.
    pub fn board(&self) -> &Board {
        &self.board
    }
}

/// A device's own boards, and each player's best result on each example board.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "StoredShelf")]
pub struct Shelf {
    boards: Vec<OwnBoard>,
    /// The first player's. The first release kept one set for everyone.
    #[serde(serialize_with = "write_scores")]
    best: [Option<Score>; Example::ALL.len()],
    /// Those of the other players, sorted by their ids and then by example.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    others: Vec<(u32, Score)>,
}

versioned! { struct Shelf { boards, best, others since 2 } }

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
        let own = OwnBoard::new(name, board)?;
        if replacing != Some(&own.name) && self.place_of(&own.name).is_some() {
            return Err(InvalidName::Taken);
        }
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
        let names = self.boards.iter().map(|own| own.name.clone());
        Numbering::new(names, Self::MAX_NAME).free(wanted)
    }

    /// The first player's best result on an example board.
    pub fn best(&self, example: Example) -> Option<Score> {
        self.best[example as usize]
    }

    /// Keeps `score` if it is the first player's best on its board, and says whether it is.
    pub fn record(&mut self, score: Score) -> bool {
        self.record_under(0, score)
    }

    /// The best result on an example board of whoever is playing.
    pub fn best_for(&self, players: &Players, example: Example) -> Option<Score> {
        self.best_of(players, players.current().id(), example)
    }

    /// Keeps `score` if it is the best on its board of whoever is playing, and says whether it is.
    pub fn record_for(&mut self, players: &Players, score: Score) -> bool {
        self.record_as(players, players.current().id(), score)
    }

    /// Whether one of `players` has any result.
    pub fn has_results(&self, players: &Players, id: u32) -> bool {
        self.results_of(players, id).next().is_some()
    }

    /// Drops the results of one of `players`.
    pub fn forget(&mut self, players: &Players, id: u32) {
        self.others.retain(|(owner, _)| *owner != id);
        if players.is_first(id) {
            self.best = Default::default();
        }
    }

    /// Adds what `other` holds. Merging it again changes nothing, and no board is lost: one whose
    /// name is taken gets a numbered name, unless the same pins are already on the shelf.
    pub fn merge(&mut self, other: &Shelf) {
        self.merge_boards(other);
        let firsts = other.best.iter().flatten().map(|&score| (0, score));
        for (id, score) in firsts.chain(other.others.iter().copied()) {
            self.record_under(id, score);
        }
    }

    /// Returns the old and the new name of each board that was numbered.
    pub(crate) fn merge_boards(&mut self, other: &Shelf) -> Vec<(String, String)> {
        let name = |own: &OwnBoard| own.name.clone();
        let in_use: HashSet<String> = self.boards.iter().map(name).collect();
        let stem_of = |own: &OwnBoard| stem(&own.name, Self::MAX_NAME);
        let stems: HashSet<String> = self.boards.iter().map(stem_of).collect();
        let mut pins: HashSet<String> = self.boards.iter().map(|own| own.board.text()).collect();
        let all = self.boards.iter().chain(&other.boards).map(name);
        let mut numbering = Numbering::new(all, Self::MAX_NAME);
        let mut renamed = Vec::new();
        for own in &other.boards {
            let is_copy = !pins.insert(own.board.text()) && stems.contains(&stem_of(own));
            if is_copy {
                continue;
            }
            if !in_use.contains(&own.name) {
                self.boards.push(own.clone());
            } else {
                let (name, board) = (numbering.number(&own.name), own.board.clone());
                renamed.push((own.name.clone(), name.clone()));
                self.boards.push(OwnBoard { name, board });
            }
        }
        renamed
    }

    /// The results of one of `players`.
    pub(crate) fn results_of(&self, players: &Players, id: u32) -> impl Iterator<Item = Score> {
        let is_first = players.is_first(id);
        let inherited = self.best.iter().flatten().filter(move |_| is_first);
        let own = self.others.iter().filter(move |(owner, _)| *owner == id);
        inherited.chain(own.map(|(_, score)| score)).copied()
    }

    fn best_of(&self, players: &Players, id: u32, example: Example) -> Option<Score> {
        let results = self.results_of(players, id);
        let on_board = results.filter(|score| score.example() == example);
        on_board.reduce(|best, score| if score.beats(best) { score } else { best })
    }

    pub(crate) fn record_as(&mut self, players: &Players, id: u32, score: Score) -> bool {
        let best = self.best_of(players, id, score.example());
        best.is_none_or(|best| score.beats(best)) && self.record_under(id, score)
    }

    fn record_under(&mut self, id: u32, score: Score) -> bool {
        let order = |(id, score): &(u32, Score)| (*id, score.example() as usize);
        let place = self
            .others
            .binary_search_by_key(&order(&(id, score)), order);
        let best = match id {
            0 => self.best(score.example()),
            _ => place.ok().map(|place| self.others[place].1),
        };
        if !score.is_possible() || best.is_some_and(|best| !score.beats(best)) {
            return false;
        }
        match (id, place) {
            (0, _) => self.best[score.example() as usize] = Some(score),
            (_, Ok(place)) => self.others[place].1 = score,
            (_, Err(place)) => self.others.insert(place, (id, score)),
        }
        true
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
    #[serde(default)]
    others: Vec<(u32, Score)>,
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
        let mut names = HashSet::new();
        for StoredBoard { name, rows } in stored.boards {
            let own = OwnBoard::new(&name, &rows.parse()?)?;
            if !names.insert(own.name.clone()) {
                return Err(InvalidName::Taken.into());
            }
            shelf.boards.push(own);
        }
        let firsts = stored.best.into_iter().map(|score| (0, score));
        for (id, score) in firsts.chain(stored.others) {
            if !score.is_possible() {
                return Err(Damage::Score);
            }
            shelf.record_under(id, score);
        }
        Ok(shelf)
    }
}
