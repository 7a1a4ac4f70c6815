//! The address bar.

use leptos::prelude::window;
use wasm_bindgen::JsValue;

/// The hash, such as `#/play?letter=e`.
pub fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

/// Goes to a screen, as a link would.
pub fn go_to(hash: &str) {
    let _ = window().location().set_hash(hash);
}

/// Removes the parameters from the address, so that they act once, and returns them decoded.
pub fn take_parameters() -> Vec<(String, String)> {
    let hash = hash();
    let Some((path, query)) = hash.split_once('?') else {
        return Vec::new();
    };
    if let Ok(history) = window().history() {
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(path));
    }
    let pairs = query
        .split('&')
        .map(|pair| pair.split_once('=').unwrap_or((pair, "")));
    pairs
        .map(|(name, value)| (decode(name), decode(value)))
        .collect()
}

/// A broken escape stays as it was written, and is then refused like any unknown value.
fn decode(text: &str) -> String {
    js_sys::decode_uri_component(text)
        .map_or_else(|_| text.to_owned(), |text| text.normalize("NFC").into())
}

/// Goes to the screen before this one, or to the menu if this was the first.
pub fn go_back() {
    match window().history() {
        Ok(history) if history.length().is_ok_and(|length| length > 1) => drop(history.back()),
        _ => go_to("#/"),
    }
}
