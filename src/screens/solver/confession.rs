//! After a loss, the computer asks for the word and checks the answers against it.

use hangman_core::solver::Interview;
use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::change;
use crate::browser::compose;
use crate::browser::focus::Focus;
use crate::components::{Status, Tone};
use crate::text::{self, t};

/// Far more than any word, so that a long one is explained and not cut to fit.
const LONGEST_TYPED: usize = 100;

#[component]
pub fn Confession(
    interview: Memo<Interview>,
    status: Status,
    secret: Focus,
    on_complaint: Callback<String>,
    on_mend: Callback<()>,
) -> impl IntoView {
    let typed = move || interview.read().typed().to_owned();
    let slips = RwSignal::new(Vec::<String>::new());

    let type_word = move |event| {
        on_mend.run(());
        change(interview, &|it| {
            it.type_word(&event_target_value(&event));
            true
        });
    };
    let check = move |event: SubmitEvent| {
        event.prevent_default();
        let (round, word) = (interview.read().letters(), compose(&typed()));
        let found = round.slips(&word);
        let mut lines: Vec<String> = found.iter().flatten().map(text::solver::slip).collect();
        let denied = interview.read().denied(&word).filter(|_| found.is_ok());
        lines.extend(denied.map(|word| t!(solver_slip_word, word)));
        match found {
            Err(error) => on_complaint.run(text::solver::refused(error, &round)),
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
                    <input node_ref=secret id="secret" type="text" autocomplete="off" autocapitalize="none" maxlength=LONGEST_TYPED prop:value=typed on:input=type_word />
                    <button class="button primary">{t!(solver_check)}</button>
                </div>
            </div>
            {slip_list}
        </form>
    }
}
