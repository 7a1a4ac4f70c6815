//! A list's link and QR code, or its file when it is too long for them.

use hangman_core::lists::{Link, LinkKind, List};
use leptos::html::Input;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::qr::{self, RoomCode};
use crate::browser::files;
use crate::browser::share::{self, Shared};
use crate::components::{ShareButton, Status, StatusLine, Tone};
use crate::text;

pub fn export(list: &List) {
    files::save(
        &format!("{}.csv", text::lists::name(list)),
        "text/csv;charset=utf-8",
        &list.to_csv(),
    );
}

#[component]
pub fn Sharing(list: List, kind: LinkKind) -> impl IntoView {
    let link = Link::write(&list, kind)
        .ok()
        .map(|data| share::link_to(&format!("#/shared/{data}")));
    let code = match link.as_deref().map(qr::draw) {
        Some(Some(drawing)) => view! { <RoomCode drawing /> }.into_any(),
        Some(None) => view! { <FileOffer reason=text::lists::TOO_LONG_FOR_CODE list /> }.into_any(),
        None => view! { <FileOffer reason=text::lists::TOO_LONG_FOR_LINK list /> }.into_any(),
    };
    view! {
        <section class="card sharing">
            {link.map(|link| view! { <LinkField link /> })}
            {code}
        </section>
    }
}

#[component]
fn LinkField(link: String) -> impl IntoView {
    let link = Signal::stored(link);
    let field = NodeRef::<Input>::new();
    let status = Status::default();

    let select = move || {
        if let Some(field) = field.try_get_untracked().flatten() {
            let _ = field.focus();
            field.select();
        }
    };
    let copy = move |_| {
        let link = link.get();
        spawn_local(async move {
            if share::copy(&link).await == Shared::Copied {
                status.say(Tone::Good, "Copied. Paste it anywhere.");
            } else {
                select();
                status.say(Tone::Plain, "Copy the selected link.");
            }
        });
    };

    view! {
        <div class="link-side">
            <div class="field">
                <label for="link">"Link"</label>
                <input node_ref=field id="link" type="text" readonly value=link on:click=move |_| select() />
            </div>
            <div class="row">
                <ShareButton text=link status />
                <button class="button" on:click=copy>"Copy link"</button>
            </div>
            <StatusLine status />
            <p class="soft">{text::lists::NOT_SECRET}</p>
        </div>
    }
}

#[component]
fn FileOffer(reason: &'static str, list: List) -> impl IntoView {
    view! {
        <div class="notice">
            <p role="status">{reason}</p>
            <button class="button small" on:click=move |_| export(&list)>"Download the file"</button>
        </div>
    }
}
