//! Stored values: their keys, their formats, and the wrapper `{"version": 1, "data": …}`.

pub mod format;
mod json;
pub mod key;
mod wrapper;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use json::ReadError;
pub(crate) use json::{Document, Json};
pub use wrapper::Format;

/// The version that [`write`] writes and [`read`] reads. Each [`Format`] has its own.
pub const VERSION: u32 = 1;

/// The text to store for `data`, marked as version 1 whatever it holds.
///
/// For a key's value use [`Format::write`], which keeps it safe from earlier releases.
pub fn write<T: Serialize>(data: &T) -> String {
    wrapper::wrap(VERSION, data)
}

/// Reads what [`write`] wrote. For a key's value use [`Format::read`], which knows its versions.
///
/// # Errors
///
/// When the text is damaged, or from a newer release.
pub fn read<T: DeserializeOwned>(text: &str) -> Result<T, ReadError> {
    let document = Document::parse(text);
    let (_, data) = wrapper::unwrap(&document, VERSION)?;
    data.read()
}
