//! What is said of a journey.

use hangman_core::journey::{Best, Journey};

use super::catalogue::t;

pub fn best(best: Best) -> String {
    let stages = Journey::STAGES;
    match best.is_finished() {
        true => t!(journey_best_finished, stages, lives = best.lives()),
        false => t!(journey_best, words = best.words(), stages),
    }
}

/// A journey that is over on one line, with nothing that gives a word away.
pub fn share_line(journey: &Journey, link: String) -> String {
    // They differ in shape as well as colour, and screen readers have a name for each.
    let mark = |stage: usize| match journey.legs().get(stage) {
        Some(leg) if !leg.is_won() => "❌",
        Some(leg) if leg.misses() == 0 => "⭐",
        Some(_) => "🟩",
        None => "▫️",
    };
    let marks = String::from_iter((0..Journey::STAGES).map(mark));
    let (solved, stages, lives) = (journey.solved(), Journey::STAGES, journey.lives());
    match journey.is_replay() {
        true => t!(journey_share_replay, solved, stages, marks, link),
        false => t!(journey_share_line, solved, stages, marks, lives, link),
    }
}
