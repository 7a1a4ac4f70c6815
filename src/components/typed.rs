//! Text that types itself out in the Retro look.

use hangman_core::Look;
use leptos::ev;
use leptos::prelude::*;

use crate::browser::listen;
use crate::state::SETTINGS;

/// The text is all there from the start and CSS only uncovers it, so nobody waits for it.
#[component]
pub fn Typed(
    #[prop(into)] text: String,
    /// How many characters are typed elsewhere first.
    #[prop(optional)]
    after: usize,
) -> impl IntoView {
    let is_retro = untrack(|| SETTINGS.read()).look == Look::Retro;
    let is_typing = RwSignal::new(is_retro);
    let length = text.chars().count().max(1);

    if is_retro {
        listen(ev::pointerdown, move |_| is_typing.set(false));
        listen(ev::keydown, move |_| is_typing.set(false));
    }

    view! {
        <span class=move || if is_typing.get() { "typing" } else { "" } style:--length=length.to_string() style:--after=after.to_string()>
            {text}
        </span>
    }
}
