//! A finished game in numbers: the points and how they were made, and the streak.

use hangman_core::{Game, Language, Outcome, Scoring, Slip, Tile, score};
use leptos::prelude::*;

use crate::browser::clock;
use crate::game::Credit;
use crate::state::RECORD;
use crate::text::{self, t};

const SLIPS_SHOWN: usize = 3;

pub fn row(game: &Game, credit: Credit) -> AnyView {
    let mut figures = match Scoring::of(game) {
        Some(scoring) => sum(game, scoring),
        None if game.rules().in_order() && game.misses() > 0 => slips(game),
        None if game.outcome() == Outcome::Won => vec![misses(game)],
        None => vec![letters_found(game)],
    };
    figures.extend(match credit {
        Credit::Nobody => None,
        Credit::Player => Some(streak()),
        Credit::Daily(day) => Some(daily_streak(day.language())),
    });
    view! { <ul class="result-figures">{figures}</ul> }.into_any()
}

fn sum(game: &Game, scoring: Scoring) -> Vec<AnyView> {
    let level = match game.is_evil() {
        true => t!(result_evil_host),
        false => t!(result_level, level = scoring.level.slug()),
    };
    let mut terms = vec![
        figure("", text::number(scoring.word), level),
        figure(
            "",
            t!(result_plus, points = scoring.spare_misses),
            t!(result_spare_misses),
        ),
    ];
    if game.hints() > 0 {
        let points = t!(result_minus, points = scoring.hints);
        terms.push(figure("", points, t!(result_hints, count = game.hints())));
    }
    let points = score(game);
    let total = t!(result_equals, points);
    terms.push(figure("total", total, t!(result_points, points)));
    terms
}

/// For a win that earns no points, as on a word that a player wrote.
fn misses(game: &Game) -> AnyView {
    let count = game.misses();
    figure("total", text::number(count), t!(result_misses, count))
}

/// What was tried at each place that went wrong. More would not fit, and the word marks them all.
fn slips(game: &Game) -> Vec<AnyView> {
    let slip = |slip: Slip| {
        let tried = slip.letter().map_or("?".into(), String::from);
        figure(
            "slip",
            tried,
            t!(result_slip_place, place = slip.place().unwrap_or_default()),
        )
    };
    game.slips()
        .into_iter()
        .take(SLIPS_SHOWN)
        .map(slip)
        .collect()
}

fn letters_found(game: &Game) -> AnyView {
    let count = |is_wanted: fn(&&Tile) -> bool| game.tiles().iter().filter(is_wanted).count();
    let found = count(|tile| matches!(tile, Tile::Found(_)));
    let letters = count(|tile| !matches!(tile, Tile::Separator(_)));
    let share = t!(result_share, found, letters);
    figure("", share, t!(result_letters_found))
}

/// After a loss it is the best streak, which is something to beat.
fn streak() -> AnyView {
    let record = RECORD.read();
    match (record.streak(), record.best_streak()) {
        (0, 0) => ().into_any(),
        (0, best) => figure("", text::number(best), t!(result_streak_to_beat)),
        (wins, best) if wins == best && wins > 1 => {
            figure("streak", text::number(wins), t!(result_best_streak))
        }
        (wins, _) => figure("streak", text::number(wins), t!(result_streak)),
    }
}

/// The same one as above the scene, so that the screen has no two streaks.
fn daily_streak(language: Language) -> AnyView {
    match RECORD.read().daily_streak_in(language, clock::today()) {
        0 => ().into_any(),
        days => figure("streak", text::number(days), t!(result_daily_streak)),
    }
}

fn figure(class: &'static str, value: String, label: String) -> AnyView {
    view! { <li class=class><b>{value}</b> " " {label}</li> }.into_any()
}
