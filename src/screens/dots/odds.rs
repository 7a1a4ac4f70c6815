//! The odds for the column aimed at, on the board and in words.

use hangman_core::dots::{Odds, Position};
use leptos::prelude::*;

use super::drawing::{CELL, Sheet, Size, points};
use super::table::Table;
use crate::text::{self, t};

/// The trail is drawn in three weights, each for the chances from its least up to the next.
const TRAILS: [(&str, f64, f64); 3] = [
    ("faint", 0.004, 0.2),
    ("fair", 0.2, 0.6),
    ("sure", 0.6, 2.0),
];

#[component]
pub fn OddsSheet(size: Memo<Size>, odds: Memo<Option<Odds>>) -> impl IntoView {
    let trail = move |(class, least, most): (&'static str, f64, f64)| {
        let path = move || {
            let odds = odds.read();
            let passing = odds.iter().flat_map(Odds::passing);
            points(
                passing
                    .filter(|(_, chance)| (least..most).contains(chance))
                    .map(|&(at, _)| at),
            )
        };
        view! { <path class=class d=path /> }
    };
    let places = move || {
        let odds = odds.read();
        let resting = odds.as_ref().map(Odds::resting).unwrap_or_default();
        let likeliest = resting
            .iter()
            .map(|&(_, chance)| chance)
            .fold(0.0, f64::max);
        resting
            .iter()
            .map(|&(at, chance)| place(at, chance, likeliest))
            .collect_view()
    };
    view! {
        <Sheet size class="dots-odds">{TRAILS.map(trail).collect_view()} {places}</Sheet>
    }
}

/// A cell where the dot may rest, filled like a glass in proportion to the likeliest one.
fn place(at: Position, chance: f64, likeliest: f64) -> impl IntoView {
    let side = CELL - 2;
    let level = ((chance / likeliest * side as f64) as usize).max(1);
    let (left, top) = (at.x * CELL + 1, at.y * CELL + 1);
    view! {
        <rect class="glass" x=left y=top width=side height=side rx="3" />
        <rect class="level" x=left y=top + side - level width=side height=level rx="3" />
    }
}

/// The same odds in words.
#[component]
pub fn OddsCard(table: Table, odds: Memo<Option<Odds>>) -> impl IntoView {
    let words = move || match (table.aim.get(), &*odds.read()) {
        (Some(column), Some(odds)) => text::dots::odds(
            column,
            odds,
            &table.targets.read(),
            text::dots::MOST_PLACES_NAMED,
        ),
        (Some(column), None) if !table.is_filling.get() => t!(dots_blocked, column = column + 1),
        _ => t!(dots_odds_help),
    };
    view! {
        <section class="card">
            <h2>{t!(dots_odds_title)}</h2>
            <p id="dots-odds">{words}</p>
        </section>
    }
}
