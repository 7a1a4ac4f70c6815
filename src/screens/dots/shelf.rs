//! Keeping own boards on this device.

use hangman_core::dots::{Board, Drawing, Shelf};

use crate::browser::storage;
use crate::state::BOARDS;
use crate::text::trouble::not_saved;
use crate::text::{self, t};

/// Stores an own board, or says why it was not stored.
pub fn keep_board(name: &str, board: &Board, replacing: Option<&str>) -> Result<(), String> {
    let keep = |shelf: &mut Shelf| shelf.keep(name, board, replacing);
    BOARDS
        .try_update(keep)
        .map_err(not_saved)?
        .map_err(text::dots::bad_name)?;
    storage::ask_to_persist();
    Ok(())
}

/// Stores a drawing, and gives its name and what to say of it. If the board that it was to replace
/// has changed since it began, both are kept.
pub fn keep_drawing(drawing: &Drawing) -> Result<(String, String), String> {
    let (shelf, name, board) = (BOARDS.latest(), drawing.name().trim(), drawing.board());
    let is_unchanged = |kept: &Board| kept == drawing.first_board() || *kept == board;
    match drawing.replacing() {
        Some(old) if !shelf.board(old).is_none_or(is_unchanged) => {
            let name = if name == old {
                shelf.free_name(name)
            } else {
                name.to_owned()
            };
            keep_board(&name, &board, None)?;
            Ok((name.clone(), t!(dots_kept_beside, old, name)))
        }
        replacing => {
            keep_board(name, &board, replacing)?;
            Ok((name.to_owned(), t!(dots_kept, name)))
        }
    }
}
