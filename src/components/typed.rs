//! Text that types itself out in the Retro look.

use leptos::ev;
use leptos::prelude::*;

use crate::browser::listen;

/// The text is all there from the start and CSS only uncovers it, so nobody waits for it.
#[component]
pub fn Typed(
    #[prop(into)] text: String,
    /// How many characters are typed elsewhere first.
    #[prop(optional)]
    after: usize,
) -> impl IntoView {
    let is_typing = RwSignal::new(true);
    let length = text.chars().count().max(1);

    listen(ev::pointerdown, move |_| is_typing.set(false));
    listen(ev::keydown, move |_| is_typing.set(false));

    view! {
        <span class:typing=is_typing style:--length=length.to_string() style:--after=after.to_string()>
            {text}
        </span>
    }
}
