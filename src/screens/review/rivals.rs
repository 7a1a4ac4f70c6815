//! The player's game beside the computer's.

use hangman_core::solver::{Attempt, Review};
use hangman_core::{Game, Outcome, Turn};
use leptos::prelude::*;

use super::move_key::MoveKey;
use crate::text::{self, t};

pub fn rivals(review: &Review, game: &Game) -> impl IntoView + use<> {
    let lang = game.language().slug();
    let row = |name: String, result: String, turns: &[Turn], note: Option<String>| {
        let keys = turns
            .iter()
            .map(|turn| view! { <MoveKey turn=turn.clone() lang /> })
            .collect_view();
        let spoken: Vec<String> = turns.iter().map(text::review::played).collect();
        view! {
            <li>
                <p><b>{name}</b> " " <span>{result}</span></p>
                <p class="move-keys">{keys}<span class="spoken">{spoken.join(&t!(review_move_separator))}</span></p>
                {note.map(|note| view! { <p class="soft">{note}</p> })}
            </li>
        }
    };
    let computer = |name, attempt: &Attempt| {
        let result = text::review::result(attempt.is_won, attempt.misses);
        let has_dodged = attempt.word != game.entry().word();
        let note = has_dodged.then(|| t!(review_dodged, word = &attempt.word));
        row(name, result, &attempt.turns, note)
    };
    let basis = text::review::basis_key(review.basis);
    let own_result = text::review::result(game.outcome() == Outcome::Won, game.misses());
    view! {
        <section class="card">
            <h2>{t!(review_rivals_title)}</h2>
            <ul class="rivals">
                {row(t!(review_you), own_result, game.turns(), None)}
                {review.by_english.as_ref().map(|attempt| computer(t!(review_computer), attempt))}
                {computer(t!(review_computer_by_heart, basis), &review.by_heart)}
            </ul>
        </section>
    }
}
