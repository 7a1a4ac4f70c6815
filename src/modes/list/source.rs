//! What is being played: a list, and where its run is kept.

use std::sync::Arc;

use hangman_core::lists::{Link, LinkKind, List, Run, RunKey};
use leptos::prelude::*;

use crate::state::{LISTS, RUNS, runs};
use crate::text::{self, t};

/// How a list came to be played.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Own,
    /// By a link, whether or not the list is kept.
    Shared,
    Challenge,
    Homework,
    /// Inside another site's page.
    Embedded,
}

impl Purpose {
    pub fn of(kind: LinkKind) -> Self {
        match kind {
            LinkKind::Challenge => Self::Challenge,
            LinkKind::Homework => Self::Homework,
            _ => Self::Shared,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Source {
    key: Memo<RunKey>,
    list: Memo<Arc<List>>,
    pub purpose: Purpose,
}

impl Source {
    pub fn at(key: RunKey, list: Memo<Arc<List>>) -> Self {
        Self {
            key: Memo::new(move |_| key),
            list,
            purpose: Purpose::Own,
        }
    }

    /// A link to a list that is kept here plays that list's run, for as long as it is kept.
    pub fn of_link(link: &Link, purpose: Purpose) -> Self {
        let list = Arc::new(link.list().clone());
        let list = Memo::new(move |_| list.clone());
        let own = RunKey::Link(link.checksum());
        let key = match purpose {
            Purpose::Shared => shared_key(own, list),
            _ => Memo::new(move |_| own),
        };
        Self { key, list, purpose }
    }

    pub fn is_challenge(self) -> bool {
        self.purpose == Purpose::Challenge
    }

    pub fn key(self) -> RunKey {
        self.key.get()
    }

    pub fn list(self) -> Arc<List> {
        self.list.get()
    }

    pub fn title(self) -> String {
        match self.key() {
            RunKey::Practice => t!(practice),
            _ if self.is_challenge() => t!(challenge_title),
            _ => text::lists::name(&self.list()),
        }
    }

    /// Something about the run, if there is one yet. Reactive.
    pub fn with_run<T>(self, read: impl FnOnce(&Run) -> Option<T>) -> Option<T> {
        RUNS.read().get(self.key()).and_then(read)
    }

    pub fn change(self, change: &mut dyn FnMut(&mut Run)) {
        runs::change(self.key.get_untracked(), &untrack(|| self.list()), change);
    }
}

/// Where the run of a link's list is. The first release kept it under the link's `own` key.
fn shared_key(own: RunKey, list: Memo<Arc<List>>) -> Memo<RunKey> {
    let unkept = runs::unkept_key(&list.read_untracked());
    let home = Memo::new(move |_| LISTS.read().find(&list.read()).map_or(unkept, RunKey::List));
    for stray in [unkept, own] {
        runs::join(stray, home.get_untracked());
    }
    // A stray that is left is a second run under way, and the link carries on with it.
    Memo::new(move |_| {
        let runs = RUNS.read();
        let stray = [own, unkept]
            .into_iter()
            .find(|&key| runs.get(key).is_some());
        stray.unwrap_or(home.get())
    })
}
