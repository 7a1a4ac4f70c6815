//! Views inside the menu's static markup. `style/menu/slots.css` keeps each from moving anything.

use leptos::mount::mount_to;
use leptos::prelude::*;

use crate::browser::shell;
use crate::dynamic::dynamic;

/// Draws `view` at the end of an element of the menu, for as long as the calling component lives.
pub fn fill(selector: &str, view: impl Fn() -> Option<AnyView> + Send + 'static) {
    mount(selector, dynamic(view));
}

fn mount(selector: &str, view: AnyView) {
    if let Some(parent) = shell::in_menu(selector) {
        let mounted = StoredValue::new_local(Some(mount_to(parent, || view)));
        on_cleanup(move || drop(mounted.try_update_value(Option::take)));
    }
}

/// A card's line, with a `tag` to show beside the card's name.
pub fn line(class: &'static str, text: String, tag: Option<String>) -> AnyView {
    // An ordinary space would collapse, and a screen reader could run the line into the tag.
    let tag = tag.map(|tag| view! { "\u{a0}" <span class="menu-tag">{tag}</span> }.into_any());
    view! { <span class=class>{text}{tag}</span> }.into_any()
}
