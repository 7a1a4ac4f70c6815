//! Measures an `.ods`, where a few bytes can repeat a row, a cell or a space a million times.
//!
//! calamine writes out every repeat of every sheet on opening, as a full rectangle of cells.

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::{Sheet, damaged};
use crate::lists::FileError;

const MAX_MEMORY: u64 = 2 * Sheet::MAX_INFLATED as u64;
/// A value and a formula, apart from their text.
const CELL_BYTES: u64 = 56;
/// calamine drops what lies beyond these.
const MAX_ROWS: u64 = 1 << 20;
const MAX_COLUMNS: u64 = 1 << 14;

/// Refuses a `content.xml` that would take too much memory.
pub(super) fn check(content: &[u8]) -> Result<(), FileError> {
    let mut xml = Reader::from_reader(content);
    xml.config_mut().expand_empty_elements = true;
    let mut tally = Tally::default();
    loop {
        let position = xml.buffer_position();
        match xml.read_event().map_err(damaged)? {
            Event::Start(tag) => tally.start(&tag, position)?,
            Event::End(tag) => tally.end(tag.name().as_ref(), position)?,
            // An open table has not been paid for.
            Event::Eof if tally.place != Place::Outside => return Err(FileError::DamagedWorkbook),
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

#[derive(Default, Clone, Copy, PartialEq)]
enum Place {
    #[default]
    Outside,
    Table,
    Row,
    Cell,
}

#[derive(Default)]
struct Tally {
    place: Place,
    memory: u64,
    style_bytes: u64,
    /// Up to the table's last filled row and column.
    height: u64,
    width: u64,
    /// Up to the end of the current row and cell.
    rows: u64,
    columns: u64,
    row_repeats: u64,
    cell: Cell,
}

#[derive(Default)]
struct Cell {
    start: u64,
    repeats: u64,
    spaces: u64,
    is_filled: bool,
}

impl Tally {
    fn start(&mut self, tag: &BytesStart, position: u64) -> Result<(), FileError> {
        match tag.name().as_ref() {
            "table:table" => {
                self.enter(Place::Outside, Place::Table)?;
                (self.height, self.width, self.rows) = (0, 0, 0);
            }
            "table:table-row" => {
                self.enter(Place::Table, Place::Row)?;
                self.row_repeats = count(tag, "table:number-rows-repeated")?;
                self.rows += self.row_repeats;
                (self.columns, self.cell) = (0, Cell::default());
            }
            "table:table-cell" | "table:covered-table-cell" => {
                self.enter(Place::Row, Place::Cell)?;
                // Empty cells are written out too, unless they end their row.
                self.spend(self.cell.repeats, CELL_BYTES)?;
                let is_value = |key: &str| key.starts_with("office:") || key == "table:formula";
                let mut attributes = tag.attributes();
                let mut attributes = attributes.with_checks(false).flatten();
                self.cell = Cell {
                    start: position,
                    repeats: count(tag, "table:number-columns-repeated")?.min(MAX_COLUMNS),
                    spaces: 0,
                    is_filled: attributes.any(|attribute| is_value(attribute.key.as_ref())),
                };
                self.columns += self.cell.repeats;
            }
            "text:s" => self.cell.spaces += attribute(tag, "text:c")?,
            "style:style" => self.style_bytes = tag.len() as u64,
            // Each of these copies its style's name.
            "style:table-properties" => self.spend(1, self.style_bytes)?,
            _ => {}
        }
        Ok(())
    }

    fn end(&mut self, name: &str, position: u64) -> Result<(), FileError> {
        match name {
            "table:table" => {
                self.place = Place::Outside;
                self.spend(self.height * self.width, CELL_BYTES)?;
            }
            "table:table-row" => self.place = Place::Table,
            "table:table-cell" | "table:covered-table-cell" => {
                self.place = Place::Row;
                if self.cell.is_filled {
                    if self.rows > MAX_ROWS {
                        return Err(FileError::Inflated);
                    }
                    self.height = self.rows;
                    self.width = self.width.max(self.columns.min(MAX_COLUMNS));
                    let text = position - self.cell.start + self.cell.spaces;
                    self.spend(self.cell.repeats * self.row_repeats, text)?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// calamine would skip a row inside a cell, and these sums would then be for another table.
    fn enter(&mut self, from: Place, to: Place) -> Result<(), FileError> {
        if self.place != from {
            return Err(FileError::DamagedWorkbook);
        }
        self.place = to;
        Ok(())
    }

    fn spend(&mut self, times: u64, bytes: u64) -> Result<(), FileError> {
        self.memory = self.memory.saturating_add(times.saturating_mul(bytes));
        if self.memory > MAX_MEMORY {
            return Err(FileError::Inflated);
        }
        Ok(())
    }
}

/// A number of repeats. None at all is not allowed, and upsets calamine's sums.
fn count(tag: &BytesStart, name: &str) -> Result<u64, FileError> {
    match attribute(tag, name)? {
        0 => Err(FileError::DamagedWorkbook),
        count => Ok(count),
    }
}

/// A whole-number attribute, or 1 without it. Every attribute must be well formed.
fn attribute(tag: &BytesStart, name: &str) -> Result<u64, FileError> {
    let mut number = None;
    for attribute in tag.attributes().with_checks(false) {
        let attribute = attribute.map_err(damaged)?;
        if attribute.key.as_ref() == name && number.is_none() {
            number = Some(attribute.value.parse::<u32>().map_err(damaged)?);
        }
    }
    Ok(number.map_or(1, u64::from))
}
