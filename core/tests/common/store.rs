//! A store in memory that can run out of room.

use std::collections::BTreeMap;

use hangman_core::backup::{Store, StoreFull};
use hangman_core::saved::Format;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Memory {
    pub items: BTreeMap<String, String>,
    /// The most bytes that its values may have in all.
    pub room: Option<usize>,
}

impl Memory {
    pub fn size(&self) -> usize {
        self.items.values().map(String::len).sum()
    }

    pub fn value<T: Default>(&self, format: Format<T>, key: &str) -> T {
        self.get(key)
            .map(|text| format.read(&text).unwrap())
            .unwrap_or_default()
    }

    pub fn edit<T: Default>(&mut self, format: Format<T>, key: &str, edit: impl FnOnce(&mut T)) {
        let mut value = self.value(format, key);
        edit(&mut value);
        self.set(key, &format.write(&value)).unwrap();
    }
}

impl Store for Memory {
    fn keys(&self) -> Vec<String> {
        self.items.keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.items.get(key).cloned()
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), StoreFull> {
        let size = self.size() - self.items.get(key).map_or(0, String::len) + text.len();
        if self.room.is_some_and(|room| size > room) {
            return Err(StoreFull);
        }
        self.items.insert(key.to_owned(), text.to_owned());
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.items.remove(key);
    }
}
