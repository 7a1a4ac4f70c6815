//! Storage trouble, shown above every screen until it is over or dismissed.

use leptos::prelude::*;

use crate::dynamic::dynamic;
use crate::route::Route;
use crate::state::trouble::{self, Trouble};
use crate::text::{self, t};

#[component]
pub fn Notices() -> impl IntoView {
    let download = |_| trouble::download_damaged_data();
    let notice = move |trouble: Trouble| {
        let remedy = match trouble {
            Trouble::Damaged => {
                view! { <button class="button small" on:click=download>{t!(download_it)}</button> }
                    .into_any()
            }
            Trouble::Full | Trouble::Stuck => {
                view! { <a class="button small" href=Route::Backup>{t!(back_up)}</a> }.into_any()
            }
            Trouble::Blocked | Trouble::Newer => ().into_any(),
        };
        view! {
            <div class="notice">
                <p role="alert">{text::trouble::storage(trouble)}</p>
                {remedy}
                <button class="button small" on:click=move |_| trouble::dismiss(trouble)>{t!(dismiss)}</button>
            </div>
        }
        .into_any()
    };

    view! { <div class="notices">{dynamic(move || trouble::to_tell().map(notice).collect::<Vec<_>>())}</div> }
}
