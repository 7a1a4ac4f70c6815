//! From an `.xlsx` or `.ods` file to the text of one of its sheets.
//!
//! calamine does the reading, and trusts a file about how much memory it needs. Running out would
//! end the page, so `archive` and `repeats` measure the file first.

mod archive;
mod cell;
mod repeats;
mod table;

use std::io::Cursor;

use calamine::{Data, DataRef, Ods, OdsError, Reader, SheetType, SheetVisible, Xlsx};

use self::archive::Format;
use self::table::Table;
use super::{FileError, List, file_kind};

/// Excel allows 31 characters. Other programs allow any number.
const MAX_NAME: usize = 100;

/// A sheet with no more rows than this may be a cover, with the list on a later one.
const COVER_ROWS: usize = 2;

/// One sheet of a workbook.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sheet {
    /// The names of the workbook's visible worksheets. There is at least one.
    pub names: Vec<String>,
    /// Which of them this is.
    pub index: usize,
    /// What pasting its cells would give: a line for each row, and tabs between the cells.
    pub text: String,
}

impl Sheet {
    /// The most bytes that a workbook's parts may unpack to.
    pub const MAX_INFLATED: usize = 32 << 20;

    /// The sheet at `index` among the visible ones, or else the first that holds more than a cover.
    ///
    /// # Errors
    ///
    /// When the file is not a sound `.xlsx` or `.ods`, has no such sheet, or is too large packed,
    /// unpacked or as text.
    pub fn read(bytes: &[u8], index: Option<usize>) -> Result<Self, FileError> {
        match file_kind::recognise(bytes) {
            Some(FileError::Workbook) if !bytes.starts_with(file_kind::OLD_OFFICE) => {}
            other => return Err(other.unwrap_or(FileError::DamagedWorkbook)),
        }
        if bytes.len() > List::MAX_BYTES {
            return Err(FileError::TooLarge);
        }
        let archive = archive::inspect(bytes)?;
        let tries = archive.affordable_sheets;
        match archive.format {
            Format::Xlsx => {
                let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
                let names = visible(book.sheets_metadata());
                Self::choose(&names, index, tries, &mut |name| xlsx_text(&mut book, name))
            }
            Format::Ods => {
                let mut book = Ods::new(Cursor::new(bytes)).map_err(|error| match error {
                    OdsError::InvalidMime(_) => FileError::Document,
                    _ => FileError::DamagedWorkbook,
                })?;
                let names = visible(book.sheets_metadata());
                Self::choose(&names, index, tries, &mut |name| ods_text(&mut book, name))
            }
        }
    }

    fn choose(
        names: &[String],
        index: Option<usize>,
        tries: usize,
        text_of: &mut dyn FnMut(&str) -> Result<String, FileError>,
    ) -> Result<Self, FileError> {
        // Sheets are found by name, so a second of the same name would read as the first.
        if (1..names.len()).any(|at| names[..at].contains(&names[at])) {
            return Err(FileError::DamagedWorkbook);
        }
        let mut chosen = index.unwrap_or(0);
        let mut text = text_of(names.get(chosen).ok_or(FileError::DamagedWorkbook)?)?;
        let is_list = |text: &str| text.lines().filter(|row| !row.is_empty()).count() > COVER_ROWS;
        for (place, name) in names.iter().enumerate().take(tries).skip(1) {
            if index.is_some() || is_list(&text) {
                break;
            }
            match text_of(name) {
                Ok(other) if is_list(&other) || (text.is_empty() && !other.is_empty()) => {
                    (chosen, text) = (place, other)
                }
                Err(error) if text.is_empty() => return Err(error),
                _ => {}
            }
        }
        let shorten = |name: &String| name.chars().take(MAX_NAME).collect();
        Ok(Self {
            names: names.iter().map(shorten).collect(),
            index: chosen,
            text,
        })
    }
}

fn damaged<Error>(_: Error) -> FileError {
    FileError::DamagedWorkbook
}

fn visible(sheets: &[calamine::Sheet]) -> Vec<String> {
    sheets
        .iter()
        .filter(|sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible)
        .map(|sheet| sheet.name.clone())
        .collect()
}

/// Cell by cell, because a range would hold every empty cell between the filled ones.
fn xlsx_text(book: &mut Xlsx<Cursor<&[u8]>>, name: &str) -> Result<String, FileError> {
    let mut cells = book.worksheet_cells_reader(name).map_err(damaged)?;
    let mut table = Table::default();
    while let Some(cell) = cells.next_cell().map_err(damaged)? {
        let (row, column) = cell.get_position();
        let value = Data::from(DataRef::clone(cell.get_value()));
        table.add(row as usize, column as usize, cell::text(&value))?;
    }
    table.into_text()
}

fn ods_text(book: &mut Ods<Cursor<&[u8]>>, name: &str) -> Result<String, FileError> {
    let range = book.worksheet_range(name).map_err(damaged)?;
    let (top, left) = range.start().unwrap_or_default();
    let mut table = Table::default();
    for (row, column, value) in range.used_cells() {
        table.add(
            top as usize + row,
            left as usize + column,
            cell::text(value),
        )?;
    }
    table.into_text()
}
