//! Full screen, where the browser has it. An iPhone does not, and the page must do without.

use js_sys::{Function, Promise, Reflect};
use leptos::prelude::document;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

pub fn is_on() -> bool {
    document().fullscreen_element().is_some()
}

/// Asks to enter or leave full screen. A refusal changes nothing.
pub fn set(is_wanted: bool) {
    match document().document_element() {
        Some(page) if is_wanted => call(&page, "requestFullscreen"),
        _ if is_on() => call(&document(), "exitFullscreen"),
        _ => {}
    }
}

/// `web_sys` drops the promise that these methods return, which makes a refusal a page error.
fn call(object: &JsValue, method: &str) {
    let method = Reflect::get(object, &method.into()).and_then(JsCast::dyn_into::<Function>);
    if let Ok(answer) = method.and_then(|method| method.call0(object)) {
        let answer = JsFuture::from(Promise::resolve(&answer));
        leptos::task::spawn_local(async { drop(answer.await) });
    }
}
