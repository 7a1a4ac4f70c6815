//! What is one step from the menu, with a line on what each is.

use leptos::prelude::*;

use crate::components::Screen;
use crate::route::Route;
use crate::text::t;

const PEOPLE: &str = "M9 5a3 3 0 1 0 .01 0M3 20c0-7 12-7 12 0M16 5c4 1 4 5 0 6m2 4q3 1 3 5";
const ROBOT: &str = "M8 8h8q3 0 3 3v6q0 3-3 3H8q-3 0-3-3v-6q0-3 3-3m4 0V4h2M9 12v1m6-1v1m-5 3.5q2 1 4 0M2 13v2m20-2v2";
const DOTS: &str = "M7 15a3 3 0 1 0 .01 0M17 15a3 3 0 1 0 .01 0M12 6a3 3 0 1 0 .01 0M12 2v.5";
const CHART: &str = "M4 20h16M7 16v-4m5 4V4m5 12V8";
const SLIDERS: &str = "M4 7h8m6 0h2M4 17h2m6 0h8M15 4a3 3 0 1 0 .01 0M9 14a3 3 0 1 0 .01 0";
const PERSON: &str = "M12 4a4 4 0 1 0 .01 0M5 21c0-8 14-8 14 0";
const TRAY: &str = "M12 4v11m-4-4 4 4 4-4M4 16v1q0 3 3 3h10q3 0 3-3v-1";

#[component]
pub fn More() -> impl IntoView {
    view! {
        <Screen title=t!(more_title) class="more">
            <h2>{t!(more_games)}</h2>
            <ul class="more-games">
                {entry(Route::Duel, PEOPLE, t!(more_duel), t!(more_duel_line))}
                {entry(Route::Solver, ROBOT, t!(more_solver), t!(more_solver_line))}
                {entry(Route::Dots, DOTS, t!(more_dots), t!(more_dots_line))}
            </ul>
            <h2>{t!(more_yours)}</h2>
            <ul>
                {entry(Route::Stats, CHART, t!(statistics), t!(more_stats_line))}
                {entry(Route::Settings, SLIDERS, t!(more_settings), t!(more_settings_line))}
                {entry(Route::Players, PERSON, t!(more_players), t!(more_players_line))}
                {entry(Route::Backup, TRAY, t!(more_backup), t!(more_backup_line))}
            </ul>
        </Screen>
    }
}

/// The link is the name alone, and its style stretches it over the whole entry.
fn entry(route: Route, icon: &'static str, name: String, line: String) -> AnyView {
    view! {
        <li>
            <svg class="icon" aria-hidden="true" viewBox="0 0 24 24"><path d=icon /></svg>
            <a href=route>{name}</a>
            <small>{line}</small>
        </li>
    }
    .into_any()
}
