//! Keeping own boards on this device.

use hangman_core::dots::{Board, Shelf};

use crate::browser::storage;
use crate::state::BOARDS;
use crate::text;
use crate::text::trouble::not_saved;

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
