//! A question that must be answered before anything else.

use leptos::prelude::*;

use crate::browser::focus::{self, Focus};
use crate::effect::effect;
use crate::text::t;

/// A modal dialog, open for as long as it is rendered. Escape answers no.
#[component]
pub fn Confirm(
    #[prop(into)] question: String,
    #[prop(into)] detail: String,
    #[prop(into)] yes: String,
    #[prop(into, default = t!(cancel))] no: String,
    #[prop(into)] on_answer: Callback<bool>,
) -> impl IntoView {
    let dialog = Focus::default();

    let answer = move |is_yes| {
        dialog.close_dialog();
        // Orca takes no notice when the focus goes back to a button, and then keeps the letter keys.
        focus::leave_button();
        on_answer.run(is_yes);
    };
    effect(move || dialog.open_dialog());

    view! {
        <dialog node_ref=dialog class="confirm" tabindex="-1" aria-labelledby="question" aria-describedby="detail"
            on:cancel=move |_: leptos::ev::Event| answer(false)>
            <h2 id="question">{question}</h2>
            <p id="detail">{detail}</p>
            <div class="row">
                <button class="button" on:click=move |_| answer(false)>{no}</button>
                <button class="button primary" on:click=move |_| answer(true)>{yes}</button>
            </div>
        </dialog>
    }
}
