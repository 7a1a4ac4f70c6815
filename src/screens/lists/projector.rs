//! Setting a list up for a room: its teams, with their names and colours.

use std::sync::Arc;

use hangman_core::lists::{Colour, List, Run, RunKey, Team, Teams};
use hangman_core::saved;
use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use crate::browser::{address, compose, full_screen, scratch};
use crate::components::kept_list::{self, restart_question};
use crate::components::{Chips, Consent, Screen, Select, Status, StatusLine, Tone, choices};
use crate::dynamic::{dynamic, when};
use crate::effect::on_change;
use crate::route::Route;
use crate::state::{RUNS, projector, runs};
use crate::text::{self, t};

/// Holds the teams through a reload.
const DRAFT: &str = "teams";

pub fn screen(id: u32) -> AnyView {
    kept_list::with_list(id, move |list| view! { <TeamSetup id list /> }.into_any())
}

/// The teams that were being set up, or else those that played last.
fn first_teams() -> Vec<Team> {
    let draft = scratch::get(DRAFT).and_then(|text| saved::read(&text).ok());
    let last = || RUNS.latest().latest_teams().map(Teams::all);
    draft
        .or_else(last)
        .unwrap_or_else(|| (0..*Teams::COUNTS.start()).map(Team::unnamed).collect())
}

#[component]
fn TeamSetup(id: u32, list: Memo<Arc<List>>) -> impl IntoView {
    let key = RunKey::List(id);
    let teams = RwSignal::new(first_teams());
    let count = Memo::new(move |_| teams.read().len());
    let (consent, status) = (Consent::default(), Status::default());

    let set_count = move |count: usize| {
        let mut teams = teams.write();
        teams.truncate(count);
        while teams.len() < count {
            let is_free = |colour: &&Colour| teams.iter().all(|team| team.colour() != **colour);
            let colour = Colour::ALL
                .iter()
                .find(is_free)
                .copied()
                .unwrap_or(Colour::Red);
            teams.push(Team::new("", colour));
        }
    };
    let project = move || {
        projector::set_at(&Route::ListRun(id), true);
        full_screen::set(true);
        address::go_to(&Route::ListRun(id));
    };
    let start = move |event: SubmitEvent| {
        event.prevent_default();
        if let Some(name) = repeated_name(&teams.read()) {
            return status.say(Tone::Bad, t!(team_twice, name));
        }
        consent.before(restart_question(key), move || {
            runs::restart_with(key, &list.read(), &teams.read());
            project();
        });
    };
    let is_under_way = move || RUNS.read().get(key).is_some_and(Run::is_under_way);
    let carry_on = move || view! { <button class="button" on:click=move |_| project()>{t!(projector_continue)}</button> };
    let counts = std::iter::once(0)
        .chain(Teams::COUNTS)
        .map(|count| (count, t!(team_count, count)));

    on_change(
        move || teams.track(),
        move || scratch::set(DRAFT, Some(&saved::write(&teams.get()))),
    );

    view! {
        <Screen title=t!(projector_title) back=kept_list::back_to_list(id)>
            <p class="lead subject" dir="auto">{dynamic(move || text::lists::name(&list.read()))}</p>
            {when(is_under_way, carry_on)}
            <form class="team-setup" on:submit=start>
                <section class="card">
                    <Chips legend=t!(projector_teams) options=counts.collect() value=count on_change=set_count />
                    {dynamic(move || (0..count.get()).map(|place| team_row(teams, place)).collect_view())}
                    {when(move || count.get() > 0, || view! { <small>{t!(team_rules, points = Teams::SOLVE_POINTS)}</small> })}
                </section>
                <div class="sticky-action">
                    <StatusLine status />
                    <button class="button primary">{t!(projector_start)}</button>
                </div>
            </form>
            {consent.dialog()}
        </Screen>
    }
}

fn team_row(teams: RwSignal<Vec<Team>>, place: usize) -> impl IntoView {
    // There may be fewer teams by now, and this row not yet have gone.
    let team = move || {
        teams
            .read()
            .get(place)
            .cloned()
            .unwrap_or(Team::unnamed(place))
    };
    let colour = Signal::derive(move || team().colour().slug().to_owned());
    let rename = move |event| {
        let renamed = Team::new(&compose(&event_target_value(&event)), team().colour());
        teams.write()[place] = renamed;
    };
    // A team that has the colour already takes this one's in exchange.
    let recolour = move |slug: String| {
        let (old, new) = (
            team().colour(),
            Colour::from_slug(&slug).unwrap_or(Colour::Red),
        );
        for (each, team) in teams.write().iter_mut().enumerate() {
            if each == place || team.colour() == new {
                *team = Team::new(team.name(), if each == place { new } else { old });
            }
        }
    };
    let number = place + 1;

    view! {
        <div class="team-row" data-colour=colour>
            <input type="text" dir="auto" autocomplete="off" maxlength=Team::MAX_NAME.to_string() aria-label=t!(team_name_label, number)
                placeholder=t!(team, number) value=untrack(team).name().to_owned() on:input=rename />
            <Select
                label=t!(team_colour_label, number)
                options=choices(Colour::ALL, Colour::slug, |colour| t!(team_colour, colour = colour.slug()))
                value=colour
                on_change=recolour
            />
        </div>
    }
}

fn repeated_name(teams: &[Team]) -> Option<String> {
    let names: Vec<String> = teams
        .iter()
        .zip(0..)
        .map(|(team, place)| text::lists::team(team, place))
        .collect();
    (1..names.len())
        .find(|&place| names[..place].contains(&names[place]))
        .map(|place| names[place].clone())
}
