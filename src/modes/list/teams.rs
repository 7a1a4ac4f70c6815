//! Choosing how many teams play, and showing their points.

use hangman_core::lists::Teams;
use leptos::prelude::*;

use super::source::Source;
use crate::components::{Confirm, Status, Tone, scoreboard};
use crate::text::{self, t};

fn scores(source: Source) -> Vec<u32> {
    let scores = source.with_run(|run| Some(run.teams()?.scores().to_vec()));
    scores.unwrap_or_default()
}

pub fn count(source: Source) -> usize {
    scores(source).len()
}

/// Buttons rather than a picker, which would keep the focus and swallow the letters typed next.
pub fn choice(source: Source, status: Status) -> AnyView {
    let choice = move |teams: usize| {
        let is_asking = RwSignal::new(false);
        let is_chosen = move || count(source) == teams;
        let toggle = move || set_count(source, if is_chosen() { 0 } else { teams }, status);
        let choose = move |_| match scores(source).iter().any(|&points| points > 0) {
            true => is_asking.set(true),
            false => toggle(),
        };
        let on_answer = move |is_yes| {
            is_asking.set(false);
            if is_yes {
                toggle();
            }
        };
        let question = move || {
            match is_asking.get() {
            true => view! {
                <Confirm question=t!(change_teams_question) detail=t!(change_teams_detail) yes=t!(change_teams_yes) on_answer />
            }
            .into_any(),
            false => ().into_any(),
        }
        };
        view! {
            <button class="button small" aria-pressed=move || is_chosen().to_string() on:click=choose>
                {t!(team_count, count = teams)}
            </button>
            {question}
        }
        .into_any()
    };
    Teams::COUNTS.map(choice).collect::<Vec<_>>().into_any()
}

fn set_count(source: Source, teams: usize, status: Status) {
    source.change(&mut |run| run.set_teams(teams));
    let news = match teams {
        0 => t!(no_teams),
        _ => t!(team_rules, points = Teams::SOLVE_POINTS),
    };
    status.say(Tone::Plain, news);
}

/// The points, and whose turn it is.
pub fn standing(source: Source) -> AnyView {
    let turn = move || {
        source.with_run(|run| {
            run.game()
                .filter(|game| !game.is_over())
                .and(run.teams())
                .map(Teams::turn)
        })
    };
    let call = move || {
        turn().map_or(String::new(), |turn| {
            t!(turn_to_guess, side = text::lists::team(turn))
        })
    };
    view! {
        {move || scoreboard(&scores(source), turn(), text::lists::team)}
        <p class="spoken" aria-live="polite">{call}</p>
    }
    .into_any()
}
