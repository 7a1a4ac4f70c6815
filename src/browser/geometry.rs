//! Where things are in the window.

use js_sys::{Object, Reflect};
use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use web_sys::MouseEvent;

#[wasm_bindgen]
extern "C" {
    type Scrollable;

    #[wasm_bindgen(method, js_name = scrollIntoView)]
    fn scroll_into_view(this: &Scrollable, options: &Object);
}

/// How far across and down an element the pointer is, each from 0 up to 1; `None` outside it.
pub fn place_in(selector: &str, event: &MouseEvent) -> Option<(f64, f64)> {
    let bounds = document()
        .query_selector(selector)
        .ok()??
        .get_bounding_client_rect();
    let across = (f64::from(event.client_x()) - bounds.left()) / bounds.width();
    let down = (f64::from(event.client_y()) - bounds.top()) / bounds.height();
    [across, down]
        .iter()
        .all(|share| (0.0..1.0).contains(share))
        .then_some((across, down))
}

/// Scrolls just far enough to bring an element into view.
pub fn reveal(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        let options = Object::new();
        let _ = Reflect::set(&options, &"block".into(), &"nearest".into());
        element
            .unchecked_ref::<Scrollable>()
            .scroll_into_view(&options);
    }
}
