//! After a loss, the computer asks for the word and checks the answers against it.

use hangman_core::solver::Round;
use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use crate::browser::compose;
use crate::components::{Status, Tone};
use crate::text;

#[component]
pub fn Confession(round: RwSignal<Round>, status: Status) -> impl IntoView {
    let typed = RwSignal::new(String::new());
    let slips = RwSignal::new(Vec::<String>::new());

    let check = move |event: SubmitEvent| {
        event.prevent_default();
        let round = round.read();
        let found = round.slips(&compose(&typed.read()));
        let lines: Vec<String> = found.iter().flatten().map(text::solver::slip).collect();
        match found {
            Err(error) => status.say(Tone::Bad, text::solver::refused(error, &round)),
            Ok(_) if lines.is_empty() => status.say(Tone::Good, text::solver::NO_SLIPS),
            Ok(_) => status.say_more(
                Tone::Plain,
                text::solver::slips_found(lines.len()),
                lines.join(" "),
            ),
        }
        slips.set(lines);
    };
    let slip_list = move || {
        let items = slips
            .get()
            .into_iter()
            .map(|slip| view! { <li>{slip}</li> })
            .collect_view();
        (!items.is_empty()).then(|| view! { <ul class="points">{items}</ul> })
    };

    view! {
        <form class="card" on:submit=check>
            <div class="field">
                <label for="secret">"Your word"</label>
                <div class="input-row">
                    <input id="secret" type="text" autocomplete="off" autocapitalize="none" bind:value=typed />
                    <button class="button primary">"Check"</button>
                </div>
            </div>
            {slip_list}
        </form>
    }
}
