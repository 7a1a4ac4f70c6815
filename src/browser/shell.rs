//! The page round the app: `index.html`, and its scripts in `assets/shell/`.

use hangman_core::Look;
use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use web_sys::{Event, HtmlElement};

#[wasm_bindgen(js_namespace = hangman)]
extern "C" {
    /// The compiled message with this key.
    pub fn message(key: &str) -> JsValue;

    /// Inside another page, which may block downloads, this offers the file's text to copy.
    #[wasm_bindgen(js_name = noteDownload)]
    pub fn note_download(text: &str);

    /// Sounds and vibrates. It fails where there is no Web Audio.
    #[wasm_bindgen(js_name = playCue, catch)]
    pub fn play_cue(cue: &str, hits: usize) -> Result<(), JsValue>;
}

/// The element that the app is mounted in.
pub fn root() -> Option<HtmlElement> {
    find("#app")
}

/// Has the page say that the game stopped, rather than freeze.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        if let Ok(event) = Event::new("hangman:panic") {
            let _ = window().dispatch_event(&event);
        }
    }));
}

pub fn mark_running() {
    set_page_attribute("data-app", Some("running"));
}

/// An update is not offered in the middle of a game.
pub fn mark_playing(is_playing: bool) {
    set_page_attribute("data-playing", is_playing.then_some(""));
}

pub fn set_look(look: Look) {
    set_page_attribute("data-look", (look != Look::System).then(|| look.slug()));
}

/// The language tag that `Intl` is given.
pub fn locale() -> String {
    page_attribute("data-locale")
}

pub(super) fn page_attribute(name: &str) -> String {
    let page = document().document_element();
    page.and_then(|page| page.get_attribute(name))
        .unwrap_or_default()
}

/// Names the tab, and says the name: Orca misses a move of the focus from a screen that has gone.
pub fn set_title(title: &str) {
    document().set_title(title);
    if let Some(announcer) = find("#where") {
        announcer.set_text_content(Some(title));
    }
}

/// An element of the menu, which is static HTML so that it paints before the wasm.
pub fn in_menu(selector: &str) -> Option<HtmlElement> {
    find(&["#menu ", selector].concat())
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

pub(super) fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

fn set_page_attribute(name: &str, value: Option<&str>) {
    if let Some(page) = document().document_element() {
        let _ = match value {
            Some(value) => page.set_attribute(name, value),
            None => page.remove_attribute(name),
        };
    }
}
