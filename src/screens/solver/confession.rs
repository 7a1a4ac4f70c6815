//! After a loss, the computer asks for the word and checks the answers against it.

use hangman_core::solver::Round;
use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use crate::browser::compose;
use crate::browser::focus::Focus;
use crate::components::{Status, Tone};
use crate::text::{self, t};

#[component]
pub fn Confession(round: RwSignal<Round>, status: Status, secret: Focus) -> impl IntoView {
    let typed = RwSignal::new(String::new());
    let slips = RwSignal::new(Vec::<String>::new());

    let check = move |event: SubmitEvent| {
        event.prevent_default();
        let round = round.read();
        let found = round.slips(&compose(&typed.read()));
        let lines: Vec<String> = found.iter().flatten().map(text::solver::slip).collect();
        match found {
            Err(error) => status.say(Tone::Bad, text::solver::refused(error, &round)),
            Ok(_) if lines.is_empty() => status.say(Tone::Good, t!(solver_no_slips)),
            Ok(_) => status.say_more(
                Tone::Plain,
                t!(solver_slips, count = lines.len()),
                text::sentences(&lines),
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
                <label for="secret">{t!(solver_your_word)}</label>
                <div class="input-row">
                    <input node_ref=secret id="secret" type="text" autocomplete="off" autocapitalize="none" bind:value=typed />
                    <button class="button primary">{t!(solver_check)}</button>
                </div>
            </div>
            {slip_list}
        </form>
    }
}
