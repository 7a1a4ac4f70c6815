//! One player's progress through several lists.

use serde::{Deserialize, Serialize};

use super::{List, ListError, Run, Setup, Teams};
use crate::versioned::versioned;
use crate::{Entry, Language, Random};

/// What a run goes through.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum RunKey {
    /// The kept list with this id.
    List(u32),
    /// A list that is not kept, by its [`List::fingerprint`], or a link by its checksum: a
    /// challenge, a homework, or a list that the first release opened.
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
        self.practise_list(List::new("", language, entries, setup)?, random);
        Ok(())
    }

    /// Like [`Self::practise`], for entries that are a list already.
    pub fn practise_list(&mut self, list: List, random: &mut impl Random) {
        self.set(RunKey::Practice, Run::new(&list, random));
        self.practice = Some(list);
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

    /// The teams that played last, on any list.
    pub fn latest_teams(&self) -> Option<&Teams> {
        self.runs.iter().find_map(|(_, run)| run.teams())
    }

    /// The runs that have begun and not ended, the most recently played first.
    pub fn under_way(&self) -> impl Iterator<Item = (RunKey, &Run)> {
        let all = self.runs.iter().map(|(key, run)| (*key, run));
        all.filter(|(_, run)| run.is_under_way())
    }

    /// A copy with each run under the key that `key_for` gives it, and without those that get none.
    pub(crate) fn rekeyed(&self, key_for: impl Fn(RunKey, &Run) -> Option<RunKey>) -> Self {
        let rekey = |(key, run): &(RunKey, Run)| Some((key_for(*key, run)?, run.clone()));
        Self {
            runs: self.runs.iter().filter_map(rekey).collect(),
            ..self.clone()
        }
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

    /// Makes one run of those under two keys for the same list, and keeps it under `to`.
    ///
    /// The one played last stays, unless only the other is under way. Two runs under way that went
    /// different ways both stay where they are, so nothing is lost.
    pub fn join(&mut self, from: RunKey, to: RunKey) {
        let place = |key| self.runs.iter().position(|(each, _)| *each == key);
        let Some(from) = place(from).filter(|_| from != to) else {
            return;
        };
        let Some(there) = place(to) else {
            self.runs[from].0 = to;
            return;
        };
        let (last, earlier) = (from.min(there), from.max(there));
        let (last_run, earlier_run) = (&self.runs[last].1, &self.runs[earlier].1);
        let (kept, dropped) = match earlier_run.is_under_way() {
            true if last_run.progress() == (0, 0) => (earlier, last),
            false => (last, earlier),
            true if earlier_run.leads_to(last_run) => (last, earlier),
            true if last_run.is_under_way() => return,
            true => (earlier, last),
        };
        self.runs[kept].0 = to;
        self.runs.remove(dropped);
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
