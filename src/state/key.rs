//! One stored value, with its type.

use std::sync::Arc;

use hangman_core::Players;
use hangman_core::saved::{Format, ReadError, format, key};

use super::slot::{Reader, Slot, Value};
use super::trouble::SaveError;
use crate::browser::storage;

/// It is here because it says whose every player's key is.
pub const PLAYERS: Key<Players> = Key::device(format::PLAYERS);

#[derive(Clone, Copy)]
enum Holder {
    Device,
    CurrentPlayer,
    Player(u32),
}

/// Names a signal that is kept in storage. It holds its default until something is stored.
pub struct Key<T> {
    format: Format<T>,
    holder: Holder,
    fresh: fn() -> T,
}

impl<T> Clone for Key<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Key<T> {}

impl<T: Default + Clone + Send + Sync + 'static> Key<T> {
    pub const fn device(format: Format<T>) -> Self {
        Self {
            format,
            holder: Holder::Device,
            fresh: T::default,
        }
    }

    /// A key that each player has their own of. It means the current player's.
    pub const fn player(format: Format<T>) -> Self {
        Self {
            format,
            holder: Holder::CurrentPlayer,
            fresh: T::default,
        }
    }

    /// The same key, with `fresh` in place of its type's default.
    pub const fn starting_as(self, fresh: fn() -> T) -> Self {
        Self { fresh, ..self }
    }

    /// The same key of another player.
    pub fn of(self, player: u32) -> Self {
        Self {
            holder: Holder::Player(player),
            ..self
        }
    }

    /// The value, for a view, memo or effect, which then follows it and any change of player.
    pub fn read(self) -> Arc<T> {
        typed(self.slot(|| PLAYERS.read()).read())
    }

    /// The value to act on, even if another tab has only just changed it. Nothing follows it.
    pub fn latest(self) -> Arc<T> {
        typed(self.slot(|| PLAYERS.latest()).latest())
    }

    /// Changes the value. If that can't be stored, play goes on from memory and a notice says so.
    pub fn update<R>(self, change: impl FnOnce(&mut T) -> R) -> R {
        let slot = self.slot(|| PLAYERS.latest());
        let (result, value, text) = self.changed(&slot, change);
        slot.store_or_hold(value, text);
        result
    }

    /// Changes the value only if that can be stored: for work that a player would hate to lose.
    pub fn try_update<R>(self, change: impl FnOnce(&mut T) -> R) -> Result<R, SaveError> {
        let slot = self.slot(|| PLAYERS.latest());
        let (result, value, text) = self.changed(&slot, change);
        slot.store(value, text).map(|()| result)
    }

    /// A change works on a copy, so it holds no lock and may read any signal, this one too.
    fn changed<R>(self, slot: &Slot, change: impl FnOnce(&mut T) -> R) -> (R, Value, String) {
        let mut value = T::clone(&typed(slot.latest()));
        let result = change(&mut value);
        let text = self.format.write(&value);
        (result, Arc::new(value), text)
    }

    fn slot(self, players: fn() -> Arc<Players>) -> Slot {
        let name = self.format.name();
        let path = match self.holder {
            Holder::Device => key::of_device(name),
            Holder::CurrentPlayer => key::of_player(players().current().id(), name),
            Holder::Player(id) => key::of_player(id, name),
        };
        Slot::at(path, &|| Box::new(self))
    }
}

impl<T: Default + Send + Sync + 'static> Reader for Key<T> {
    fn parse(&self, text: Option<&str>) -> Result<Value, ReadError> {
        let value = text.map(|text| self.format.read(text)).transpose()?;
        Ok(Arc::new(value.unwrap_or_else(self.fresh)))
    }

    fn sound_part(&self, text: &str) -> Option<String> {
        self.format.salvage(text, &our_keys)
    }
}

fn our_keys() -> Vec<String> {
    storage::keys(key::PREFIX)
}

fn typed<T: Send + Sync + 'static>(value: Value) -> Arc<T> {
    match value.downcast() {
        Ok(value) => value,
        Err(_) => unreachable!("a path has one format"),
    }
}
