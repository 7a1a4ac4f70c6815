//! The records of CSV, as spreadsheets write it and as people type it.

use std::cell::LazyCell;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

/// Later cells are dropped. No word or clue stands that far to the right.
const MOST_CELLS: usize = 2_000;

/// Reads the cells of the record that some text starts with, and gives its length.
pub(crate) fn records(delimiter: char) -> impl FnMut(&str) -> (Vec<String>, usize) {
    // Building one takes longer than reading a short list, and most lists have no quotes.
    let mut reader = LazyCell::new(move || ReaderBuilder::new().delimiter(delimiter as u8).build());
    let mut buffer = Vec::new();
    move |text| {
        let (mut cells, mut rest) = (Vec::new(), text);
        loop {
            let (cell, after) = Some(rest.trim_start_matches(' '))
                .filter(|cell| cell.starts_with('"'))
                .and_then(|cell| quoted(&mut reader, &mut buffer, cell))
                .unwrap_or_else(|| {
                    let (cell, after) =
                        rest.split_at(rest.find([delimiter, '\n']).unwrap_or(rest.len()));
                    (cell.to_owned(), after)
                });
            cells.extend((cells.len() < MOST_CELLS).then_some(cell));
            match after.strip_prefix(delimiter).filter(|_| delimiter != '\n') {
                Some(next) => rest = next,
                None => return (cells, text.len() - after.len()),
            }
        }
    }
}

/// The same for records of one cell. A spreadsheet with one column quotes whole lines.
pub(super) fn whole_lines() -> impl FnMut(&str) -> (Vec<String>, usize) {
    records('\n')
}

/// The cell that `text` starts with, if it is properly quoted, and what follows it.
///
/// A quote that is never closed, or is closed in the middle of its cell, is text: people type
/// `"Hi," she said`, and one stray quote must not swallow the list.
fn quoted<'a>(
    reader: &mut Reader,
    buffer: &mut Vec<u8>,
    text: &'a str,
) -> Option<(String, &'a str)> {
    buffer.resize(buffer.len().max(text.len()), 0);
    reader.reset();
    let (result, read, written) = reader.read_field(text.as_bytes(), buffer);
    let has_ended = matches!(result, ReadFieldResult::Field { .. });
    let (source, after) = text.split_at_checked(read - usize::from(has_ended))?;
    let cell = String::from_utf8_lossy(&buffer[..written]).into_owned();
    let is_proper = source.trim_end_matches(' ').ends_with('"')
        && source.len() == cell.len() + cell.matches('"').count() + 2;
    // The space in `"cat", "dog"` must not pass for that of a typed clue.
    is_proper.then(|| (cell.trim_start().to_owned(), after))
}
