//! A link that won't open. No good link needs this, so it loads on demand.

use hangman_core::lists::LinkError;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::browser::release::{self, NoUpdate};
use crate::components::{Screen, Status, StatusLine, Tone};
use crate::part;
use crate::route::Route;
use crate::text::{self, t};

type Explain = fn(LinkError) -> AnyView;

pub fn screen(error: LinkError) -> AnyView {
    #[wasm_split(later, fallible)]
    fn bad_link() -> Result<Explain, SplitLoaderError> {
        Ok(explain)
    }
    part::show(
        part::LATER,
        || Box::pin(bad_link()),
        move |explain| explain(error),
    )
}

fn explain(error: LinkError) -> AnyView {
    let (update, class) = match error {
        LinkError::Newer => (update_button(), "button"),
        _ => (().into_any(), "button primary"),
    };
    view! {
        <Screen title=t!(bad_link_title) class="centred">
            <p class="empty lead" role="alert">{text::lists::bad_link(error)}</p>
            {update}
            <a class=class href=Route::Play>{t!(play_another_word)}</a>
        </Screen>
    }
    .into_any()
}

fn update_button() -> AnyView {
    let status = Status::default();
    let update = move |_| {
        status.say(Tone::Plain, t!(link_update_fetching));
        spawn_local(async move {
            let reason = match release::update().await {
                NoUpdate::Newest => t!(link_update_none),
                NoUpdate::Failed => t!(link_update_failed),
            };
            status.say(Tone::Bad, reason);
        });
    };
    view! {
        <button class="button primary" on:click=update>{t!(link_update)}</button>
        <StatusLine status />
    }
    .into_any()
}
