//! The teams' points during play. Few games have teams, so this loads on demand.

use hangman_core::lists::{Team, Teams};
use leptos::prelude::*;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::source::Source;
use crate::components::{Side, scoreboard};
use crate::dynamic::dynamic;
use crate::part::{self, Meanwhile};
use crate::text::{self, t};

pub fn show(source: Source) -> AnyView {
    #[wasm_split(later, fallible)]
    fn team_standing() -> Result<fn(Source) -> AnyView, SplitLoaderError> {
        Ok(standing)
    }
    let draw = move |standing: fn(Source) -> AnyView| standing(source);
    part::show_or(
        Meanwhile::Line,
        part::LATER,
        || Box::pin(team_standing()),
        draw,
    )
}

pub fn sides(teams: &Teams) -> Vec<Side> {
    let side = |(place, (team, &points)): (usize, (&Team, &u32))| Side {
        name: text::lists::team(team, place),
        colour: Some(team.colour()),
        points,
    };
    teams
        .all()
        .iter()
        .zip(teams.scores())
        .enumerate()
        .map(side)
        .collect()
}

/// The points, and whose turn it is.
fn standing(source: Source) -> AnyView {
    let sides = move || {
        source
            .with_run(|run| run.teams().map(sides))
            .unwrap_or_default()
    };
    let turn = move || {
        source.with_run(|run| {
            run.game()
                .filter(|game| !game.is_over())
                .and(run.teams())
                .map(Teams::turn)
        })
    };
    let call = move || {
        let side = turn().and_then(|turn| sides().into_iter().nth(turn));
        side.map_or(String::new(), |side| t!(turn_to_guess, side = side.name))
    };
    view! {
        {dynamic(move || scoreboard(sides(), turn()))}
        <p class="spoken" aria-live="polite">{dynamic(call)}</p>
    }
    .into_any()
}
