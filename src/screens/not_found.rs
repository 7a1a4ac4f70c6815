//! Any address that is no screen.

use leptos::prelude::*;

use crate::components::Screen;
use crate::route::Route;
use crate::text::t;

#[component]
pub fn NotFound() -> impl IntoView {
    view! {
        <Screen title=t!(not_found_title) class="centred">
            <p class="lost-page" aria-hidden="true">"4 _ 4"</p>
            <p class="lead" role="status">{t!(not_found)}</p>
            <a class="button primary" href=Route::Menu>{t!(go_to_start)}</a>
        </Screen>
    }
}
