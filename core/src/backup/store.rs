//! The place where saved values are kept, as backing up and restoring see it.

use crate::saved::{Format, ReadError, key};

/// A store had no room for a value, and kept the old one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("the store is full")]
pub struct StoreFull;

/// Text by key, like a browser's local storage. Other programs may have keys in it too.
pub trait Store {
    /// Every key.
    fn keys(&self) -> Vec<String>;

    /// The text under `key`.
    fn get(&self, key: &str) -> Option<String>;

    /// Keeps `text` under `key`.
    ///
    /// # Errors
    ///
    /// When there is no room.
    fn set(&mut self, key: &str, text: &str) -> Result<(), StoreFull>;

    /// Removes `key`, if it is there.
    fn remove(&mut self, key: &str);
}

/// Removes everything of ours, and nothing else.
pub fn erase(store: &mut impl Store) {
    erase_under(store, key::PREFIX);
}

/// Removes the record and the games of the player with this id.
pub fn erase_player(store: &mut impl Store, id: u32) {
    erase_under(store, &key::of_player(id, ""));
}

fn erase_under(store: &mut impl Store, prefix: &str) {
    for key in store.keys().iter().filter(|key| key.starts_with(prefix)) {
        store.remove(key);
    }
}

/// The value under `key`, or what stands in for a missing one.
pub(super) fn read<T: Default>(
    store: &dyn Store,
    format: Format<T>,
    key: &str,
) -> Result<T, ReadError> {
    match store.get(key) {
        Some(text) => format.read(&text),
        None => Ok(salvage(store, format, key)),
    }
}

/// What is left of the damaged or missing value under `key`.
pub(super) fn salvage<T: Default>(store: &dyn Store, format: Format<T>, key: &str) -> T {
    let rest = format.salvage(&store.get(key).unwrap_or_default(), &|| store.keys());
    rest.and_then(|text| format.read(&text).ok())
        .unwrap_or_default()
}
