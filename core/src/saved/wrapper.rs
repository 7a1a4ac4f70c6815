//! Putting a value into `{"version": …, "data": …}`, and taking it out again.

mod salvage;
#[cfg(test)]
mod tests;

use std::fmt;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::json::{Document, Json, ReadError};
use crate::versioned::{FIRST, Versioned};

/// Reads the data of a version.
type Reader<T> = fn(u32, Json) -> Result<T, ReadError>;

/// How the value under one key is stored. There is one for each key in [`format`](super::format).
///
/// ```
/// use hangman_core::OwnWords;
/// use hangman_core::saved::{ReadError, format::WORDS};
///
/// let text = WORDS.write(&OwnWords::default());
/// assert_eq!(text, r#"{"version":1,"data":[]}"#);
/// assert_eq!(WORDS.read(&text), Ok(OwnWords::default()));
/// assert_eq!(WORDS.read(r#"{"version":99,"data":[]}"#), Err(ReadError::Newer));
/// ```
pub struct Format<T> {
    name: &'static str,
    newest: u32,
    read: fn(Json) -> Result<T, ReadError>,
    write: fn(&T) -> String,
    /// The version that brought the present shape, and the reader of those before it.
    migration: Option<(u32, Reader<T>)>,
}

impl<T> Format<T> {
    pub(crate) const fn new(name: &'static str) -> Self
    where
        T: Versioned + Serialize + DeserializeOwned,
    {
        Self {
            name,
            newest: T::NEWEST,
            read: |data| data.read(),
            write: |value| wrap(value.version(), value),
            migration: None,
        }
    }

    /// The same format, with `migrate` to read whatever was stored before `version`.
    #[cfg_attr(not(test), expect(dead_code, reason = "no key has changed shape yet"))]
    pub(crate) const fn reshaped_in(self, version: u32, migrate: Reader<T>) -> Self {
        assert!(version <= self.newest, "mark the new shape with `since`");
        Self {
            migration: Some((version, migrate)),
            ..self
        }
    }

    /// The last part of its key: one of the names in [`key`](super::key).
    pub const fn name(self) -> &'static str {
        self.name
    }

    /// Reads what this release or an earlier one wrote.
    ///
    /// # Errors
    ///
    /// When the text is damaged, or has a version or a name that only a later release knows.
    pub fn read(self, text: &str) -> Result<T, ReadError> {
        let document = Document::parse(text);
        let (version, data) = unwrap(&document, self.newest)?;
        self.read_data(version, data)
    }

    /// The text to store, under the lowest version that holds `value` whole.
    pub fn write(self, value: &T) -> String {
        (self.write)(value)
    }

    /// The text of a value made of the items in damaged `text` that can still be read, if any can.
    ///
    /// Players are also found by their own keys, so `keys` must give those of the store. With them,
    /// an empty `text` stands for a value that is missing.
    pub fn salvage(self, text: &str, keys: &dyn Fn() -> Vec<String>) -> Option<String> {
        let rewrite = |text: &str| self.read(text).ok().map(|value| self.write(&value));
        salvage::salvage(self.name, self.newest, text, keys, &rewrite)
    }

    pub(crate) fn read_data(self, version: u32, data: Json) -> Result<T, ReadError> {
        match self.migration {
            Some((reshaped, migrate)) if version < reshaped => migrate(version, data),
            _ => (self.read)(data),
        }
    }
}

// Deriving these would ask the same of `T`.
impl<T> Copy for Format<T> {}

impl<T> Clone for Format<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> fmt::Debug for Format<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_tuple("Format").field(&self.name).finish()
    }
}

#[derive(Serialize)]
struct Wrapped<T> {
    version: u32,
    data: T,
}

pub(super) fn wrap<T: Serialize>(version: u32, data: &T) -> String {
    // Only maps with keys that are not text can fail, and no saved type has one.
    serde_json::to_string(&Wrapped { version, data }).unwrap_or_default()
}

/// The version and the data, if the version is no later than `newest`.
pub(super) fn unwrap<'a>(
    document: &'a Document,
    newest: u32,
) -> Result<(u32, Json<'a>), ReadError> {
    let version = document.root().field("version")?.read()?;
    match version {
        ..FIRST => Err(ReadError::Damaged),
        _ if version > newest => Err(ReadError::Newer),
        _ => Ok((version, document.root().field("data")?)),
    }
}
