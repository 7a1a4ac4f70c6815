//! The question or the problem that is holding an order up.

use leptos::prelude::*;

use super::dealing::{Dealing, GameOrder, Holdup};
use super::questions;
use crate::components::Download;
use crate::dynamic::{dynamic, when};
use crate::effect::effect;
use crate::packs;
use crate::text;

#[component]
pub fn Prompt(dealing: Dealing) -> impl IntoView {
    dynamic(move || match dealing.holdup.get() {
        Some(Holdup::Pack(order)) => fetch_pack(order, dealing),
        // The level is asked in the game's place, and not over it.
        Some(Holdup::Level(_)) | None => ().into_any(),
        Some(holdup) => questions::ask(holdup, dealing),
    })
}

fn fetch_pack(order: GameOrder, dealing: Dealing) -> AnyView {
    let language = order.choices.language;
    let is_first = order.is_first();
    let pack = Download::new(move || async move {
        match is_first {
            true => packs::load_first_words(language).await,
            false => packs::load(language).await,
        }
    });
    effect(move || match pack.get() {
        Some(pack) => dealing.start(GameOrder {
            pack: Some(pack),
            ..order.clone()
        }),
        None => dealing.is_stuck.set(pack.is_stuck()),
    });
    // Until then, the screen below says that the words are loading.
    let notice = move || pack.waiting(String::new(), text::new_game::pack_failed(language));
    when(move || pack.is_stuck(), notice)
}
