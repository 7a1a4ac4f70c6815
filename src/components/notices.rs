//! Storage trouble, shown above every screen until it is dismissed.

use leptos::prelude::*;

use crate::store::trouble::{self, Trouble};
use crate::text;

#[component]
pub fn Notices() -> impl IntoView {
    let download = |_| trouble::download_damaged_data();
    let notice = move |trouble: Trouble| {
        view! {
            <div class="notice">
                <p role="alert">{text::storage::trouble(trouble)}</p>
                {(trouble == Trouble::Damaged).then(|| view! { <button class="button small" on:click=download>"Download it"</button> })}
                {(trouble == Trouble::Full).then(|| view! { <a class="button small" href="#/backup">"Back up"</a> })}
                <button class="button small" on:click=move |_| trouble::dismiss(trouble)>"Dismiss"</button>
            </div>
        }
    };

    view! { <div class="notices">{move || trouble::to_tell().map(notice).collect_view().into_any()}</div> }
}
