//! Sharing that always gets somewhere: the share sheet, then the clipboard, then text to copy.

use leptos::html::Textarea;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::{Status, Tone};
use crate::browser::share::{self, Shared};

#[component]
pub fn ShareButton(
    #[prop(default = "Share")] label: &'static str,
    #[prop(into)] text: Signal<String>,
    /// Where to say what happened.
    status: Status,
) -> impl IntoView {
    let is_by_hand = RwSignal::new(false);
    let field = NodeRef::<Textarea>::new();

    let send = move |_| {
        let text = text.get();
        spawn_local(async move {
            let shared = share::share(&text).await;
            is_by_hand.try_set(shared == Shared::NotAtAll);
            match shared {
                Shared::BySheet => {}
                Shared::Copied => status.say(Tone::Good, "Copied. Paste it anywhere."),
                Shared::NotAtAll => status.say(Tone::Plain, "Copy the selected text to share it."),
            }
        });
    };
    Effect::new(move || {
        if let Some(field) = field.get() {
            let _ = field.focus();
            field.select();
        }
    });

    view! {
        <button class="button primary" on:click=send>{label}</button>
        <Show when=move || is_by_hand.get()>
            <textarea node_ref=field class="share-text" aria-label="Text to share" rows="3" readonly prop:value=text />
        </Show>
    }
}
