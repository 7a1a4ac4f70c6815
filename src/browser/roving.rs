//! A group of buttons that is one Tab stop, with the arrow keys moving inside it.

use leptos::ev::KeyboardEvent;
use leptos::prelude::event_target;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

/// Handles `keydown` on an element that holds these `buttons`, one of them with `tabindex="0"`.
/// Their order `is_mirrored` if it runs from right to left.
pub fn follow_arrows(event: &KeyboardEvent, buttons: &str, is_mirrored: bool) {
    let buttons = find_all(event, buttons);
    let focused: HtmlElement = event_target(event);
    let stop = buttons.iter().position(|button| button.tab_index() == 0);
    let Some(stop) = stop.filter(|_| !(event.alt_key() || event.meta_key())) else {
        return;
    };
    let here = buttons.iter().position(|button| *button == focused);
    let last = buttons.len() - 1;
    let onward = if is_mirrored {
        "ArrowLeft"
    } else {
        "ArrowRight"
    };
    let next = match (event.key().as_str(), here) {
        ("Home", _) => 0,
        ("End", _) => last,
        (key, Some(here)) if key == onward => (here + 1) % buttons.len(),
        ("ArrowLeft" | "ArrowRight", Some(here)) => here.checked_sub(1).unwrap_or(last),
        ("ArrowDown", Some(here)) => in_next_row(&buttons, here, 1),
        ("ArrowUp", Some(here)) => in_next_row(&buttons, here, -1),
        // From outside the group, any arrow steps in.
        (key, None) if key.starts_with("Arrow") => stop,
        _ => return,
    };
    event.prevent_default();
    buttons[stop].set_tab_index(-1);
    buttons[next].set_tab_index(0);
    let _ = buttons[next].focus();
}

fn find_all(event: &KeyboardEvent, selector: &str) -> Vec<HtmlElement> {
    let group = event
        .current_target()
        .map(JsCast::unchecked_into::<Element>);
    let found = group.and_then(|group| group.query_selector_all(selector).ok());
    let button = |index| Some(found.as_ref()?.get(index)?.unchecked_into());
    (0..).map_while(button).collect()
}

/// The nearest button in the row below (`1`) or above (`-1`). Rows wrap, so only layout knows them.
fn in_next_row(buttons: &[HtmlElement], here: usize, direction: i32) -> usize {
    let from = &buttons[here];
    let distance = |(index, to): (usize, &HtmlElement)| {
        let rows = (to.offset_top() - from.offset_top()) * direction;
        let across = (to.offset_left() - from.offset_left()).abs();
        (rows > 0).then_some((rows, across, index))
    };
    let nearest = buttons.iter().enumerate().filter_map(distance).min();
    nearest.map_or(here, |(_, _, index)| index)
}
