//! Scattered cells as tab-separated text.

use std::iter::repeat_n;

use crate::lists::{FileError, List};

/// A gap that would bring the empty rows past this many is one empty line.
const MAX_EMPTY_ROWS: usize = 20_000;
/// A wider table has a stray cell far to the right, and padding would multiply its size.
const MAX_PADDED_WIDTH: usize = 64;

#[derive(Default)]
pub(super) struct Table {
    cells: Vec<Cell>,
    bytes: usize,
}

struct Cell {
    row: usize,
    column: usize,
    text: String,
}

impl Table {
    pub fn add(&mut self, row: usize, column: usize, mut text: String) -> Result<(), FileError> {
        if text.is_empty() {
            return Ok(());
        }
        // Before quoting, which would copy it twice.
        fits(text.len())?;
        if text.contains(['\t', '\n', '\r']) || text.starts_with('"') {
            text = ["\"", &text.replace('"', "\"\""), "\""].concat();
        }
        // A tab or a line break follows each cell.
        self.bytes += text.len() + 1;
        self.cells.push(Cell { row, column, text });
        fits(self.bytes)
    }

    pub fn into_text(mut self) -> Result<String, FileError> {
        // A file may give its cells in any order, and a place twice.
        self.cells.sort_by_key(|cell| (cell.row, cell.column));
        self.cells.dedup_by_key(|cell| (cell.row, cell.column));
        let last_column = self.cells.iter().map(|cell| cell.column).max();
        let padded_to = last_column.filter(|&last| last < MAX_PADDED_WIDTH);

        let mut text = String::new();
        let (mut next_row, mut empty_rows_left) = (0, MAX_EMPTY_ROWS);
        for cells in self.cells.chunk_by(|one, other| one.row == other.row) {
            let gap = cells[0].row - next_row;
            let empty_rows = if gap <= empty_rows_left { gap } else { 1 };
            empty_rows_left = empty_rows_left.saturating_sub(empty_rows);
            text.extend(repeat_n('\n', empty_rows));
            next_row = cells[0].row + 1;

            let mut column = 0;
            for cell in cells {
                text.extend(repeat_n('\t', cell.column - column));
                text.push_str(&cell.text);
                column = cell.column;
            }
            text.extend(repeat_n('\t', padded_to.map_or(0, |last| last - column)));
            text.push('\n');
            fits(text.len())?;
        }
        Ok(text)
    }
}

fn fits(bytes: usize) -> Result<(), FileError> {
    if bytes > List::MAX_BYTES {
        Err(FileError::TooLarge)
    } else {
        Ok(())
    }
}
