//! Merging a backup into a store: all of it, or none.

use super::Backup;
use super::contents::Profile;
use super::matching::find_matches;
use super::store::{Store, read};
use crate::random::new_id;
use crate::saved::format::{
    BOARDS, DAILY, GAME, LIST, LISTS, PLAYERS, RECORD, SEEN, SETTINGS, WORDS,
};
use crate::saved::{Format, ReadError, key};
use crate::{Game, Player, Players, Random, Record};

/// Why a sound backup can't go into this store. The store is as it was.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RestoreError {
    /// A later release wrote some of what is in the store.
    #[error("the store holds data from a newer version")]
    Newer,
    /// There would be more than [`Players::MAX`] players.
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

/// The changes that a backup would make. Working them out changes nothing.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Restore {
    arrivals: Vec<Arrival>,
    writes: Vec<(String, String)>,
}

impl Restore {
    /// Works out how to merge `backup` into `store`.
    ///
    /// # Errors
    ///
    /// When the store has data from a newer release, or there would be too many players.
    pub fn plan(
        backup: &Backup,
        store: &impl Store,
        random: &mut impl Random,
    ) -> Result<Self, RestoreError> {
        let mut planner = Planner {
            store,
            writes: Vec::new(),
        };
        let theirs = &backup.0;
        planner.change(KeyOwner::Device, SETTINGS, |ours| {
            ours.merge(&theirs.settings)
        })?;
        planner.change(KeyOwner::Device, WORDS, |ours| ours.merge(&theirs.words))?;
        planner.change(KeyOwner::Device, LISTS, |ours| ours.merge(&theirs.lists))?;
        planner.change(KeyOwner::Device, BOARDS, |ours| ours.merge(&theirs.boards))?;
        let arrivals = planner.merge_players(backup, random)?;
        Ok(Self {
            arrivals,
            writes: planner.writes,
        })
    }

    /// What becomes of each of [`Backup::players`].
    pub fn arrivals(&self) -> &[Arrival] {
        &self.arrivals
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

#[derive(Clone, Copy)]
enum KeyOwner {
    Device,
    Player(u32),
}

impl KeyOwner {
    fn key(self, name: &str) -> String {
        match self {
            Self::Device => key::of_device(name),
            Self::Player(id) => key::of_player(id, name),
        }
    }
}

struct Planner<'a> {
    store: &'a dyn Store,
    writes: Vec<(String, String)>,
}

impl Planner<'_> {
    fn read<T: Default>(&self, owner: KeyOwner, format: Format<T>) -> Result<T, RestoreError> {
        match read(self.store, format, &owner.key(format.name())) {
            Err(ReadError::Newer) => Err(RestoreError::Newer),
            value => Ok(value.unwrap_or_default()),
        }
    }

    /// Plans to write what `edit` makes of a stored value, if that is any different.
    fn change<T: Default>(
        &mut self,
        owner: KeyOwner,
        format: Format<T>,
        edit: impl FnOnce(&mut T),
    ) -> Result<(), RestoreError> {
        let key = &owner.key(format.name());
        let mut value = self.read(owner, format)?;
        let before = format.write(&value);
        edit(&mut value);
        let after = format.write(&value);
        if after != before {
            if let Some(text) = self
                .store
                .get(key)
                .filter(|text| format.read(text).is_err())
            {
                self.writes.push((
                    key::set_aside(key, &text, |place| self.store.get(place)),
                    text,
                ));
            }
            self.writes.push((key.to_owned(), after));
        }
        Ok(())
    }

    fn merge_players(
        &mut self,
        backup: &Backup,
        random: &mut impl Random,
    ) -> Result<Vec<Arrival>, RestoreError> {
        let here: Players = self.read(KeyOwner::Device, PLAYERS)?;
        let record_of = |player: &Player| self.read(KeyOwner::Player(player.id()), RECORD);
        let records: Vec<Record> = here.all().iter().map(record_of).collect::<Result<_, _>>()?;
        let ours: Vec<_> = here.all().iter().zip(&records).collect();
        let theirs: Vec<_> = backup.players().collect();
        let matches = find_matches(&theirs, &ours);
        let is_unused =
            here == Players::default() && records.iter().all(|record| record.games() == 0);

        let mut players = here.clone();
        for (((player, _), profile), found) in theirs.iter().zip(&backup.0.profiles).zip(&matches) {
            let id = admit(&mut players, player, *found, random)?;
            if is_unused && *player == backup.0.players.current() {
                players.switch(id).unwrap_or_default();
            }
            self.merge_profile(id, profile, random)?;
        }
        // Last, so that no other tab meets a player before their record.
        self.change(KeyOwner::Device, PLAYERS, |ours| *ours = players)?;
        let arrival = |found: Option<&Player>| found.cloned().map_or(Arrival::New, Arrival::Joins);
        Ok(matches.into_iter().map(arrival).collect())
    }

    fn merge_profile(
        &mut self,
        id: u32,
        theirs: &Profile,
        random: &mut impl Random,
    ) -> Result<(), RestoreError> {
        let owner = KeyOwner::Player(id);
        let mut record: Record = self.read(owner, RECORD)?;
        record.merge(&theirs.record);

        let planned = self.writes.len();
        self.change(owner, SEEN, |ours| ours.merge(&theirs.seen))?;
        self.change(owner, LIST, |ours| ours.merge(&theirs.list))?;
        self.change(owner, DAILY, |ours| ours.merge(&theirs.daily))?;
        self.change(owner, GAME, |ours| {
            let is_open = |game: &Game| game.is_under_way() && !record.contains(game);
            let is_idle = ours.as_ref().is_none_or(|game| !game.is_under_way());
            if is_idle && theirs.game.as_ref().is_some_and(is_open) {
                ours.clone_from(&theirs.game);
            }
        })?;
        // A restored game has the same id on both devices, so it must not name this one's totals.
        if self.writes.len() > planned {
            record.claim(new_id(random));
        }
        self.change(owner, RECORD, |ours| *ours = record)
    }
}

/// Gives one of a backup's players a place among `players`, and returns their id there.
fn admit(
    players: &mut Players,
    theirs: &Player,
    found: Option<&Player>,
    random: &mut impl Random,
) -> Result<u32, RestoreError> {
    let Some(ours) = found else {
        let id = if theirs.id() == 0 {
            new_id(random)
        } else {
            theirs.id()
        };
        let name = theirs.name().map(str::to_owned);
        return players
            .join(id, name)
            .map_err(|_| RestoreError::TooManyPlayers);
    };
    if let (None, Some(name)) = (ours.name(), theirs.name()) {
        // If another player here has the name, this one stays without.
        players.rename(ours.id(), name).unwrap_or_default();
    }
    Ok(ours.id())
}
