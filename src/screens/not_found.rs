//! Any address that is no screen.

use leptos::prelude::*;

use crate::components::Screen;

#[component]
pub fn NotFound() -> impl IntoView {
    view! {
        <Screen title="Page not found" class="centred">
            <p class="lost-page" aria-hidden="true">"4 _ 4"</p>
            <p class="lead" role="status">"This page does not exist. The link may be mistyped or cut short."</p>
            <a class="button primary" href="#/">"Go to the start"</a>
        </Screen>
    }
}
