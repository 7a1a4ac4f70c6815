//! One stored value, with its type.

use std::marker::PhantomData;

use hangman_core::saved::{self, ReadError};
use leptos::ev;
use leptos::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::PLAYERS;
use super::trouble::{self, Trouble};
use crate::browser::{listen, storage};

thread_local! {
    static CHANGED: ArcTrigger = ArcTrigger::new();
}

/// Has every watched value look at storage again.
pub fn refresh() {
    CHANGED.with(Notify::notify);
}

/// Has the calling memo or effect run again after any change to storage.
pub fn track_everything() {
    CHANGED.with(Track::track);
}

/// Shows what other tabs store, without writing anything back.
pub fn follow_other_tabs() {
    listen(ev::storage, |event| {
        storage::release(&event.key().unwrap_or_default());
        refresh();
    });
}

/// Why a change was not kept.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SaveError {
    Full,
    /// What is stored was written by a newer release.
    Newer,
}

#[derive(Clone, Copy)]
enum Owner {
    Device,
    CurrentPlayer,
    Player(u32),
}

/// Names a stored `T`, which reads as its default until something is stored.
pub struct Key<T> {
    name: &'static str,
    owner: Owner,
    value: PhantomData<fn() -> T>,
}

impl<T> Clone for Key<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Key<T> {}

impl<T> Key<T> {
    pub const fn device(name: &'static str) -> Self {
        Self {
            name,
            owner: Owner::Device,
            value: PhantomData,
        }
    }

    /// A key that each player has their own of. It means the current player's.
    pub const fn player(name: &'static str) -> Self {
        Self {
            name,
            owner: Owner::CurrentPlayer,
            value: PhantomData,
        }
    }

    /// The same key of another player.
    pub fn of(self, player: u32) -> Self {
        Self {
            owner: Owner::Player(player),
            ..self
        }
    }

    /// The key in localStorage.
    pub fn path(self) -> String {
        path(self.name, self.owner)
    }
}

impl<T: Serialize + DeserializeOwned + Default + PartialEq + Send + Sync + 'static> Key<T> {
    /// The value now.
    pub fn read(self) -> T {
        load(&self.path()).0
    }

    /// The value, following every change from this tab or another.
    pub fn watch(self) -> Memo<T> {
        let text = watch_text(self.name, self.owner);
        Memo::new(move |_| {
            // Reading is what subscribes: a memo that is only tracked never runs.
            text.with(|_| self.read())
        })
    }

    /// Changes the value. If that can't be stored, play goes on from memory and a notice says so.
    pub fn update<R>(self, change: impl FnOnce(&mut T) -> R) -> R {
        let (result, write) = self.prepare(change);
        write.store_or_hold();
        result
    }

    /// Changes the value only if that can be stored: for work that a player would hate to lose.
    pub fn try_update<R>(self, change: impl FnOnce(&mut T) -> R) -> Result<R, SaveError> {
        let (result, write) = self.prepare(change);
        write.store().map(|()| result)
    }

    /// Reads again just before the change, so that another tab's work is never overwritten.
    fn prepare<R>(self, change: impl FnOnce(&mut T) -> R) -> (R, Write) {
        let path = self.path();
        let (mut value, obstacle) = load(&path);
        let result = change(&mut value);
        let text = saved::write(&value);
        (
            result,
            Write {
                path,
                text,
                obstacle,
            },
        )
    }
}

struct Write {
    path: String,
    text: String,
    obstacle: Option<SaveError>,
}

impl Write {
    fn store(&self) -> Result<(), SaveError> {
        if let Some(obstacle) = self.obstacle {
            return Err(obstacle);
        }
        storage::set(&self.path, &self.text).map_err(|_| SaveError::Full)?;
        refresh();
        Ok(())
    }

    fn store_or_hold(&self) {
        if let Err(error) = self.store() {
            storage::hold(&self.path, &self.text);
            trouble::report(error.into());
            refresh();
        }
    }
}

fn path(name: &str, owner: Owner) -> String {
    match owner {
        Owner::Device => saved::key::of_device(name),
        Owner::CurrentPlayer => path(name, Owner::Player(PLAYERS.read().current().id())),
        Owner::Player(id) => saved::key::of_player(id, name),
    }
}

/// Comparing text first spares parsing the values that did not change.
fn watch_text(name: &'static str, owner: Owner) -> Memo<Option<String>> {
    Memo::new(move |_| {
        track_everything();
        storage::get(&path(name, owner))
    })
}

/// The value at `path`, and the reason if what is stored there must not be overwritten.
fn load<T: DeserializeOwned + Default>(path: &str) -> (T, Option<SaveError>) {
    let (mut value, mut obstacle) = (None, None);
    if let Some(text) = storage::get_stored(path) {
        match saved::read(&text) {
            Ok(stored) => value = Some(stored),
            Err(error) => obstacle = protect(path, &text, error),
        }
    }
    let held = storage::get_held(path).and_then(|text| saved::read(&text).ok());
    (held.or(value).unwrap_or_default(), obstacle)
}

fn protect(path: &str, text: &str, error: ReadError) -> Option<SaveError> {
    if error == ReadError::Newer {
        trouble::report(Trouble::Newer);
        return Some(SaveError::Newer);
    }
    trouble::set_aside(path, text)
        .err()
        .map(|_| SaveError::Full)
}
