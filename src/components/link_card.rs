//! A link to copy or share.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::{ShareButton, Status, StatusLine, Tone};
use crate::browser::focus::Focus;
use crate::browser::share::{self, Shared};
use crate::text::t;

#[component]
pub fn LinkField(
    label: String,
    link: String,
    /// A line that Share sends before the link.
    #[prop(optional)]
    intro: String,
    note: String,
    #[prop(optional)] link_box: Focus,
) -> impl IntoView {
    let message = format!("{intro}\n{link}").trim_start().to_owned();
    let status = Status::default();
    let copy = {
        let link = link.clone();
        move |_| copy_or_select(link.clone(), link_box, status)
    };

    view! {
        <div class="link-side">
            <div class="field">
                <label for="link">{label}</label>
                <input node_ref=link_box id="link" type="text" dir="ltr" readonly value=link on:click=move |_| link_box.take_and_select() />
            </div>
            <div class="row">
                <ShareButton text=message status />
                <button class="button" on:click=copy>{t!(sharing_copy)}</button>
            </div>
            <StatusLine status />
            <p class="soft">{note}</p>
        </div>
    }
}

/// Copies `text`, or else selects it in the `field` that shows it.
pub fn copy_or_select(text: String, field: Focus, status: Status) {
    spawn_local(async move {
        if share::copy(&text).await == Shared::Copied {
            status.say(Tone::Good, t!(copied));
        } else {
            field.take_and_select();
            status.say(Tone::Plain, t!(sharing_copy_by_hand));
        }
    });
}
