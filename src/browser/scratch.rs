//! Passing state, kept in sessionStorage until the tab closes. Failing to keep it is no error.

use hangman_core::saved::key::{PREFIX, of_device};
use leptos::prelude::window;
use wasm_bindgen::JsValue;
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

/// Marks this entry of the tab's history, and says whether it was marked before. So it is true
/// after a reload or Back, and false when an address has just been opened.
pub fn mark_visit() -> bool {
    window().history().is_ok_and(|history| {
        let is_marked = history.state().is_ok_and(|state| state.is_truthy());
        let _ = history.replace_state(&JsValue::TRUE, "");
        is_marked
    })
}

fn session() -> Option<Storage> {
    window().session_storage().ok()?
}
