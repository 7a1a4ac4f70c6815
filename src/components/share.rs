//! Sharing that always gets somewhere: the share sheet, then the clipboard, then text to copy.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::status::{Status, Tone};
use crate::browser::focus::Focus;
use crate::browser::share::{self, Shared};
use crate::dynamic::dynamic;
use crate::effect::effect;
use crate::text::t;

#[component]
pub fn ShareButton(
    #[prop(into)] text: Signal<String>,
    /// Where to say what happened.
    status: Status,
) -> impl IntoView {
    let is_by_hand = RwSignal::new(false);

    let send = move |_| {
        let text = text.get();
        spawn_local(async move {
            let shared = share::share(&text).await;
            is_by_hand.try_set(shared == Shared::NotAtAll);
            match shared {
                Shared::BySheet => {}
                Shared::Copied => status.say(Tone::Good, t!(copied)),
                Shared::NotAtAll => status.say(Tone::Plain, t!(copy_text_by_hand)),
            }
        });
    };

    view! {
        <button class="button primary" on:click=send>{t!(share)}</button>
        {dynamic(move || if is_by_hand.get() { text_to_copy(text.get()) } else { ().into_any() })}
    }
}

fn text_to_copy(text: String) -> AnyView {
    let field = Focus::default();
    effect(move || field.take_and_select());
    view! {
        <textarea node_ref=field class="share-text" aria-label=t!(text_to_share) rows="3" readonly="">{text}</textarea>
    }
    .into_any()
}
