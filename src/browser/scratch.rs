//! Passing state, kept in sessionStorage until the tab closes. Failing to keep it is no error.

use hangman_core::saved::key::{PREFIX, of_device};
use leptos::prelude::window;
use web_sys::Storage;

pub fn get(name: &str) -> Option<String> {
    session()?.get_item(&of_device(name)).ok()?
}

/// Keeps `text` under `name`, or nothing.
pub fn set(name: &str, text: Option<&str>) {
    if let Some(session) = session() {
        let _ = session.remove_item(&of_device(name));
        let _ = text.map(|text| session.set_item(&of_device(name), text));
    }
}

pub fn erase() {
    let Some(session) = session() else { return };
    for index in (0..session.length().unwrap_or_default()).rev() {
        if let Ok(Some(key)) = session.key(index)
            && key.starts_with(PREFIX)
        {
            let _ = session.remove_item(&key);
        }
    }
}

fn session() -> Option<Storage> {
    window().session_storage().ok()?
}
