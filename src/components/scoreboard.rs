//! The points of each team or player.

use leptos::prelude::*;

use crate::text::{self, t};

/// Marks the side whose `turn` it is, if any.
pub fn scoreboard(scores: &[u32], turn: Option<usize>, name: fn(usize) -> String) -> AnyView {
    let side = |(index, &points): (usize, &u32)| {
        let has_turn = (turn == Some(index)).then(|| "true".to_owned());
        view! { <li aria-current=has_turn>{name(index)} " " <strong>{text::number(points)}</strong></li> }.into_any()
    };
    let sides: Vec<_> = scores.iter().enumerate().map(side).collect();
    view! { <ul class="scoreboard" aria-label=t!(scores)>{sides}</ul> }.into_any()
}
