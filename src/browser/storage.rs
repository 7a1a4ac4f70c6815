//! localStorage, with memory standing in where the browser blocks it or it is full.

use gloo_storage::{LocalStorage, Storage as _};
use js_sys::Map;
use leptos::prelude::window;
use web_sys::Storage;

/// The browser refused a write.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Full;

thread_local! {
    /// Values that could not be stored, by key.
    static HELD: Map = Map::new();
    static LOCAL: Option<Storage> = open();
}

/// gloo-storage throws when storage is blocked, so the window is asked first.
fn open() -> Option<Storage> {
    window().local_storage().ok()??.get_item("").ok()?;
    Some(LocalStorage::raw())
}

fn local() -> Option<Storage> {
    LOCAL.with(Clone::clone)
}

fn memory() -> Map {
    HELD.with(Clone::clone)
}

/// Whether the browser lets this page keep nothing.
pub fn is_blocked() -> bool {
    LOCAL.with(Option::is_none)
}

/// What [`hold`] keeps for `key`, or else what is stored.
pub fn get(key: &str) -> Option<String> {
    get_held(key).or_else(|| get_stored(key))
}

pub fn get_held(key: &str) -> Option<String> {
    memory().get(&key.into()).as_string()
}

pub fn get_stored(key: &str) -> Option<String> {
    local()?.get_item(key).ok()?
}

/// Stores `text`. Blocked storage is no error, since the player has been told about it.
pub fn set(key: &str, text: &str) -> Result<(), Full> {
    match local() {
        Some(storage) => storage
            .set_item(key, text)
            .map(|()| release(key))
            .map_err(|_| Full),
        None => {
            hold(key, text);
            Ok(())
        }
    }
}

/// Keeps `text` until the page closes, in front of whatever is stored.
pub fn hold(key: &str, text: &str) {
    memory().set(&key.into(), &text.into());
}

/// Drops what [`hold`] kept.
pub fn release(key: &str) {
    memory().delete(&key.into());
}

pub fn remove(key: &str) {
    release(key);
    if let Some(storage) = local() {
        let _ = storage.remove_item(key);
    }
}

/// Every key that starts with `prefix`. Other sites may share the origin, and theirs are not ours.
pub fn keys(prefix: &str) -> Vec<String> {
    let mut keys: Vec<String> = Vec::new();
    if let Some(storage) = local() {
        let count = storage.length().unwrap_or_default();
        keys.extend((0..count).filter_map(|index| storage.key(index).ok()?));
    }
    for held in memory()
        .keys()
        .into_iter()
        .filter_map(|key| key.ok()?.as_string())
    {
        if !keys.contains(&held) {
            keys.push(held);
        }
    }
    keys.retain(|key| key.starts_with(prefix));
    keys
}

/// Asks the browser not to clear the site when it goes unused, as Safari does after a week.
pub fn ask_to_persist() {
    let manager = window().navigator().storage();
    if !manager.is_undefined()
        && let Ok(answer) = manager.persist()
    {
        // A refusal changes nothing, but an unheard one is logged as an error.
        leptos::task::spawn_local(async {
            drop(wasm_bindgen_futures::JsFuture::from(answer).await)
        });
    }
}
