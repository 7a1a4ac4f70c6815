//! The points of each team or player.

use hangman_core::lists::Colour;
use leptos::prelude::*;

use crate::text::{self, t};

pub struct Side {
    pub name: String,
    pub colour: Option<Colour>,
    pub points: u32,
}

/// Marks the side whose `turn` it is, if any.
pub fn scoreboard(sides: Vec<Side>, turn: Option<usize>) -> AnyView {
    let side = |(index, side): (usize, Side)| {
        let has_turn = (turn == Some(index)).then(|| "true".to_owned());
        let colour = side.colour.map(|colour| colour.slug().to_owned());
        view! {
            <li aria-current=has_turn data-colour=colour><bdi>{side.name}</bdi> " " <strong>{text::number(side.points)}</strong></li>
        }
        .into_any()
    };
    let sides: Vec<_> = sides.into_iter().enumerate().map(side).collect();
    view! { <ul class="scoreboard" aria-label=t!(scores)>{sides}</ul> }.into_any()
}
