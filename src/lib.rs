//! The Hangman page.

use leptos::prelude::*;

/// Mounts the app.
pub fn start() {
    let _ = document()
        .document_element()
        .map(|root| root.set_attribute("data-app", "full"));
    leptos::mount::mount_to_body(|| view! { <p>"Hangman"</p> });
}
