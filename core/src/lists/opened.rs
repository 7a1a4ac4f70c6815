//! A file as text, and what is kept of it to read it another way.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::{Deserialize, Serialize};

use super::{Encoding, FileError, Sheet};

/// A file and its text. Text files and workbooks have a constructor each, so that a page can load
/// the code for one without the other. [`is_workbook`](super::is_workbook) tells which to call.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct OpenedFile {
    /// The file itself.
    pub file: DraftFile,
    /// Its text, or that of one sheet.
    pub text: String,
}

impl OpenedFile {
    /// A text file in the `chosen` encoding, or else in its likeliest.
    ///
    /// # Errors
    ///
    /// When it is not text, or is too large.
    pub fn of_text(bytes: &[u8], chosen: Option<Encoding>) -> Result<Self, FileError> {
        let encoding = chosen.map_or_else(|| Encoding::detect(bytes), Ok)?;
        let choice =
            (chosen.is_some() || encoding.is_guess()).then_some(Choice::Encoding(encoding));
        Ok(Self::new(bytes, choice, encoding.decode(bytes)))
    }

    /// The `chosen` sheet of a workbook, or else the first that holds a list.
    ///
    /// # Errors
    ///
    /// As for [`Sheet::read`].
    pub fn of_workbook(bytes: &[u8], chosen: Option<usize>) -> Result<Self, FileError> {
        let Sheet { names, index, text } = Sheet::read(bytes, chosen)?;
        let choice = (names.len() > 1).then_some(Choice::Sheet((names, index)));
        Ok(Self::new(bytes, choice, text))
    }

    /// The bytes are kept only if there is another way to read them.
    fn new(bytes: &[u8], choice: Option<Choice>, text: String) -> Self {
        let base64 = URL_SAFE_NO_PAD.encode(if choice.is_some() { bytes } else { &[] });
        let file = DraftFile { base64, choice };
        Self { file, text }
    }
}

/// The file that a [`Draft`](super::Draft) was opened from.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct DraftFile {
    base64: String,
    choice: Option<Choice>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
enum Choice {
    Encoding(Encoding),
    Sheet((Vec<String>, usize)),
}

impl DraftFile {
    /// The encoding in use, if the file does not say which it has.
    pub fn guessed_encoding(&self) -> Option<Encoding> {
        match self.choice {
            Some(Choice::Encoding(encoding)) => Some(encoding),
            _ => None,
        }
    }

    /// The names of its sheets and the place of the one in use, if it has several.
    pub fn sheets(&self) -> Option<&(Vec<String>, usize)> {
        match &self.choice {
            Some(Choice::Sheet(sheets)) => Some(sheets),
            _ => None,
        }
    }

    /// Its bytes, if it has a guessed encoding or several sheets.
    pub fn bytes(&self) -> Vec<u8> {
        URL_SAFE_NO_PAD.decode(&self.base64).unwrap_or_default()
    }
}
