//! One player's progress through several lists.

use serde::{Deserialize, Serialize};

use super::{List, ListError, Run, Setup};
use crate::versioned::versioned;
use crate::{Entry, Language, Random};

/// What a run goes through.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum RunKey {
    /// The kept list with this id.
    List(u32),
    /// The link with this checksum.
    Link(u32),
    /// The words given to [`Runs::practise`].
    Practice,
}

versioned! { enum RunKey { List(id), Link(checksum), Practice } }

/// A player's runs, the most recently played first.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Runs {
    runs: Vec<(RunKey, Run)>,
    practice: Option<List>,
}

versioned! { struct Runs { runs, practice } }

impl Runs {
    /// How many runs are kept. Finished and untouched ones make room first.
    pub const MAX: usize = 30;

    /// Starts a run under [`RunKey::Practice`] on any entries of one language, in place of the
    /// last one. Repeats are dropped.
    ///
    /// # Errors
    ///
    /// When the entries don't make a [`List`].
    pub fn practise(
        &mut self,
        entries: &[Entry],
        language: Language,
        setup: Setup,
        random: &mut impl Random,
    ) -> Result<(), ListError> {
        let list = List::new("", language, entries, setup)?;
        self.set(RunKey::Practice, Run::new(&list, random));
        self.practice = Some(list);
        Ok(())
    }

    /// The words last given to [`Self::practise`].
    pub fn practice(&self) -> Option<&List> {
        self.practice.as_ref()
    }

    /// The run with this key.
    pub fn get(&self, key: RunKey) -> Option<&Run> {
        self.runs
            .iter()
            .find(|(each, _)| *each == key)
            .map(|(_, run)| run)
    }

    /// Keeps `run` as the most recent one.
    pub fn set(&mut self, key: RunKey, run: Run) {
        self.runs.retain(|(each, _)| *each != key);
        while self.runs.len() >= Self::MAX {
            let oldest = self.runs.iter().rposition(|(_, run)| !run.is_under_way());
            self.runs.remove(oldest.unwrap_or(self.runs.len() - 1));
        }
        self.runs.insert(0, (key, run));
    }

    /// Adds the runs of `other` while there is room. Of two runs through one list, the one that
    /// has come further stays.
    pub fn merge(&mut self, other: &Self) {
        if self.practice.is_none() {
            self.practice.clone_from(&other.practice);
        }
        for (key, run) in &other.runs {
            if *key == RunKey::Practice && self.practice != other.practice {
                continue;
            }
            let has_room = self.runs.len() < Self::MAX;
            match self.runs.iter_mut().find(|(each, _)| each == key) {
                Some((_, here)) if here.progress() < run.progress() => here.clone_from(run),
                None if has_room => self.runs.push((*key, run.clone())),
                _ => {}
            }
        }
    }
}
