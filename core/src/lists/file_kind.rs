//! Files that are not text, told apart so that the message can say what to do instead.

/// Why a file can't be read as a list.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FileError {
    /// An Excel, OpenDocument or Numbers workbook. From [`Sheet::read`](super::Sheet::read), one
    /// that is neither `.xlsx` nor `.ods`.
    #[error("the file is a workbook")]
    Workbook,
    /// A word processor's document, a slide show, a PDF or a web page.
    #[error("the file is a document")]
    Document,
    /// A picture.
    #[error("the file is a picture")]
    Picture,
    /// Something else that is not text.
    #[error("the file is not text")]
    NotText,
    /// It is longer than [`List::MAX_BYTES`](super::List::MAX_BYTES).
    #[error("the file is too large")]
    TooLarge,
    /// A workbook that unpacks to more than [`Sheet::MAX_INFLATED`](super::Sheet::MAX_INFLATED),
    /// or repeats its contents until they would fill the memory.
    #[error("the workbook unpacks to too much")]
    Inflated,
    /// A workbook that is cut short or malformed, or lacks the sheet asked for.
    #[error("the workbook is damaged")]
    DamagedWorkbook,
    /// An encrypted workbook. Word's and PowerPoint's encrypted files look the same.
    #[error("the file is protected by a password")]
    PasswordProtected,
}

const PICTURES: [&[u8]; 7] = [
    b"\x89PNG",
    b"\xff\xd8\xff",
    b"GIF87a",
    b"GIF89a",
    b"II*\0",
    b"MM\0*",
    b"<svg xmlns",
];
const DOCUMENTS: [&[u8]; 5] = [b"%PDF-", b"{\\rtf", b"<!doctype html", b"<html", b"<?xml"];
/// Names that only a workbook has inside its container. Old Excel files spell theirs in UTF-16.
const WORKBOOK_PARTS: [&[u8]; 5] = [
    b"xl/workbook",
    b"xl/worksheets",
    b"opendocument.spreadsheet",
    b"Index/Tables",
    b"W\0o\0r\0k\0b\0o\0o\0k",
];
const DOCUMENT_PARTS: [&[u8]; 4] = [b"word/", b"ppt/", b"opendocument.", b"Index/Document"];
const ENCRYPTED_PART: &[u8] = b"E\0n\0c\0r\0y\0p\0t\0e\0d\0P\0a\0c\0k\0a\0g\0e";
pub(super) const OLD_OFFICE: &[u8] = b"\xd0\xcf\x11\xe0";

/// Whether a file is one for [`Sheet::read`](super::Sheet::read), which may still refuse it.
pub fn is_workbook(bytes: &[u8]) -> bool {
    matches!(
        recognise(bytes),
        Some(FileError::Workbook | FileError::PasswordProtected)
    )
}

/// The kind of file that `bytes` begin, if it is a known one other than text.
pub(super) fn recognise(bytes: &[u8]) -> Option<FileError> {
    let starts_with = |start: &&[u8]| {
        bytes
            .get(..start.len())
            .is_some_and(|head| head.eq_ignore_ascii_case(start))
    };
    let has = |part: &&[u8]| bytes.windows(part.len()).any(|window| window == *part);
    let is_old_office = bytes.starts_with(OLD_OFFICE);
    if is_old_office || bytes.starts_with(b"PK\x03\x04") {
        return Some(if is_old_office && has(&ENCRYPTED_PART) {
            FileError::PasswordProtected
        } else if WORKBOOK_PARTS.iter().any(has) {
            FileError::Workbook
        } else if is_old_office || DOCUMENT_PARTS.iter().any(has) {
            FileError::Document
        } else {
            FileError::NotText
        });
    }
    let is_photo = matches!(bytes.get(8..12), Some(b"WEBP" | b"heic" | b"avif"))
        && (bytes.starts_with(b"RIFF") || bytes.starts_with(b"\0\0"));
    if is_photo || PICTURES.iter().any(starts_with) {
        Some(FileError::Picture)
    } else {
        DOCUMENTS
            .iter()
            .any(starts_with)
            .then_some(FileError::Document)
    }
}
