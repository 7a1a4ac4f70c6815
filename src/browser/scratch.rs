//! Unsaved typing, kept in sessionStorage until the tab closes. Failing to keep it is no error.

use leptos::prelude::window;
use web_sys::Storage;

#[derive(Clone, Copy)]
pub enum Scratch {
    ListName,
    ListWords,
}

impl Scratch {
    pub fn get(self) -> Option<String> {
        session()?.get_item(self.key()).ok()?
    }

    /// Keeps `text`, or nothing if it is empty.
    pub fn set(self, text: &str) {
        if let Some(session) = session() {
            let _ = session.remove_item(self.key());
            if !text.is_empty() {
                let _ = session.set_item(self.key(), text);
            }
        }
    }

    pub fn clear_all() {
        Self::ListName.set("");
        Self::ListWords.set("");
    }

    fn key(self) -> &'static str {
        match self {
            Self::ListName => "hangman:draft:name",
            Self::ListWords => "hangman:draft:words",
        }
    }
}

fn session() -> Option<Storage> {
    window().session_storage().ok()?
}
