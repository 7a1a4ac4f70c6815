//! Merging a backup into a store: all of it, or none.

use super::store::Store;
use super::{Backup, plan};
use crate::{Player, Random};

/// Why a sound backup can't go into this store. The store is as it was.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RestoreError {
    /// A later release wrote some of what is in the store.
    #[error("the store holds data from a newer version")]
    Newer,
    /// There would be more than [`Players::MAX`](crate::Players::MAX) players.
    #[error("there would be too many players")]
    TooManyPlayers,
    /// The store ran out of room.
    #[error("the store is full")]
    Full,
}

/// What becomes of one of a backup's players.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Arrival {
    /// They are this player here, and the two records become one.
    Joins(Player),
    /// They are new to this device.
    New,
}

/// More about where one of a backup's players goes.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Placement {
    /// The player here that they will be. A newcomer whose name is in use gets a numbered one.
    pub becomes: Player,
    /// The players here who might be the same person. It is empty if there is nothing to choose.
    pub candidates: Vec<Player>,
}

/// What the person who restores has chosen, and the words that they know nameless things by.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Wishes {
    /// For each of [`Backup::players`], unless it is certain who they are. With no wish, a player
    /// joins one of the same name, or else is new.
    pub players: Vec<Option<Arrival>>,
    /// Whether the backup's settings replace those here. With no wish, only if there are none.
    pub takes_settings: Option<bool>,
    /// What a player with no name is shown as.
    pub unnamed_player: String,
    /// What a list with no name is shown as.
    pub untitled_list: String,
}

/// The changes that a backup would make. Working them out changes nothing.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Restore {
    pub(super) arrivals: Vec<Arrival>,
    pub(super) placements: Vec<Placement>,
    pub(super) takes_settings: Option<bool>,
    pub(super) renamed: Vec<(String, String)>,
    pub(super) writes: Vec<(String, String)>,
}

impl Restore {
    /// Works out how to merge `backup` into `store`, with no [`Wishes`].
    ///
    /// # Errors
    ///
    /// When the store has data from a newer release, or there would be too many players.
    pub fn plan(
        backup: &Backup,
        store: &impl Store,
        random: &mut impl Random,
    ) -> Result<Self, RestoreError> {
        Self::plan_with(backup, store, &Wishes::default(), random)
    }

    /// Works out how to merge `backup` into `store`. Play under way there is never replaced.
    ///
    /// # Errors
    ///
    /// As [`Self::plan`].
    pub fn plan_with(
        backup: &Backup,
        store: &impl Store,
        wishes: &Wishes,
        random: &mut impl Random,
    ) -> Result<Self, RestoreError> {
        plan::plan(&backup.0, store, wishes, random)
    }

    /// What becomes of each of [`Backup::players`].
    pub fn arrivals(&self) -> &[Arrival] {
        &self.arrivals
    }

    /// The same players' names to be, and their other choices.
    pub fn placements(&self) -> &[Placement] {
        &self.placements
    }

    /// Whether the backup's settings will replace those here. `None` if they are the same.
    pub fn takes_settings(&self) -> Option<bool> {
        self.takes_settings
    }

    /// The old and the new name of each list and board that differs from one of its name here.
    pub fn renamed(&self) -> &[(String, String)] {
        &self.renamed
    }

    /// Whether the store already has all that the backup could add.
    pub fn changes_nothing(&self) -> bool {
        self.writes.is_empty()
    }

    /// Makes the changes, in the store that they were planned for and before it changes again.
    ///
    /// # Errors
    ///
    /// When the store fills up. What was written by then is taken back.
    pub fn apply(self, store: &mut impl Store) -> Result<(), RestoreError> {
        let mut written = Vec::new();
        for (key, text) in &self.writes {
            let before = store.get(key);
            if store.set(key, text).is_err() {
                take_back(&written, store);
                return Err(RestoreError::Full);
            }
            written.push((key, before));
        }
        Ok(())
    }
}

fn take_back(written: &[(&String, Option<String>)], store: &mut impl Store) {
    for (key, before) in written.iter().rev() {
        match before {
            // Going backwards passes only through states that fitted a moment ago.
            Some(text) => store.set(key, text).unwrap_or_default(),
            None => store.remove(key),
        }
    }
}
