//! A list as a frame, to paste into another site.

use hangman_core::lists::{Link, LinkKind, List};
use leptos::prelude::*;

use crate::browser::focus::Focus;
use crate::browser::{address, interface};
use crate::components::{Status, StatusLine, copy_or_select};
use crate::route::Route;
use crate::text::{self, t};

#[component]
pub fn Embed(list: List, language: String) -> impl IntoView {
    let Ok(data) = Link::write(&list, LinkKind::List) else {
        return view! { <p class="notice" role="alert">{t!(embed_too_long)}</p> }.into_any();
    };
    let address = interface::with_language(address::link_to(&Route::Embedded(data)), &language);
    let code = frame(&address, &t!(tab_title, screen = text::lists::name(&list)));
    let (status, field) = (Status::default(), Focus::default());

    view! {
        <section class="card embed">
            <div class="field">
                <label for="embed">{t!(embed_code)}</label>
                <textarea node_ref=field id="embed" rows="4" dir="ltr" readonly="" on:click=move |_| field.take_and_select()>{code}</textarea>
            </div>
            <div class="row">
                <button class="button primary" on:click=move |_| copy_or_select(field.text(), field, status)>{t!(embed_copy)}</button>
                <a class="button" href=address target="_blank">{t!(embed_try)}</a>
            </div>
            <StatusLine status />
            <p class="soft">{t!(embed_note)}</p>
        </section>
    }
    .into_any()
}

/// Tall enough for a phone's layout, which a narrow column gets.
fn frame(address: &str, title: &str) -> String {
    let text = |text: &str| {
        text.replace('&', "&amp;")
            .replace('"', "&quot;")
            .replace('<', "&lt;")
            .replace('>', "&gt;")
    };
    format!(
        r#"<iframe src="{}" title="{}" width="100%" height="640" style="border:0" allow="autoplay"></iframe>"#,
        text(address),
        text(title)
    )
}
