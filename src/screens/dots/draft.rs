//! What the editor starts from.

use hangman_core::dots::{Board, BoardSource, Cell, Drawing, Example};

use crate::state::BOARDS;
use crate::text::{self, t};

pub fn blank() -> Drawing {
    let name = BOARDS.latest().free_name(&t!(dots_new_name));
    Drawing::new(&name, &Example::default().board().without(Cell::Pin), None)
}

/// An own board is changed as it now stands on the shelf. Any other is saved as a copy.
pub fn of(source: &BoardSource, board: &Board) -> Drawing {
    let (shelf, name) = (BOARDS.latest(), text::dots::board_name(source));
    match (source, shelf.board(&name)) {
        (BoardSource::Own(_), Some(kept)) => Drawing::new(&name, kept, Some(&name)),
        (BoardSource::Example(_), _) => {
            let name = t!(dots_copy_name, example = name);
            Drawing::new(&shelf.free_name(&name), board, None)
        }
        _ => Drawing::new(&shelf.free_name(&name), board, None),
    }
}
