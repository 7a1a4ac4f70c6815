//! Charts that are also text: each is a table or a sentence, with a drawing beside it.

use leptos::prelude::*;

use crate::text::count;
use crate::text::record::percent;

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
pub fn BarChart(title: &'static str, columns: [&'static str; 2], bars: Vec<Bar>) -> impl IntoView {
    // Every value gets the same room, so that every bar is drawn to one scale.
    let widest = bars
        .iter()
        .map(|bar| bar.value.len())
        .max()
        .unwrap_or_default();
    let row = |bar: Bar| {
        view! {
            <tr>
                <th scope="row">{bar.name}</th>
                <td>
                    <div>
                        <span class="bar" class:loss=bar.is_loss style:--share=percent(bar.part, bar.whole)></span>
                        <span class="bar-value">{bar.value}</span>
                    </div>
                </td>
            </tr>
        }
    };
    (!bars.is_empty()).then(|| view! {
        <div class="card">
            <h2>{title}</h2>
            <table class="bar-chart" aria-label=title style:--widest=format!("{widest}ch")>
                <thead class="spoken"><tr>{columns.map(|name| view! { <th scope="col">{name}</th> })}</tr></thead>
                <tbody>{bars.into_iter().map(row).collect_view()}</tbody>
            </table>
        </div>
    })
}

#[component]
pub fn WinRing(wins: u32, games: u32) -> impl IntoView {
    let rate = percent(wins, games);
    let dashes = format!("{} 100", rate.trim_end_matches('%'));
    view! {
        <div class="win-ring">
            <svg aria-hidden="true" viewBox="0 0 40 40">
                <circle cx="20" cy="20" r="17.5" />
                {(wins > 0).then(|| view! { <circle class="won" cx="20" cy="20" r="17.5" pathLength="100" stroke-dasharray=dashes /> })}
            </svg>
            <dl><dt>"Win rate"</dt><dd>{rate}</dd></dl>
        </div>
    }
}

/// The latest games as a row of marks, the newest last.
#[component]
pub fn LatestGames(newest_first: Vec<bool>) -> impl IntoView {
    let wins: Vec<bool> = newest_first.into_iter().take(LATEST).rev().collect();
    let caption = format!(
        "Last {}: {} won",
        count(wins.len(), "game", "games"),
        wins.iter().filter(|&&is_win| is_win).count()
    );
    let results: Vec<&str> = wins
        .iter()
        .map(|&is_win| if is_win { "won" } else { "lost" })
        .collect();
    let in_words = format!("From oldest to newest: {}", results.join(", "));
    view! {
        <figure class="latest-games">
            <figcaption class="soft">{caption}</figcaption>
            <div role="img" aria-label=in_words>{results.into_iter().map(|class| view! { <i class=class></i> }).collect_view()}</div>
        </figure>
    }
}
