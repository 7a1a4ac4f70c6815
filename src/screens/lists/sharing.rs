//! A list's link and QR code, or its file when it is too long for them.

use hangman_core::lists::{Link, LinkKind, List};
use leptos::prelude::*;

use crate::browser::focus::Focus;
use crate::browser::{address, files, interface};
use crate::components::LinkField;
use crate::components::qr::{self, RoomCode};
use crate::route::Route;
use crate::text::{self, t};

pub fn export(list: &List) {
    files::save(
        &format!("{}.csv", text::lists::name(list)),
        "text/csv;charset=utf-8",
        &list.to_file(),
    );
}

#[component]
pub fn Sharing(
    list: List,
    kind: LinkKind,
    /// The tag of the language that the link opens in, if not the player's own.
    #[prop(optional)]
    language: String,
    #[prop(optional)] link_box: Focus,
) -> impl IntoView {
    let link = Link::write(&list, kind)
        .ok()
        .map(|data| interface::with_language(address::link_to(&Route::Shared(data)), &language));
    let code = match link.as_deref().map(qr::draw) {
        Some(Some(drawing)) => view! { <RoomCode drawing /> }.into_any(),
        Some(None) => view! { <FileOffer reason=t!(sharing_too_long_for_code) list /> }.into_any(),
        None => view! { <FileOffer reason=t!(sharing_too_long_for_link) list /> }.into_any(),
    };
    view! {
        <section class="card sharing">
            {link.map(|link| view! { <LinkField label=t!(sharing_link) link note=t!(sharing_not_secret) link_box /> })}
            {code}
        </section>
    }
}

#[component]
fn FileOffer(reason: String, list: List) -> impl IntoView {
    view! {
        <div class="notice">
            <p role="status">{reason}</p>
            <button class="button small" on:click=move |_| export(&list)>{t!(sharing_download)}</button>
        </div>
    }
}
