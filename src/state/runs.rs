//! Changes to the player's runs through lists, which several screens make.

use hangman_core::lists::{List, Run, RunKey, Setup, Team};
use hangman_core::{Alphabet, Entry};

use super::{PLAYERS, RUNS, projector};
use crate::browser::{address, random, scratch};
use crate::route::Route;

const LAST_LINK: &str = "link";

/// Changes a run, starting it first if there is none.
pub fn change(key: RunKey, list: &List, change: &mut dyn FnMut(&mut Run)) {
    RUNS.update(|runs| {
        let start = || Run::new(list, &mut random::generator());
        let mut run = runs.get(key).cloned().unwrap_or_else(start);
        change(&mut run);
        runs.set(key, run);
    });
}

pub fn restart(key: RunKey, list: &List) {
    change(key, list, &mut |run| {
        run.restart(list, &mut random::generator());
    });
}

/// Starts a list again with these teams, or with none.
pub fn restart_with(key: RunKey, list: &List, teams: &[Team]) {
    change(key, list, &mut |run| {
        *run = Run::new(list, &mut random::generator());
        run.set_named_teams(teams);
    });
}

/// Where a list's run is while the list is not kept.
pub fn unkept_key(list: &List) -> RunKey {
    RunKey::Link(list.fingerprint())
}

/// Moves a list's run to the key that it now belongs under, if there is one to move.
pub fn join(from: RunKey, to: RunKey) {
    if from != to && RUNS.latest().get(from).is_some() {
        RUNS.update(|runs| runs.join(from, to));
    }
}

/// Gives a kept list the run that was begun by its link.
pub fn claim(id: u32, list: &List) {
    join(unkept_key(list), RunKey::List(id));
}

/// Leaves every player's run of a deleted list where its link, or an undo, will find it.
pub fn release(id: u32, list: &List) {
    let (from, to) = (RunKey::List(id), unkept_key(list));
    for player in PLAYERS.latest().all() {
        let theirs = RUNS.of(player.id());
        if theirs.latest().get(from).is_some() {
            theirs.update(|runs| runs.join(from, to));
        }
    }
}

/// Starts a run on any entries of one alphabet and goes to it. Does nothing without any.
pub fn practise(entries: &[Entry], alphabet: &Alphabet, setup: Setup) {
    if let Ok(list) = List::in_alphabet("", alphabet, entries, setup) {
        practise_list(&list, &[]);
    }
}

/// The same for a list, with these teams or none. A projector view stays on.
pub fn practise_list(list: &List, teams: &[Team]) {
    RUNS.update(|runs| runs.practise_list(list.clone(), &mut random::generator()));
    change(RunKey::Practice, list, &mut |run| {
        run.set_named_teams(teams)
    });
    projector::set_at(&Route::Practice, projector::is_on_here());
    address::go_to(&Route::Practice);
}

/// Notes the link that this tab has opened, since its run is stored without its words.
pub fn remember_link(data: &str) {
    scratch::set(LAST_LINK, Some(data));
}

pub fn last_link() -> Option<String> {
    scratch::get(LAST_LINK)
}
