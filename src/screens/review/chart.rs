//! The field narrowing: a bar for the start, and one after each move.

use hangman_core::solver::Step;
use leptos::prelude::*;

use super::move_key::{class_of, symbol_of};
use crate::text::{self, t};

/// With more bars than this, their labels are set smaller.
const ROOMY: usize = 12;

#[component]
pub fn Chart(steps: Vec<Step>, lang: &'static str) -> impl IntoView {
    let start = steps.first().map_or(1, |step| step.words_before);
    let counts: Vec<String> = [start]
        .into_iter()
        .chain(steps.iter().map(|step| step.words_after))
        .map(text::number)
        .collect();
    let bar = |class: &'static str, count: usize, is_new: bool, symbol: String| {
        view! {
            <div class=class style:--count=count.to_string()>
                <small>{is_new.then(|| text::number(count))}</small>
                <i></i>
                <b translate="no" lang=lang>{symbol}</b>
            </div>
        }
    };
    let after = |step: &Step| {
        bar(
            class_of(&step.turn),
            step.words_after,
            step.words_after != step.words_before,
            symbol_of(&step.turn).into(),
        )
    };

    view! {
        <div
            class="narrowing"
            class:crowded={counts.len() > ROOMY}
            role="img"
            aria-label=t!(review_chart_label, counts = counts.join(&t!(review_list_separator)))
            style:--most=start.to_string()
        >
            {bar("start", start, true, String::new())}
            {steps.iter().map(after).collect_view()}
        </div>
    }
}
