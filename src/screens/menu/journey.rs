//! The Journey's card: how far the one under way has come, or else the best.

use hangman_core::journey::Journey;
use leptos::prelude::*;

use super::slot;
use crate::state::JOURNEY;
use crate::text::t;

pub fn fill() {
    slot::fill("#menu-journey small", line);
}

fn line() -> Option<AnyView> {
    let (journeys, total) = (JOURNEY.read(), Journey::STAGES);
    if let Some(journey) = journeys.current().filter(|journey| !journey.is_over()) {
        let place = t!(menu_journey_place, number = journey.solved() + 1, total);
        let lives = t!(menu_journey_lives, count = journey.lives());
        return Some(slot::line("", place, Some(lives)));
    }
    let best = journeys.best()?;
    Some(match best.is_finished() {
        true => slot::line("done", t!(menu_journey_won, lives = best.lives()), None),
        false => slot::line("", t!(menu_journey_best, words = best.words(), total), None),
    })
}
