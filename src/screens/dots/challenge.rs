//! A challenge's goal, and how it stands.

use leptos::prelude::*;

use super::table::Table;
use crate::state::{BOARDS, PLAYERS};
use crate::text::{self, t};

/// The targets hit and the dots left, as two rows of marks.
#[component]
pub fn ChallengeMarks(table: Table) -> impl IntoView {
    let challenge = Memo::new(move |_| {
        let play = table.play.read();
        play.challenge()
            .map(|challenge| (challenge.score(), text::dots::standing(challenge)))
    });
    let marks = |lit: usize, all: usize| {
        (0..all)
            .map(|index| view! { <i class:lit={index < lit}></i> })
            .collect_view()
    };
    move || {
        let (score, label) = challenge.get()?;
        let example = score.example();
        Some(view! {
            <div class="dots-tally" role="img" aria-label=label>
                <span class="stars">{marks(score.hits(), example.targets().len())}</span>
                <span>{marks(example.dots() - score.dots(), example.dots())}</span>
            </div>
        })
    }
}

/// The challenge of the example board on the table, and the best result so far.
#[component]
pub fn Goal(table: Table) -> impl IntoView {
    move || {
        let example = table.source.read().example()?;
        let places = table
            .is_challenge()
            .then(|| text::dots::target_places(example));
        let goal = text::sentences(&[text::dots::goal(example), places.unwrap_or_default()]);
        Some(view! {
            <section class="card">
                <h2>{t!(dots_challenge)}</h2>
                <p>{goal}</p>
                <p class="dots-best">{text::dots::best(BOARDS.read().best_for(&PLAYERS.read(), example))}</p>
            </section>
        })
    }
}
