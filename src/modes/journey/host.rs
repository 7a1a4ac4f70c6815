//! The evil host in person, on a cloud over the last word's scene.

use hangman_core::Outcome;
use leptos::prelude::*;

use super::map::{HOST, Mood};
use super::of_journey;
use crate::dynamic::dynamic;

const CLOUD: &str =
    "M-20 11a7 7 0 0 1 0-14 9 9 0 0 1 14-1 9 9 0 0 1 13 0 9 9 0 0 1 13 1 7 7 0 0 1 0 14z";

/// He is drawn anew for each miss, which makes him hop.
pub fn over_the_scene() -> AnyView {
    let showdown = Memo::new(|_| {
        of_journey(|journey| {
            let game = journey.game().filter(|game| game.is_evil())?;
            Some((game.outcome(), game.misses()))
        })?
    });
    dynamic(move || showdown.get().map(|(outcome, _)| figure(outcome)))
}

fn figure(outcome: Outcome) -> AnyView {
    let mood = match outcome {
        Outcome::Won => Mood::Won,
        Outcome::Lost => Mood::Lost,
        Outcome::Playing => Mood::Calm,
    };
    view! {
        <svg class="journey-host" aria-hidden="true" data-mood=mood.slug() viewBox="-30 -62 60 76">
            <g inner_html=HOST></g>
            <path class="storm" d=CLOUD />
        </svg>
    }
    .into_any()
}
