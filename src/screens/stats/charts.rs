//! Charts that are also text: each is a table or a sentence, with a drawing beside it.

use leptos::prelude::*;

use super::ratios::{hundredths, percent};
use crate::text::t;

const LATEST: usize = 20;

/// A row of a [`BarChart`], drawn `part / whole` long.
pub struct Bar {
    pub name: String,
    pub part: u32,
    pub whole: u32,
    pub value: String,
    pub is_loss: bool,
}

/// Nothing, if there are no bars.
#[component]
pub fn BarChart(title: String, columns: [String; 2], bars: Vec<Bar>) -> impl IntoView {
    // Every value gets the same room, so that every bar is drawn to one scale.
    let widest = bars
        .iter()
        .map(|bar| bar.value.chars().count())
        .max()
        .unwrap_or_default();
    let row = |bar: Bar| {
        view! {
            <tr>
                <th scope="row">{bar.name}</th>
                <td>
                    <div>
                        <span class="bar" class:loss=bar.is_loss style:--share=format!("{}%", hundredths(bar.part, bar.whole))></span>
                        <span class="bar-value">{bar.value}</span>
                    </div>
                </td>
            </tr>
        }
    };
    (!bars.is_empty()).then(|| view! {
        <div class="card chart-card">
            <h2>{title.clone()}</h2>
            <table class="bar-chart" aria-label=title.clone() style:--widest=format!("{widest}ch")>
                <thead class="spoken"><tr>{columns.map(|name| view! { <th scope="col">{name}</th> })}</tr></thead>
                <tbody>{bars.into_iter().map(row).collect_view()}</tbody>
            </table>
        </div>
    })
}

#[component]
pub fn WinRing(wins: u32, games: u32) -> impl IntoView {
    let rate = percent(wins, games);
    let dashes = format!("{} 100", hundredths(wins, games));
    view! {
        <div class="win-ring">
            <svg aria-hidden="true" viewBox="0 0 40 40">
                <circle cx="20" cy="20" r="17.5" />
                {(wins > 0).then(|| view! { <circle class="won" cx="20" cy="20" r="17.5" pathLength="100" stroke-dasharray=dashes /> })}
            </svg>
            <dl><dt>{t!(stats_win_rate)}</dt><dd>{rate}</dd></dl>
        </div>
    }
}

/// The latest games as a row of marks, the newest last.
#[component]
pub fn LatestGames(newest_first: Vec<bool>) -> impl IntoView {
    let wins: Vec<bool> = newest_first.into_iter().take(LATEST).rev().collect();
    let caption = t!(
        stats_latest,
        games = wins.len(),
        wins = wins.iter().filter(|&&is_win| is_win).count()
    );
    let result = |&is_win: &bool| match is_win {
        true => t!(stats_latest_won),
        false => t!(stats_latest_lost),
    };
    let results: Vec<String> = wins.iter().map(result).collect();
    let in_words = t!(
        stats_latest_spoken,
        results = results.join(&t!(spoken_pause))
    );
    let mark = |is_win| view! { <i class=if is_win { "won" } else { "lost" }></i> };
    view! {
        <figure class="latest-games">
            <figcaption class="soft">{caption}</figcaption>
            <div role="img" aria-label=in_words>{wins.into_iter().map(mark).collect_view()}</div>
        </figure>
    }
}
