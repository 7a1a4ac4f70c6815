//! What is being played: a list, and where its run is kept.

use std::sync::Arc;

use hangman_core::lists::{LinkKind, List, Run, RunKey};
use leptos::prelude::*;

use crate::state::{RUNS, runs};
use crate::text::{self, t};

#[derive(Clone, Copy)]
pub struct Source {
    pub key: RunKey,
    list: Memo<Arc<List>>,
    pub is_challenge: bool,
}

impl Source {
    pub fn new(key: RunKey, list: Memo<Arc<List>>, kind: LinkKind) -> Self {
        Self {
            key,
            list,
            is_challenge: kind == LinkKind::Challenge,
        }
    }

    pub fn list(self) -> Arc<List> {
        self.list.get()
    }

    pub fn title(self) -> String {
        match self.key {
            RunKey::Practice => t!(practice),
            _ if self.is_challenge => t!(challenge_title),
            _ => text::lists::name(&self.list()),
        }
    }

    /// Something about the run, if there is one yet. Reactive.
    pub fn with_run<T>(self, read: impl FnOnce(&Run) -> Option<T>) -> Option<T> {
        RUNS.read().get(self.key).and_then(read)
    }

    pub fn change(self, change: &mut dyn FnMut(&mut Run)) {
        runs::change(self.key, &untrack(|| self.list()), change);
    }
}
