//! The code that turns a file into text. It is large, so each kind loads only when it is first used.

use hangman_core::lists::{Encoding, FileError, OpenedFile, is_workbook};
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::browser::fetch::LoadError;
use crate::part;
use crate::text::{self, list_reading, t};

type Reader<Choice> = fn(&[u8], Option<Choice>) -> Result<OpenedFile, FileError>;

/// A file's text, or what to say instead.
pub type Opened = Result<OpenedFile, String>;

pub async fn any_file(bytes: &[u8]) -> Opened {
    match is_workbook(bytes) {
        true => workbook(bytes, None).await,
        false => text_file(bytes, None).await,
    }
}

pub async fn text_file(bytes: &[u8], encoding: Option<Encoding>) -> Opened {
    #[wasm_split(encodings, fallible)]
    fn text_reader() -> Result<Reader<Encoding>, SplitLoaderError> {
        Ok(OpenedFile::of_text)
    }
    let read = part::load("encodings", || Box::pin(text_reader())).await;
    read.map_err(not_loaded)?(bytes, encoding).map_err(list_reading::bad_file)
}

pub async fn workbook(bytes: &[u8], sheet: Option<usize>) -> Opened {
    #[wasm_split(workbooks, fallible)]
    fn workbook_reader() -> Result<Reader<usize>, SplitLoaderError> {
        Ok(OpenedFile::of_workbook)
    }
    let read = part::load("workbooks", || Box::pin(workbook_reader())).await;
    read.map_err(not_loaded)?(bytes, sheet).map_err(list_reading::bad_file)
}

fn not_loaded(error: LoadError) -> String {
    text::sentences(&[t!(editor_reader_failed), text::trouble::load_error(error)])
}
