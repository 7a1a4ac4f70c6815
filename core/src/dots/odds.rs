//! Where a dot will go, worked out row by row.

use super::board::Ways;
use super::entrance::entrance;
use super::{Board, DropError, Position};

/// The chances, from 0 to 1, of every cell that one dot can reach.
///
/// They are sums of powers of a half, which an `f64` holds exactly for up to 53 bounces, and to
/// about 14 digits on the tallest board.
#[derive(Debug, Clone, PartialEq)]
pub struct Odds {
    passing: Vec<(Position, f64)>,
    resting: Vec<(Position, f64)>,
}

impl Odds {
    /// The odds for a dot dropped in `column`, with every dot on `board` at rest.
    ///
    /// # Errors
    /// If the column is blocked or outside the board.
    pub fn new(board: &Board, column: usize) -> Result<Self, DropError> {
        entrance(board, column)?;
        let (mut passing, mut resting) = (Vec::new(), Vec::new());
        let mut row = vec![0.0; board.width()];
        row[column] = 1.0;
        for y in 0..board.height() {
            let mut below = vec![0.0; board.width()];
            for (x, &chance) in row.iter().enumerate().filter(|&(_, &chance)| chance > 0.0) {
                let at = Position::new(x, y);
                match board.ways_down(at) {
                    Ways::None => {
                        resting.push((at, chance));
                        continue;
                    }
                    Ways::One(to) => below[to.x] += chance,
                    Ways::Either(both) => both.iter().for_each(|to| below[to.x] += chance / 2.0),
                }
                passing.push((at, chance));
            }
            row = below;
        }
        Ok(Self { passing, resting })
    }

    /// The cells where the dot can come to rest, in reading order. Their chances add up to 1.
    pub fn resting(&self) -> &[(Position, f64)] {
        &self.resting
    }

    /// The cells that the dot can fall through, in reading order.
    pub fn passing(&self) -> &[(Position, f64)] {
        &self.passing
    }

    /// The chance that the dot comes to rest at a position.
    pub fn of_resting_at(&self, at: Position) -> f64 {
        let found = self.resting.iter().find(|(place, _)| *place == at);
        found.map_or(0.0, |&(_, chance)| chance)
    }
}
