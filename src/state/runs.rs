//! Changes to the player's runs through lists, which several screens make.

use hangman_core::lists::{List, Run, RunKey, Setup};
use hangman_core::{Entry, Language};

use super::RUNS;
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

/// Starts the run afresh, unless that would lose progress.
pub fn restart_if_idle(key: RunKey, list: &List) {
    if !RUNS.latest().get(key).is_some_and(Run::is_under_way) {
        restart(key, list);
    }
}

/// Starts a run on any entries of one language and goes to it. Does nothing without any.
pub fn practise(entries: &[Entry], language: Language, setup: Setup) {
    let started =
        RUNS.update(|runs| runs.practise(entries, language, setup, &mut random::generator()));
    if started.is_ok() {
        address::go_to(&Route::Practice);
    }
}

/// Notes the link that this tab has opened, since its run is stored without its words.
pub fn remember_link(data: &str) {
    scratch::set(LAST_LINK, Some(data));
}

pub fn last_link() -> Option<String> {
    scratch::get(LAST_LINK)
}
