//! Measures a workbook's zip by unpacking it, since its headers can lie.

use std::io::{Cursor, Read};

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::{Sheet, damaged, repeats};
use crate::lists::FileError;

/// The zip reader starts over at each of these. Only an embedded zip gives a real file a second.
const DIRECTORY_ENDS: [&[u8]; 2] = [b"PK\x05\x06", b"PK\x06\x06"];
const MAX_DIRECTORY_ENDS: usize = 32;
/// calamine keeps something for many kinds of element, however empty.
const MAX_ELEMENTS: usize = 2_000_000;
const MAX_SHEETS: usize = 1_000;
/// For tags that calamine reads again and again. Real ones are a tenth of this.
const MAX_REREAD_TAG: usize = 1_024;
/// About what calamine keeps for a font, fill, border or cell format, apart from its text.
const STYLE_BYTES: usize = 256;

pub(super) enum Format {
    Xlsx,
    Ods,
}

/// A workbook that is safe to give to calamine.
pub(super) struct Archive {
    pub format: Format,
    /// How many sheets to try in search of a filled one, since all can name the largest part.
    pub affordable_sheets: usize,
}

pub(super) fn inspect(bytes: &[u8]) -> Result<Archive, FileError> {
    let ends = bytes
        .windows(4)
        .filter(|mark| DIRECTORY_ENDS.contains(mark));
    if ends.count() > MAX_DIRECTORY_ENDS {
        return Err(FileError::DamagedWorkbook);
    }
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let format = format(&zip)?;
    let parts = unpack(&mut zip, bytes.len())?;
    // Any part can be named as a sheet, whatever it is called.
    let mut census = Census::default();
    for part in &parts {
        census.count(part)?;
    }
    census.check()?;
    if let Format::Ods = format {
        let content = zip
            .index_for_name("content.xml")
            .and_then(|index| parts.get(index));
        repeats::check(content.ok_or(FileError::DamagedWorkbook)?)?;
    }
    let largest_part = parts.iter().map(Vec::len).max().unwrap_or(0);
    let by_bytes = Sheet::MAX_INFLATED / largest_part.max(1);
    let by_elements = MAX_ELEMENTS / census.elements.max(1);
    Ok(Archive {
        format,
        affordable_sheets: by_bytes.min(by_elements) + 1,
    })
}

fn format(zip: &ZipArchive<Cursor<&[u8]>>) -> Result<Format, FileError> {
    let has = |start: &[u8]| zip.file_names_raw().any(|name| name.starts_with(start));
    if has(b"mimetype") {
        Ok(Format::Ods)
    } else if has(b"xl/workbook.bin") || has(b"Index") {
        Err(FileError::Workbook)
    } else if has(b"xl/") {
        Ok(Format::Xlsx)
    } else if has(b"word/") || has(b"ppt/") {
        // The workbook behind one of its charts made it look like one.
        Err(FileError::Document)
    } else {
        Err(FileError::Workbook)
    }
}

fn unpack(zip: &mut ZipArchive<Cursor<&[u8]>>, length: usize) -> Result<Vec<Vec<u8>>, FileError> {
    let (mut packed_left, mut room) = (length as u64, Sheet::MAX_INFLATED);
    let mut parts = Vec::new();
    for index in 0..zip.len() {
        let file = zip.by_index(index).map_err(damaged)?;
        if file.size() > room as u64 {
            return Err(FileError::Inflated);
        }
        // Parts that overlap could have the same bytes unpacked thousands of times.
        packed_left = packed_left
            .checked_sub(file.compressed_size())
            .ok_or(FileError::DamagedWorkbook)?;
        let mut part = Vec::new();
        let outcome = file.take(room as u64 + 1).read_to_end(&mut part);
        room = room.checked_sub(part.len()).ok_or(FileError::Inflated)?;
        outcome.map_err(damaged)?;
        parts.push(part);
    }
    Ok(parts)
}

/// What calamine would keep or copy, over all the parts.
#[derive(Default)]
struct Census {
    elements: usize,
    sheets: usize,
    styles: usize,
    /// Each cell format gets a copy of its number format and of its font's names.
    longest_style_text: usize,
    /// Each sheet gets a copy of its path.
    longest_relationship: usize,
}

impl Census {
    fn count(&mut self, part: &[u8]) -> Result<(), FileError> {
        let mut xml = Reader::from_reader(part);
        // As lenient as calamine, so that it can read no further than this does.
        xml.config_mut().check_end_names = false;
        xml.config_mut().expand_empty_elements = true;
        let mut font_start = None;
        loop {
            let position = xml.buffer_position();
            match xml.read_event() {
                Ok(Event::Start(tag)) => {
                    if tag.local_name().as_ref() == "font" {
                        font_start.get_or_insert(position);
                    }
                    self.count_tag(&tag)?;
                }
                Ok(Event::End(tag)) if tag.local_name().as_ref() == "font" => {
                    let length = position - font_start.take().unwrap_or(position);
                    self.longest_style_text = self.longest_style_text.max(length as usize);
                }
                // Pictures are parts too.
                Ok(Event::Eof) | Err(_) => return Ok(()),
                Ok(_) => {}
            }
        }
    }

    fn count_tag(&mut self, tag: &BytesStart) -> Result<(), FileError> {
        match tag.local_name().as_ref() {
            "encryption-data" => return Err(FileError::PasswordProtected),
            "c" if tag.len() > MAX_REREAD_TAG => return Err(FileError::DamagedWorkbook),
            "numFmt" => {
                // calamine counts open brackets in one byte.
                if tag.matches('[').count() + tag.matches('#').count() > usize::from(u8::MAX) {
                    return Err(FileError::DamagedWorkbook);
                }
                self.longest_style_text = self.longest_style_text.max(tag.len());
            }
            "xf" | "font" | "fill" | "border" => self.styles += 1,
            "sheet" | "table" => self.sheets += 1,
            "Relationship" => self.longest_relationship = self.longest_relationship.max(tag.len()),
            _ => {}
        }
        self.elements += 1;
        if self.elements > MAX_ELEMENTS {
            return Err(FileError::Inflated);
        }
        Ok(())
    }

    fn check(&self) -> Result<(), FileError> {
        let styles = self
            .styles
            .saturating_mul(STYLE_BYTES + self.longest_style_text);
        let paths = self.sheets.saturating_mul(self.longest_relationship);
        if self.sheets > MAX_SHEETS || styles.saturating_add(paths) > 2 * Sheet::MAX_INFLATED {
            return Err(FileError::Inflated);
        }
        Ok(())
    }
}
