//! How to play, rendered from the core's values.

use hangman_core::{Level, Points, Preset};
use leptos::prelude::*;

use crate::components::{Screen, Typed};
use crate::route::Route;
use crate::scene;
use crate::text::{self, t};

#[component]
pub fn Rules() -> impl IntoView {
    let preset = |&preset: &Preset| {
        view! {
            <section class="card">
                <h2>{text::names::preset(preset)}</h2>
                <RuleList sentences=text::rules::details(preset, scene::name(preset.scene())) />
            </section>
        }
    };
    let how_to_play = vec![t!(rules_aim), t!(rules_misses), t!(rules_quitting)];
    let hints = vec![
        t!(rules_hint_clue),
        t!(rules_hint_letter),
        t!(rules_hint_no_clue),
        t!(rules_hint_points, per_hint = Points::PER_HINT),
    ];

    view! {
        <Screen title=t!(rules_title)>
            <section class="card">
                <h2>{t!(rules_how)}</h2>
                <RuleList sentences=how_to_play />
            </section>
            <section class="card">
                <h2>{t!(rules_hints)}</h2>
                <RuleList sentences=hints />
            </section>
            <section class="card">
                <h2>{t!(rules_words)}</h2>
                <RuleList sentences=vec![t!(level_meaning), t!(rules_vocabulary)] />
            </section>
            <div class="cards">{Preset::ALL.iter().map(preset).collect_view()}</div>
            <section class="card">
                <h2>{t!(rules_score)}</h2>
                <RuleList sentences=scoring() />
            </section>
            <section class="card">
                <h2>{t!(rules_keys)}</h2>
                <p><Typed text=t!(rules_keys_help) /></p>
            </section>
            <a class="button primary" href=Route::Play>{t!(play)}</a>
        </Screen>
    }
}

fn scoring() -> Vec<String> {
    let [easy, medium, hard] = [Level::Easy, Level::Medium, Level::Hard].map(Points::for_level);
    vec![
        t!(rules_score_win, easy, medium, hard),
        t!(
            rules_score_extras,
            per_miss = Points::PER_SPARE_MISS,
            most = Points::MOST_SPARE_MISSES,
            per_hint = Points::PER_HINT,
            least = Points::LEAST
        ),
        t!(rules_score_nothing),
    ]
}

/// Sentences that type themselves out in turn.
#[component]
fn RuleList(sentences: Vec<String>) -> impl IntoView {
    let mut typed = 0;
    let item = |text: String| {
        let after = typed;
        typed += text.chars().count();
        view! { <li><Typed text after /></li> }
    };
    view! { <ul class="points">{sentences.into_iter().map(item).collect_view()}</ul> }
}
