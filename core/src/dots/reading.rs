//! Boards from text and from files.

use std::str::FromStr;

use super::{Board, Cell, InvalidBoard};

/// What to do with rows of different lengths, which editors make by stripping trailing spaces.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ShortRows {
    /// Report the first row that differs.
    Refuse,
    /// Add open cells on the right, up to the longest row.
    Pad,
}

impl Board {
    /// No board file is longer than this, so [`Board::read`] looks no further.
    pub const MAX_FILE_BYTES: usize = 128 * 1024;

    /// Reads a board file: UTF-8, or UTF-16 with a byte-order mark. Its dots are at rest.
    ///
    /// # Errors
    /// The first fault, by line. Uneven rows are reported only when nothing else is wrong, so
    /// padding always mends them.
    pub fn read(file: &[u8], short_rows: ShortRows) -> Result<Self, InvalidBoard> {
        parse(&decode(file), short_rows)
    }
}

impl FromStr for Board {
    type Err = InvalidBoard;

    fn from_str(text: &str) -> Result<Self, InvalidBoard> {
        parse(text, ShortRows::Refuse)
    }
}

fn decode(file: &[u8]) -> String {
    let file = &file[..file.len().min(Board::MAX_FILE_BYTES)];
    let unit = match file {
        [0xFF, 0xFE, ..] => u16::from_le_bytes,
        [0xFE, 0xFF, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(file).into_owned(),
    };
    let (pairs, _) = file.as_chunks();
    char::decode_utf16(pairs.iter().copied().map(unit))
        .map(|decoded| decoded.unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect()
}

fn parse(text: &str, short_rows: ShortRows) -> Result<Board, InvalidBoard> {
    let text = text.strip_prefix('\u{FEFF}').unwrap_or(text);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let rows = (1..)
        .zip(text.lines())
        .map(|(line, row)| parse_row(line, row))
        .collect::<Result<Vec<_>, _>>()?;
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    if width == 0 {
        return Err(InvalidBoard::NoRows);
    }
    let expected = rows[0].len();
    if short_rows == ShortRows::Refuse
        && let Some(index) = rows.iter().position(|row| row.len() != expected)
    {
        return Err(InvalidBoard::UnevenRow {
            line: index + 1,
            found: rows[index].len(),
            expected,
        });
    }
    Board::from_rows(width, rows.len(), rows.iter().map(Vec::as_slice))
}

fn parse_row(line: usize, row: &str) -> Result<Vec<Cell>, InvalidBoard> {
    if line > Board::MAX_SIDE {
        return Err(InvalidBoard::TooTall);
    }
    (1..)
        .zip(row.chars())
        .map(|(column, found)| match Cell::from_symbol(found) {
            None => Err(InvalidBoard::Character {
                line,
                column,
                found,
            }),
            Some(_) if column > Board::MAX_SIDE => Err(InvalidBoard::TooWide { line }),
            Some(cell) => Ok(cell),
        })
        .collect()
}
