//! The question or the problem that is holding an order up.

use leptos::prelude::*;

use super::dealing::{Dealing, GameOrder, Holdup};
use super::questions;
use crate::components::Download;
use crate::effect::effect;
use crate::packs;
use crate::route::Route;
use crate::text::{self, t};

#[component]
pub fn Prompt(dealing: Dealing) -> impl IntoView {
    move || {
        match dealing.holdup.get() {
        Some(Holdup::Pack(order)) => fetch_pack(order, dealing),
        Some(Holdup::Consent(order)) => questions::ask(|all| all.consent, order, dealing),
        Some(Holdup::Refused(reason)) => view! {
            <div class="notice">
                <p role="alert">{reason}</p>
                <a class="button small" href=Route::NewGame>{t!(new_game)}</a>
                <button class="button small" on:click=move |_| dealing.drop_order()>{t!(dismiss)}</button>
            </div>
        }
        .into_any(),
        Some(Holdup::Level(_)) | None => ().into_any(),
    }
    }
}

fn fetch_pack(order: GameOrder, dealing: Dealing) -> AnyView {
    let language = order.choices.language;
    let is_first = order.is_first();
    let pack = Download::new(move || async move {
        match is_first {
            true => packs::load_first_words().await,
            false => packs::load(language).await,
        }
    });
    let mut was_stuck = false;
    effect(move || {
        // The old game shows while the pack is stuck, and may have been played on meanwhile.
        was_stuck |= pack.is_stuck();
        match pack.get() {
            Some(pack) => dealing.start(GameOrder {
                pack: Some(pack),
                needs_consent: order.needs_consent || was_stuck,
                ..order.clone()
            }),
            None => dealing.is_stuck.set(pack.is_stuck()),
        }
    });
    // Until then, the screen below says that the words are loading.
    let notice = move || match pack.is_stuck() {
        true => pack.waiting(String::new(), text::new_game::pack_failed(language)),
        false => ().into_any(),
    };
    notice.into_any()
}
