//! How to play, rendered from the core's values.

use hangman_core::Preset;
use leptos::prelude::*;

use crate::components::{Screen, Typed};
use crate::text;

#[component]
pub fn Rules() -> impl IntoView {
    let preset = |&preset: &Preset| {
        view! {
            <section class="card">
                <h2>{text::names::preset(preset)}</h2>
                <RuleList sentences=text::rules::details(preset) />
            </section>
        }
    };
    view! {
        <Screen title="Rules">
            <section class="card">
                <h2>"How to play"</h2>
                <RuleList sentences=text::rules::HOW_TO_PLAY.map(String::from).to_vec() />
            </section>
            <div class="cards">{Preset::ALL.iter().map(preset).collect_view()}</div>
            <section class="card">
                <h2>"Score"</h2>
                <RuleList sentences=text::rules::scoring() />
            </section>
            <section class="card">
                <h2>"Keys"</h2>
                <RuleList sentences=text::rules::KEYS.map(String::from).to_vec() />
            </section>
            <a class="button primary" href="#/play">"Play"</a>
        </Screen>
    }
}

/// Sentences that type themselves out in turn.
#[component]
pub fn RuleList(sentences: Vec<String>) -> impl IntoView {
    let mut typed = 0;
    let item = |text: String| {
        let after = typed;
        typed += text.len();
        view! { <li><Typed text after /></li> }
    };
    view! { <ul class="points">{sentences.into_iter().map(item).collect_view()}</ul> }
}
