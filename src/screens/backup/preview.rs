//! What restoring a backup will do, and the choices that change it.

use std::sync::Arc;

use hangman_core::backup::{Arrival, Backup, Restore, RestoreError, Wishes};
use hangman_core::{Player, Record};
use leptos::prelude::*;

use super::contents::contents;
use crate::browser::focus::Focus;
use crate::components::{Select, Switch};
use crate::dynamic::When;
use crate::state::{self, whole};
use crate::text::record::name;
use crate::text::{self, t, t_view};

/// Renamed lists and boards beyond this many are only counted.
const NAMED: usize = 5;

/// It follows the wishes, and whatever another tab changes.
#[derive(Clone, Copy)]
struct Plan(Memo<Result<Restore, RestoreError>>);

impl Plan {
    /// The default stands in while the backup can't be restored.
    fn part<T: Default>(self, read: impl FnOnce(&Restore) -> T) -> T {
        self.0.read().as_ref().map(read).unwrap_or_default()
    }
}

#[component]
pub fn Preview(backup: Arc<Backup>, wishes: RwSignal<Wishes>, heading: Focus) -> impl IntoView {
    let planned = Arc::clone(&backup);
    let plan = Plan(Memo::new(move |_| {
        state::track_everything();
        whole::plan(&planned, &wishes.read())
    }));
    let takes_settings = move || plan.part(Restore::takes_settings);
    let settings_note = move || match takes_settings() {
        Some(true) => t!(restore_takes_settings),
        _ => t!(restore_keeps_settings),
    };
    let notes = move || match &*plan.0.read() {
        Ok(plan) => notes(plan),
        Err(error) => vec![text::backup::not_restored(*error)],
    };

    let players = backup
        .players()
        .enumerate()
        .map(|(place, (player, record))| {
            arriving_player(place, player.clone(), record, plan, wishes)
        });
    view! {
        <h3 node_ref=heading id="preview" tabindex="-1">{t!(restore_preview, date = text::daily::date(backup.made()))}</h3>
        {contents(&backup)}
        <ul class="arrivals">{players.collect::<Vec<_>>()}</ul>
        <When is=move || takes_settings().is_some()>
            <Switch
                label=t!(restore_take_settings)
                note=Signal::derive(settings_note)
                value=Signal::derive(move || takes_settings() == Some(true))
                on_change=move |is_on| wishes.write().takes_settings = Some(is_on)
            />
        </When>
        {move || notes().into_iter().map(|note| view! { <p class="soft">{note}</p> }).collect::<Vec<_>>()}
    }
}

fn notes(plan: &Restore) -> Vec<String> {
    let renamed = plan.renamed().iter().take(NAMED);
    let mut notes: Vec<_> = renamed
        .map(|(old, new)| t!(restore_renames, old, new))
        .collect();
    if plan.renamed().len() > NAMED {
        notes.push(t!(
            restore_renames_more,
            count = plan.renamed().len() - NAMED
        ));
    }
    let mut players = plan.arrivals().iter().zip(plan.placements());
    if plan.changes_nothing() {
        notes.push(t!(restore_nothing_new));
    } else if players.any(|(arrival, to)| *arrival != Arrival::New && !to.candidates.is_empty()) {
        notes.push(t!(restore_merge_is_final));
    }
    notes
}

/// The backup's player at `place`, and who they will be here.
fn arriving_player(
    place: usize,
    player: Player,
    record: &Record,
    plan: Plan,
    wishes: RwSignal<Wishes>,
) -> AnyView {
    // The last choices stay on offer while one of them would make too many players.
    let candidates = Memo::new(move |last: Option<&Vec<Player>>| match &*plan.0.read() {
        Ok(plan) => plan.placements()[place].candidates.clone(),
        Err(_) => last.cloned().unwrap_or_default(),
    });
    let options = move || {
        let option = |here: Player| {
            (
                here.id().to_string(),
                t!(restore_as_player, name = name(&here)),
            )
        };
        let here = candidates.get().into_iter().map(option);
        [(String::new(), t!(restore_as_new))]
            .into_iter()
            .chain(here)
            .collect()
    };
    let chosen = move || {
        plan.part(|plan| match &plan.arrivals()[place] {
            Arrival::Joins(here) => here.id().to_string(),
            Arrival::New => String::new(),
        })
    };
    let shown = name(&player);
    let label = t!(restore_who, name = &shown);
    let outcome = move || {
        plan.part(|plan| {
            text::backup::arrival(
                &plan.arrivals()[place],
                &player,
                &plan.placements()[place].becomes,
            )
        })
    };

    let choose = move |id: String| {
        let here = candidates
            .get()
            .into_iter()
            .find(|here| here.id().to_string() == id);
        let players = &mut wishes.write().players;
        players.resize(players.len().max(place + 1), None);
        players[place] = Some(here.map_or(Arrival::New, Arrival::Joins));
    };

    let name = view! { <b dir="auto">{shown}</b> }.into_any();
    view! {
        <li>
            <p>{t_view!(restore_player, name, games = record.games(), score = record.score())}</p>
            <When is=move || !candidates.read().is_empty()>
                <Select label=label.clone() options=Signal::derive(options) value=Signal::derive(chosen) on_change=choose />
            </When>
            <small aria-live="polite">{outcome}</small>
        </li>
    }
    .into_any()
}
