//! Moving the keyboard's focus.

use leptos::html::ElementType;
use leptos::prelude::*;
use leptos::tachys::html::node_ref::NodeRefContainer;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlDialogElement, HtmlElement};

use super::shell::find;

const GAME_KEYS: &str = "[data-outcome=playing] .alphabet";

#[wasm_bindgen]
extern "C" {
    /// An `input` or a `textarea`.
    type TextBox;
    #[wasm_bindgen(method)]
    fn select(this: &TextBox);
    #[wasm_bindgen(method, getter)]
    fn value(this: &TextBox) -> String;
    #[wasm_bindgen(method, setter)]
    fn set_value(this: &TextBox, text: &str);
}

/// A `node_ref` for any element that is to be given the focus.
#[derive(Clone, Copy)]
pub struct Focus(StoredValue<Option<HtmlElement>, LocalStorage>);

impl Default for Focus {
    fn default() -> Self {
        Self(StoredValue::new_local(None))
    }
}

impl<E: ElementType> NodeRefContainer<E> for Focus {
    fn load(self, element: &Element) {
        self.0.try_set_value(Some(element.clone().unchecked_into()));
    }
}

impl Focus {
    pub fn take(self) {
        if let Some(element) = self.element() {
            let _ = element.focus();
        }
    }

    /// For an element that the present change is about to show.
    pub fn take_when_drawn(self) {
        request_animation_frame(move || self.take());
    }

    /// For a text box, whose text is then ready to copy.
    pub fn take_and_select(self) {
        self.take();
        if let Some(element) = self.element() {
            element.unchecked_into::<TextBox>().select();
        }
    }

    /// For a text box: what it holds.
    pub fn text(self) -> String {
        let text_box = self.element().map(JsCast::unchecked_into::<TextBox>);
        text_box
            .map(|text_box| text_box.value())
            .unwrap_or_default()
    }

    /// For a text box: empties it, and returns what it held.
    pub fn take_text(self) -> Option<String> {
        let text_box: TextBox = self.element()?.unchecked_into();
        let text = text_box.value();
        text_box.set_value("");
        Some(text)
    }

    /// For a `dialog`, which then keeps the focus inside it.
    pub fn open_dialog(self) {
        if let Some(element) = self.element() {
            let _ = element.unchecked_into::<HtmlDialogElement>().show_modal();
        }
        // Orca always announces a dialog that has the focus, but may miss a button in it.
        self.take();
    }

    /// Hands the focus back to where it was.
    pub fn close_dialog(self) {
        if let Some(element) = self.element() {
            element.unchecked_into::<HtmlDialogElement>().close();
        }
    }

    pub fn give_to_first_child(self) {
        if let Some(child) = self.element().and_then(|all| all.first_element_child()) {
            let _ = child.unchecked_into::<HtmlElement>().focus();
        }
    }

    /// Its screen may have closed meanwhile.
    fn element(self) -> Option<HtmlElement> {
        self.0.try_get_value()?
    }
}

/// Goes to the screen's heading, where a screen reader should start.
pub fn to_heading() {
    move_to("#app h1");
}

/// Goes to the keys of a game in play, where a screen reader passes letter keys on, or else to the heading.
pub fn to_game() {
    match find(GAME_KEYS) {
        Some(_) => move_to(GAME_KEYS),
        None => to_heading(),
    }
}

/// The same for a screen that has just opened, unless something in it has taken the focus.
pub fn open_screen() {
    if find("#app :focus:not(h1)").is_none() {
        to_game();
    }
}

/// The same for the menu, which someone may have tabbed into before the wasm arrived.
pub fn open_menu() {
    if find("#menu :focus").is_none() {
        move_to("#menu h1");
    }
}

/// During a game, takes the focus from a button that Enter, after a typed letter, would press again.
pub fn leave_button() {
    if find("#app :is(a, button):not([data-letter]):focus").is_some() {
        move_to(GAME_KEYS);
    }
}

/// Whether the focus is where a key press is not for the game: in a field, or in a dialog.
pub fn is_taking_keys() -> bool {
    find("input:focus, textarea:focus, select:focus, dialog[open]").is_some()
}

fn move_to(selector: &str) {
    if let Some(element) = find(selector) {
        let _ = element.focus();
    }
}
