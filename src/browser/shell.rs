//! The page round the app: `index.html`, and `boot.js`, which loads the wasm modules.

use hangman_core::Look;
use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{AddEventListenerOptions, Event, HtmlElement};

const TAKE_OVER: &str = "hangman:take-over";

/// The element that the app is mounted in.
pub fn root() -> Option<HtmlElement> {
    find("#app")
}

/// Has the page say that the game stopped, rather than freeze.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        announce("hangman:panic");
    }));
}

/// Asks for the full module, when the starter meets a screen that it lacks.
pub fn ask_for_full_module() {
    announce("hangman:need-full");
}

/// Tells the module that was running, if any, to leave the page.
pub fn take_over() {
    announce(TAKE_OVER);
}

/// Runs `leave` when another module takes over.
pub fn on_taken_over(leave: impl FnOnce() + 'static) {
    let options = AddEventListenerOptions::new();
    options.set_once(true);
    let listener = Closure::once_into_js(leave);
    let _ = window().add_event_listener_with_callback_and_add_event_listener_options(
        TAKE_OVER,
        listener.unchecked_ref(),
        &options,
    );
}

/// Says which module is running.
pub fn mark_ready(module: &str) {
    set_page_attribute("data-app", module);
}

pub fn set_look(look: Look) {
    if look != Look::System {
        set_page_attribute("data-look", look.slug());
    } else if let Some(page) = document().document_element() {
        let _ = page.remove_attribute("data-look");
    }
}

/// The folder that holds this release's data, with its slash.
pub fn release_folder() -> String {
    let page = document().document_element();
    page.and_then(|page| page.get_attribute("data-base"))
        .unwrap_or_default()
}

pub fn set_title(title: &str) {
    document().set_title(title);
}

/// Rewrites the line under the logo. The menu is static HTML, so that it paints before the wasm.
pub fn set_greeting(greeting: &str) {
    if let Some(line) = find("#greeting") {
        line.set_text_content(Some(greeting));
    }
}

/// Moves the focus to the first element that matches `selector`.
pub fn focus(selector: &str) {
    if let Some(element) = find(selector) {
        let _ = element.focus();
    }
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Whether any element matches `selector`.
pub fn has(selector: &str) -> bool {
    find(selector).is_some()
}

fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

fn set_page_attribute(name: &str, value: &str) {
    if let Some(page) = document().document_element() {
        let _ = page.set_attribute(name, value);
    }
}

fn announce(name: &str) {
    if let Ok(event) = Event::new(name) {
        let _ = window().dispatch_event(&event);
    }
}
