//! The wrapper round every stored value: `{"version": 1, "data": …}`.

mod json;
pub mod key;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub(crate) use json::Json;

/// The storage format that this release writes.
pub const VERSION: u32 = 1;

/// Why a stored value can't be used.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// It is not what any release wrote.
    #[error("the stored value is damaged")]
    Damaged,
    /// A later release wrote it, so it must be left alone.
    #[error("the stored value is from a newer version")]
    Newer,
}

#[derive(Serialize)]
struct Wrapped<T> {
    version: u32,
    data: T,
}

/// The text to store for `data`.
pub fn write<T: Serialize>(data: &T) -> String {
    // Only maps with keys that are not text can fail, and no saved type has one.
    serde_json::to_string(&Wrapped {
        version: VERSION,
        data,
    })
    .unwrap_or_default()
}

/// Reads what [`write`] wrote.
///
/// # Errors
///
/// When the text is damaged, or from a newer release.
pub fn read<T: DeserializeOwned>(text: &str) -> Result<T, ReadError> {
    let json = Json::parse(text);
    match json.field("version") {
        Some(VERSION) => json.field("data").ok_or(ReadError::Damaged),
        Some(version) if version > VERSION => Err(ReadError::Newer),
        _ => Err(ReadError::Damaged),
    }
}
