//! The only code that calls browser services.

pub mod address;
pub mod clock;
pub mod fetch;
pub mod files;
pub mod focus;
pub mod frames;
pub mod full_screen;
pub mod geometry;
pub mod interface;
pub mod intl;
pub mod random;
pub mod release;
pub mod roving;
pub mod scratch;
pub mod share;
pub mod shell;
pub mod speech;
pub mod storage;

use leptos::ev::EventDescriptor;
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};

/// Listens on the window for as long as the calling component lives.
pub fn listen<E: EventDescriptor + 'static>(event: E, handler: impl Fn(E::EventType) + 'static)
where
    E::EventType: JsCast,
{
    let listener = window_event_listener(event, handler);
    on_cleanup(move || listener.remove());
}

/// Joins accents to their letters (NFC), as the core expects of all text.
pub fn compose(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFC").into()
}

/// Whether `text` has a letter of any script. The browser has the tables, so the wasm needs none.
pub fn has_letter(text: &str) -> bool {
    js_sys::RegExp::new(r"\p{L}", "u").test(text)
}

/// A property of a JavaScript value, or `undefined`.
pub fn property(object: &JsValue, name: &str) -> JsValue {
    js_sys::Reflect::get(object, &name.into()).unwrap_or_default()
}

/// The tag of the language that the browser is set to, such as `pt-BR`.
pub fn language() -> String {
    property(&window().navigator(), "language")
        .as_string()
        .unwrap_or_default()
}

/// Opens the browser's own dialog, which also saves a PDF.
pub fn print() {
    let _ = window().print();
}

/// Lets the browser draw and take input in the middle of a long job.
pub async fn pause() {
    let timer = js_sys::Promise::new(&mut |resolve, _| {
        let _ = window().set_timeout_with_callback(&resolve);
    });
    let _ = wasm_bindgen_futures::JsFuture::from(timer).await;
}
