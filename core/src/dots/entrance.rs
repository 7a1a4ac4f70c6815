//! Where a dot enters the board, and why it may not.

use super::{Board, Cell, OutsideBoard, Position};

/// Why a dot was not dropped.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DropError {
    /// The last dot has not come to rest.
    #[error("a dot is still falling")]
    StillFalling,
    /// The column's top cell holds a pin or a dot.
    #[error("the top of the column is taken")]
    Blocked,
    /// The board has no such column.
    #[error(transparent)]
    Outside(#[from] OutsideBoard),
    /// The [`Challenge`](super::Challenge) has ended.
    #[error("the challenge is over")]
    ChallengeOver,
}

/// The top cell of a column, if a dot can enter there.
pub(super) fn entrance(board: &Board, column: usize) -> Result<Position, DropError> {
    let top = Position::new(column, 0);
    match board.get(top)? {
        Cell::Open => Ok(top),
        Cell::Pin | Cell::Dot => Err(DropError::Blocked),
    }
}
