//! The language of the interface, which `assets/shell/` settles before the app starts.

use hangman_core::Language;
use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::shell;

/// The parameter by which any address sets it.
const PARAMETER: &str = "ui";

#[wasm_bindgen(js_namespace = hangman)]
extern "C" {
    /// The tag of the first of the browser's languages that has a catalogue.
    #[wasm_bindgen(js_name = ofBrowser)]
    pub fn of_browser() -> String;

    fn languages() -> Array;
}

/// The tag of the language in use.
pub fn tag() -> String {
    shell::page_attribute("lang")
}

pub fn is_english() -> bool {
    tag() == Language::English.slug()
}

/// The pack that goes with it: its own, or else the English one.
pub fn words() -> Language {
    Language::from_slug(&tag()).unwrap_or_default()
}

/// Each language's tag, and what it calls itself.
pub fn all() -> Vec<(String, String)> {
    let cell = |row: &JsValue, place| row.unchecked_ref::<Array>().get(place).as_string();
    let named = |row: JsValue| cell(&row, 0).zip(cell(&row, 1));
    languages().iter().filter_map(named).collect()
}

/// What the language `tag` calls itself.
pub fn own_name(tag: &str) -> String {
    let language = all().into_iter().find(|(each, _)| each == tag);
    language.unwrap_or_default().1
}

/// An address that opens in the language `tag`, or in the visitor's own if that is not one of ours.
pub fn with_language(address: String, tag: &str) -> String {
    match own_name(tag).is_empty() {
        true => address,
        false => format!("{address}?{PARAMETER}={tag}"),
    }
}
