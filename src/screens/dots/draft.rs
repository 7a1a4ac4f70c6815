//! What the editor starts from.

use hangman_core::dots::{Board, Cell, Example};

use super::source::BoardSource;
use crate::state::BOARDS;
use crate::text::t;

#[derive(Clone)]
pub struct BoardDraft {
    pub name: String,
    pub board: Board,
    /// The own board that saving replaces. Examples and files are saved as copies.
    pub replacing: Option<String>,
}

impl BoardDraft {
    pub fn blank() -> Self {
        Self {
            name: BOARDS.latest().free_name(&t!(dots_new_name)),
            board: Example::default().board().without(Cell::Pin),
            replacing: None,
        }
    }

    pub fn of(source: &BoardSource, board: &Board) -> Self {
        let shelf = BOARDS.latest();
        let (name, replacing) = match source {
            BoardSource::Own(name) => (name.clone(), Some(name.clone())),
            BoardSource::File(name) => (shelf.free_name(name), None),
            BoardSource::Example(_) => {
                let name = t!(dots_copy_name, example = source.name());
                (shelf.free_name(&name), None)
            }
        };
        Self {
            name,
            board: board.without(Cell::Dot),
            replacing,
        }
    }
}
