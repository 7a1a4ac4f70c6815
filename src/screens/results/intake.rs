//! The box that takes pupils' messages, and what came of them.

use std::cell::Cell;

use hangman_core::homework::{MAX_RESULTS, Receipt};
use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::desk::{self, Desk};
use crate::browser::{compose, scratch};
use crate::components::{StatusLine, Tone};
use crate::dynamic::dynamic;
use crate::effect::{effect, on_change};
use crate::state::LISTS;
use crate::text::{self, t};

thread_local! {
    /// Carries the receipt of a link that was opened to the page of its list.
    static OPENED: Cell<Option<Receipt>> = const { Cell::new(None) };
}

/// What the page has to say as it opens.
pub struct News(Option<Receipt>);

impl News {
    pub fn leave(receipt: Receipt) {
        OPENED.set(Some(receipt));
    }

    pub fn from_link() -> Self {
        Self(OPENED.take())
    }
}

#[component]
pub fn Intake(desk: Desk, news: News) -> impl IntoView {
    let place = format!("heap:{}", desk.id);
    let typed = RwSignal::new(scratch::get(&place).unwrap_or_default());
    let remarks = RwSignal::new(Vec::new());

    let tell = move |receipts: &[Receipt]| {
        let lists = LISTS.latest();
        let mut said: Vec<String> = Vec::new();
        for remark in receipts
            .iter()
            .filter_map(|each| text::homework::remark(each, desk.id, &lists))
        {
            if !said.contains(&remark) {
                said.push(remark);
            }
        }
        let tone = if receipts.is_empty() {
            Tone::Bad
        } else {
            Tone::Good
        };
        desk.status
            .say(tone, text::homework::totals(receipts, desk.id));
        remarks.set(said);
    };
    let add = move |event: SubmitEvent| {
        event.prevent_default();
        let (text, lists) = (compose(&typed.read()), LISTS.latest());
        match desk::save(desk.status, |books| books.take_heap(&text, &lists, desk.id)) {
            Some(Ok(receipts)) => {
                tell(&receipts);
                // What was not taken stays, to be put right.
                if !receipts.is_empty() {
                    let mut left: Vec<&str> = receipts
                        .iter()
                        .filter(|each| !each.is_kept())
                        .map(|each| each.text.as_str())
                        .collect();
                    left.dedup();
                    typed.set(left.join("\n"));
                }
            }
            Some(Err(_)) => desk
                .status
                .say(Tone::Bad, t!(results_too_long, most = MAX_RESULTS)),
            None => {}
        }
    };
    let remarks = move || {
        let items: Vec<_> = remarks
            .get()
            .into_iter()
            .map(|remark| view! { <li>{remark}</li> })
            .collect();
        (!items.is_empty()).then(
            || view! { <div class="notice" role="alert"><ul class="points">{items}</ul></div> },
        )
    };

    on_change(
        move || typed.track(),
        move || scratch::set(&place, Some(&typed.read())),
    );
    if let News(Some(receipt)) = news {
        effect(move || untrack(|| tell(std::slice::from_ref(&receipt))));
    }

    view! {
        <form class="card intake" on:submit=add>
            <div class="field">
                <label for="heap">{t!(results_box)}</label>
                <textarea id="heap" rows="2" dir="auto" autocapitalize="none" spellcheck="false" aria-describedby="heap-help"
                    prop:value=typed on:input=move |event| typed.set(event_target_value(&event)) />
                <small id="heap-help">{t!(results_box_help)}</small>
            </div>
            <div class="row">
                <button class="button primary">{t!(results_add)}</button>
                <StatusLine status=desk.status />
            </div>
            {dynamic(remarks)}
        </form>
    }
}
