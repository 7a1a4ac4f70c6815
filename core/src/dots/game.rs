//! A board and the dot that is falling down it.

use super::board::Ways;
use super::entrance::entrance;
use super::{Board, Cell, DropError, Odds, OutsideBoard, Position};
use crate::Random;
use crate::random::choose;
use crate::versioned::versioned;

/// What a step did.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    /// The dot moved one row down, to here, and is still falling.
    Moved(Position),
    /// The dot did not move, and is now at rest here.
    Rested(Position),
}

/// A step was asked for while no dot was falling.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("no dot is falling")]
pub struct NoFallingDot;

/// A game of Dots: a board, on which at most one dot is falling.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    board: Board,
    falling: Option<Position>,
}

versioned! { struct Game { board, falling } }

impl Game {
    /// A game on `board`. Any dots on it are at rest.
    pub fn new(board: Board) -> Self {
        Self {
            board,
            falling: None,
        }
    }

    /// A game that was under way. `None` if there is no dot where one is said to be falling.
    pub(super) fn resumed(board: Board, falling: Option<Position>) -> Option<Self> {
        let is_possible = falling.is_none_or(|at| board.get(at) == Ok(Cell::Dot));
        is_possible.then_some(Self { board, falling })
    }

    /// The board, with the falling dot on it.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.board.width()
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.board.height()
    }

    /// Where the falling dot is, if one is falling.
    pub fn falling(&self) -> Option<Position> {
        self.falling
    }

    /// The cell at a position.
    ///
    /// # Errors
    /// If the position is outside the board.
    pub fn get(&self, at: Position) -> Result<Cell, OutsideBoard> {
        self.board.get(at)
    }

    /// Changes a cell. A dot put here is at rest; a falling dot that is replaced is gone.
    ///
    /// # Errors
    /// If the position is outside the board.
    pub fn set(&mut self, at: Position, cell: Cell) -> Result<(), OutsideBoard> {
        self.board.set(at, cell)?;
        if self.falling == Some(at) && cell != Cell::Dot {
            self.falling = None;
        }
        Ok(())
    }

    /// The columns whose top cell is open, from the left.
    pub fn open_columns(&self) -> impl Iterator<Item = usize> {
        (0..self.width()).filter(|&x| self.get(Position::new(x, 0)) == Ok(Cell::Open))
    }

    /// Whether every dot is at rest and no column takes another.
    pub fn is_full(&self) -> bool {
        self.falling.is_none() && self.open_columns().next().is_none()
    }

    /// One of the open columns, each as likely as the others.
    pub fn random_column(&self, random: &mut impl Random) -> Option<usize> {
        choose(&self.open_columns().collect::<Vec<_>>(), random).copied()
    }

    /// Puts a falling dot in the top cell of a column.
    ///
    /// # Errors
    /// If a dot is falling, the cell is taken or there is no such column. Nothing changes.
    pub fn drop_dot(&mut self, column: usize) -> Result<(), DropError> {
        if self.falling.is_some() {
            return Err(DropError::StillFalling);
        }
        let top = entrance(&self.board, column)?;
        self.board.set(top, Cell::Dot)?;
        self.falling = Some(top);
        Ok(())
    }

    /// Moves the falling dot one row down, or brings it to rest. The cost is the same on any board.
    ///
    /// # Errors
    /// If no dot is falling.
    pub fn step(&mut self, random: &mut impl Random) -> Result<Step, NoFallingDot> {
        let from = self.falling.take().ok_or(NoFallingDot)?;
        let to = match self.board.ways_down(from) {
            Ways::None => return Ok(Step::Rested(from)),
            Ways::One(only) => only,
            Ways::Either([left, _]) if random.below(2) == 0 => left,
            Ways::Either([_, right]) => right,
        };
        // Both cells were just read from the board, so neither is outside it.
        let _ = self.board.set(from, Cell::Open);
        let _ = self.board.set(to, Cell::Dot);
        self.falling = Some(to);
        Ok(Step::Moved(to))
    }

    /// The board without the falling dot.
    pub fn settled(&self) -> Board {
        let mut board = self.board.clone();
        if let Some(at) = self.falling {
            let _ = board.set(at, Cell::Open);
        }
        board
    }

    /// Where a dot dropped in `column` would come to rest, leaving any falling dot aside.
    ///
    /// # Errors
    /// As [`Odds::new`].
    pub fn odds(&self, column: usize) -> Result<Odds, DropError> {
        Odds::new(&self.settled(), column)
    }
}
