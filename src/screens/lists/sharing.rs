//! A list's link and QR code, or its file when it is too long for them.

use hangman_core::lists::{Link, LinkKind, List};
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::qr::{self, RoomCode};
use crate::browser::focus::Focus;
use crate::browser::share::{self, Shared};
use crate::browser::{address, files};
use crate::components::{ShareButton, Status, StatusLine, Tone};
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
pub fn Sharing(list: List, kind: LinkKind, #[prop(optional)] link_box: Focus) -> impl IntoView {
    let link = Link::write(&list, kind)
        .ok()
        .map(|data| address::link_to(&Route::Shared(data)));
    let code = match link.as_deref().map(qr::draw) {
        Some(Some(drawing)) => view! { <RoomCode drawing /> }.into_any(),
        Some(None) => view! { <FileOffer reason=t!(sharing_too_long_for_code) list /> }.into_any(),
        None => view! { <FileOffer reason=t!(sharing_too_long_for_link) list /> }.into_any(),
    };
    view! {
        <section class="card sharing">
            {link.map(|link| view! { <LinkField link link_box /> })}
            {code}
        </section>
    }
}

#[component]
fn LinkField(link: String, link_box: Focus) -> impl IntoView {
    let link = Signal::stored(link);
    let status = Status::default();

    let copy = move |_| {
        let link = link.get();
        spawn_local(async move {
            if share::copy(&link).await == Shared::Copied {
                status.say(Tone::Good, t!(copied));
            } else {
                link_box.take_and_select();
                status.say(Tone::Plain, t!(sharing_copy_by_hand));
            }
        });
    };

    view! {
        <div class="link-side">
            <div class="field">
                <label for="link">{t!(sharing_link)}</label>
                <input node_ref=link_box id="link" type="text" readonly value=link on:click=move |_| link_box.take_and_select() />
            </div>
            <div class="row">
                <ShareButton text=link status />
                <button class="button" on:click=copy>{t!(sharing_copy)}</button>
            </div>
            <StatusLine status />
            <p class="soft">{t!(sharing_not_secret)}</p>
        </div>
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
