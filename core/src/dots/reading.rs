//! Boards from text and from files.

use std::str::FromStr;

use super::{Board, Cell};

/// Why there is no board. Lines and columns count from 1, as in a text editor.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum InvalidBoard {
    /// The text is empty, or holds only line breaks.
    #[error("line 1: there are no rows")]
    NoRows,
    /// A row is not as long as the first. [`ShortRows::Pad`] reads such a text.
    #[error("line {line}: the row is {found} long, but line 1 is {expected} long")]
    UnevenRow {
        /// The first line that differs.
        line: usize,
        /// Its length.
        found: usize,
        /// The length of line 1.
        expected: usize,
    },
    /// A character stands for no cell.
    #[error("line {line}, column {column}: {} is not O, ^ or a space", spell(*.found))]
    Character {
        /// The line that holds it.
        line: usize,
        /// Its place in the line.
        column: usize,
        /// The character.
        found: char,
    },
    /// A row has more than [`Board::MAX_SIDE`] cells.
    #[error("line {line}: the row is longer than {max}", max = Board::MAX_SIDE)]
    TooWide {
        /// The first such line.
        line: usize,
    },
    /// There are more than [`Board::MAX_SIDE`] rows.
    #[error("line {line}: there are more than {max} rows", line = Board::MAX_SIDE + 1, max = Board::MAX_SIDE)]
    TooTall,
    /// A side that was asked for is 0 or over [`Board::MAX_SIDE`].
    #[error("a board cannot be {width}×{height}: each side is from 1 to {max}", max = Board::MAX_SIDE)]
    Size {
        /// The width asked for.
        width: usize,
        /// The height asked for.
        height: usize,
    },
}

/// Anything but plain ASCII goes by number: it may be invisible, or look just like an `O`.
fn spell(character: char) -> String {
    if character.is_ascii_graphic() {
        format!("'{character}'")
    } else {
        format!("U+{:04X}", u32::from(character))
    }
}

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
