//! A question that must be answered before anything else.

use leptos::html::Dialog;
use leptos::prelude::*;

/// A modal dialog, open for as long as it is rendered. Escape answers no.
#[component]
pub fn Confirm(
    #[prop(into)] question: String,
    #[prop(into)] detail: String,
    yes: &'static str,
    #[prop(default = "Cancel")] no: &'static str,
    #[prop(into)] on_answer: Callback<bool>,
) -> impl IntoView {
    let dialog = NodeRef::<Dialog>::new();

    let answer = move |is_yes| {
        // Closing hands the focus back to where it was.
        if let Some(dialog) = dialog.get_untracked() {
            dialog.close();
        }
        on_answer.run(is_yes);
    };
    Effect::new(move || {
        if let Some(dialog) = dialog.get() {
            let _ = dialog.show_modal();
        }
    });

    view! {
        <dialog node_ref=dialog class="confirm" aria-labelledby="question" aria-describedby="detail"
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
