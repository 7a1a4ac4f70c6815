//! The current player's statistics.

mod charts;
mod lost_words;

use hangman_core::{Outcome, Record, Scene, Tally};
use leptos::prelude::*;

use super::daily::DailyFigures;
use crate::browser::clock;
use crate::components::{Figures, SceneView, Screen};
use crate::store::{PLAYERS, RECORD};
use crate::text::record::{average, number};
use crate::text::{self, names};
use charts::{Bar, BarChart, LatestGames, WinRing};
use lost_words::LostWords;

/// The chart of misses always runs up to this many, which is the most in a Standard win.
const USUAL_MISSES: usize = 5;

#[component]
pub fn Stats() -> impl IntoView {
    let (players, record) = (PLAYERS.watch(), RECORD.watch());
    let owner = move || {
        players
            .read()
            .current()
            .name()
            .map_or("Your record".into(), |name| format!("{name}’s record"))
    };

    view! {
        <Screen title="Statistics" class="stats">
            <div class="card">
                <div class="card-head">
                    <h2>{owner}</h2>
                    <a class="button small" href="#/players">"Players"</a>
                </div>
                {move || headlines(&record.read())}
            </div>
            {move || (record.read().games() > 0).then(|| details(&record.read()))}
        </Screen>
    }
}

fn headlines(record: &Record) -> AnyView {
    if record.games() == 0 {
        return view! {
            <div class="picture"><SceneView scene=Scene::Balloons misses=0 allowed=5 outcome=Outcome::Playing /></div>
            <p>"No games yet. Finish one, and your score, streaks and charts will be here."</p>
            <div class="row">
                <a class="button primary" href="#/play">"Play"</a>
                <a class="button" href="#/backup">"Restore a backup"</a>
            </div>
        }
        .into_any();
    }
    let figures = vec![
        ("Score", number(record.score())),
        ("Games", number(record.games())),
        ("Won", number(record.wins())),
        ("Current streak", number(record.streak())),
        ("Best streak", number(record.best_streak())),
        ("Misses per game", average(record.misses(), record.games())),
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
        .map(|tally| win_rate(names::titled(tally.slug()), tally))
        .collect();
    view! {
        <div class="cards">
            <BarChart title="Games by misses" columns=["Result", "Games"] bars=by_misses(record) />
            <div class="card-stack">
                <BarChart title="Wins by level" columns=["Level", "Won"] bars=levels />
                <div class="card">
                    <div class="card-head">
                        <h2>"Daily word"</h2>
                        <a class="button small" href="#/daily/calendar">"Calendar"</a>
                    </div>
                    <DailyFigures today=clock::today() />
                </div>
            </div>
        </div>
        <LostWords words=record.lost_words() />
        <BarChart title="Wins by category" columns=["Category", "Won"] bars=categories />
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
        .map(|(misses, games)| bar(text::count(misses, "miss", "misses"), games, false));
    won.chain([bar("Lost".into(), record.losses(), true)])
        .collect()
}

fn win_rate(name: String, tally: &Tally) -> Bar {
    let (wins, games) = (tally.wins(), tally.games());
    Bar {
        name,
        part: wins,
        whole: games,
        value: format!("{} of {}", number(wins), number(games)),
        is_loss: false,
    }
}
