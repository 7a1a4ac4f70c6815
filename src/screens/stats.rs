//! The current player's statistics.

mod charts;
mod lost_words;
mod ratios;

use hangman_core::{Outcome, Record, Scene, Tally};
use leptos::prelude::*;

use super::progress::tabs;
use crate::browser::clock;
use crate::components::daily::DailyFigures;
use crate::components::{Figures, Screen};
use crate::route::Route;
use crate::scene::{Frame, SceneView};
use crate::state::{PLAYERS, RECORD, daily};
use crate::text::{names, number, t};
use charts::{Bar, BarChart, LatestGames, WinRing};
use lost_words::LostWords;
use ratios::average;

/// The chart of misses always runs up to this many, which is the most in a Standard win.
const USUAL_MISSES: usize = 5;

#[component]
pub fn Stats() -> impl IntoView {
    let owner = || match PLAYERS.read().current().name() {
        Some(name) => t!(stats_record_of, name),
        None => t!(stats_own_record),
    };

    view! {
        <Screen title=t!(statistics) class="stats">
            {tabs(&Route::Stats)}
            <div class="card">
                <div class="card-head">
                    <h2>{owner}</h2>
                    <a class="button small" href=Route::Players>{t!(players_title)}</a>
                </div>
                {|| headlines(&RECORD.read())}
            </div>
            {|| (RECORD.read().games() > 0).then(|| details(&RECORD.read()))}
        </Screen>
    }
}

fn headlines(record: &Record) -> AnyView {
    if record.games() == 0 {
        return view! {
            <div class="picture"><SceneView frame=Frame::new(Scene::Balloons, 0, 5, Outcome::Playing) /></div>
            <p>{t!(stats_empty)}</p>
            <div class="row">
                <a class="button primary" href=Route::Play>{t!(play)}</a>
                <a class="button" href=Route::Backup>{t!(stats_restore)}</a>
            </div>
        }
        .into_any();
    }
    let figures = vec![
        (t!(stats_score), number(record.score())),
        (t!(stats_games), number(record.games())),
        (t!(stats_won), number(record.wins())),
        (t!(stats_streak), number(record.streak())),
        (t!(stats_best_streak), number(record.best_streak())),
        (
            t!(stats_misses_per_game),
            average(record.misses(), record.games()),
        ),
    ];
    view! {
        <div class="headlines">
            <WinRing wins=record.wins() games=record.games() />
            <Figures figures />
        </div>
        <LatestGames newest_first=record.latest_wins().collect() />
    }
    .into_any()
}

fn details(record: &Record) -> AnyView {
    let levels = record
        .by_level()
        .iter()
        .map(|(level, tally)| win_rate(names::level(*level), tally))
        .collect();
    let categories = record
        .by_category()
        .iter()
        .map(|tally| win_rate(names::category(tally.slug()), tally))
        .collect();
    view! {
        <div class="cards">
            <BarChart title=t!(stats_by_misses) columns=[t!(stats_result), t!(stats_games)] bars=by_misses(record) />
            <div class="card-stack">
                <BarChart title=t!(stats_by_level) columns=[t!(stats_level), t!(stats_won)] bars=levels />
                <div class="card">
                    <div class="card-head">
                        <h2>{t!(daily_word)}</h2>
                        <a class="button small" href=Route::Calendar>{t!(calendar)}</a>
                    </div>
                    <DailyFigures language=daily::usual() today=clock::today() />
                </div>
            </div>
        </div>
        <LostWords words=record.lost_entries() />
        <BarChart title=t!(stats_by_category) columns=[t!(stats_category), t!(stats_won)] bars=categories />
    }
    .into_any()
}

fn by_misses(record: &Record) -> Vec<Bar> {
    let wins = record.wins_by_misses();
    let most_misses = wins
        .iter()
        .rposition(|&games| games > 0)
        .unwrap_or_default()
        .max(USUAL_MISSES);
    let longest = wins.iter().copied().fold(record.losses(), u32::max);
    let bar = |name, games, is_loss| Bar {
        name,
        part: games,
        whole: longest,
        value: number(games),
        is_loss,
    };
    let won = (0..=most_misses)
        .zip(wins)
        .map(|(misses, games)| bar(t!(stats_row_misses, count = misses), games, false));
    won.chain([bar(t!(stats_row_lost), record.losses(), true)])
        .collect()
}

fn win_rate(name: String, tally: &Tally) -> Bar {
    let (wins, games) = (tally.wins(), tally.games());
    Bar {
        name,
        part: wins,
        whole: games,
        value: t!(stats_wins_of_games, wins, games),
        is_loss: false,
    }
}
