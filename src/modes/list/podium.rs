//! How a game of teams ends.

use hangman_core::lists::{Colour, Teams};
use leptos::prelude::*;

use super::teams;
use crate::text::{self, t};

/// It is read from first to last. The style sheet stands the winner in the middle.
pub fn podium(teams: &Teams) -> AnyView {
    let (sides, mut steps) = (teams::sides(teams), Vec::new());
    for rank in 1..=sides.len() {
        for (_, side) in sides
            .iter()
            .enumerate()
            .filter(|(place, _)| teams.rank(*place) == rank)
        {
            let step = view! {
                <li data-rank=rank.to_string() data-colour=side.colour.map_or("", Colour::slug)>
                    <b dir="auto">{side.name.clone()}</b>
                    " "
                    <span class="step" data-rank=text::number(rank)>{t!(podium_points, points = side.points)}</span>
                </li>
            };
            steps.push(step.into_any());
        }
    }
    view! {
        <p class="summary-result">{text::lists::winners(teams)}</p>
        <ul class="podium" aria-label=t!(scores)>{steps}</ul>
    }
    .into_any()
}
