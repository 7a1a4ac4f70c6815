//! Choosing how many teams play, and showing their points.

use hangman_core::lists::Teams;
use leptos::prelude::*;

use super::source::Source;
use crate::components::{Consent, Question, Status, Tone, scoreboard};
use crate::dynamic::dynamic;
use crate::text::{self, t};

fn scores(source: Source) -> Vec<u32> {
    let scores = source.with_run(|run| Some(run.teams()?.scores().to_vec()));
    scores.unwrap_or_default()
}

pub fn count(source: Source) -> usize {
    scores(source).len()
}

/// Buttons rather than a picker, which would keep the focus and swallow the letters typed next.
pub fn choice(source: Source, consent: Consent, status: Status) -> AnyView {
    let button = move |teams: usize| {
        let is_chosen = move || count(source) == teams;
        let choose = move |_| {
            if !is_chosen() {
                consent.before(question(source), move || set_count(source, teams, status));
            }
        };
        view! {
            <button class="button small" aria-pressed=move || is_chosen().to_string() on:click=choose>
                {t!(team_count, count = teams)}
            </button>
        }
        .into_any()
    };
    let counts = std::iter::once(0).chain(Teams::COUNTS);
    counts.map(button).collect::<Vec<_>>().into_any()
}

fn question(source: Source) -> Option<Question> {
    source.with_run(|run| {
        run.has_points().then(|| Question {
            question: t!(change_teams_question),
            detail: t!(change_teams_detail),
            yes: t!(change_teams_yes),
        })
    })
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
        {dynamic(move || scoreboard(&scores(source), turn(), text::lists::team))}
        <p class="spoken" aria-live="polite">{dynamic(call)}</p>
    }
    .into_any()
}
