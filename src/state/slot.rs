//! The signal behind each key, kept in step with storage.
//!
//! Text is parsed only when it differs from what this tab last read or wrote.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use hangman_core::saved::ReadError;
use leptos::ev;
use leptos::prelude::*;

use super::followers::Followers;
use super::trouble::{self, SaveError, Trouble};
use crate::browser::{listen, storage};

/// The type is erased so that the page carries this code once, not once a key.
pub type Value = Arc<dyn Any + Send + Sync>;

/// A key's format, without its type.
pub trait Reader {
    /// Reads stored text. With none it gives the default, and can't fail.
    fn parse(&self, text: Option<&str>) -> Result<Value, ReadError>;

    /// The text of what can be saved of a damaged value.
    fn sound_part(&self, text: &str) -> Option<String>;
}

thread_local! {
    static SLOTS: RefCell<Vec<Slot>> = const { RefCell::new(Vec::new()) };
    static ANY_CHANGE: ArcTrigger = ArcTrigger::new();
    static FOLLOWERS_OF_ANY: Followers = Followers::default();
}

#[derive(Clone)]
pub struct Slot(Rc<SlotState>);

struct SlotState {
    path: String,
    reader: Box<dyn Reader>,
    value: ArcRwSignal<Value>,
    followers: Followers,
    /// What storage held when this tab last looked.
    seen: RefCell<Option<String>>,
    /// Why what is stored must not be overwritten.
    obstacle: Cell<Option<SaveError>>,
}

impl Slot {
    /// The slot for a key of localStorage, which is read the first time that it is asked for.
    pub fn at(path: String, reader: &dyn Fn() -> Box<dyn Reader>) -> Self {
        let known =
            SLOTS.with_borrow(|slots| slots.iter().find(|each| each.0.path == path).cloned());
        known.unwrap_or_else(|| {
            let slot = Self(Rc::new(SlotState {
                path,
                reader: reader(),
                value: ArcRwSignal::new(Arc::new(())),
                followers: Followers::default(),
                seen: RefCell::default(),
                obstacle: Cell::default(),
            }));
            slot.replace_if_missing();
            slot.load();
            SLOTS.with_borrow_mut(|slots| slots.push(slot.clone()));
            slot
        })
    }

    pub fn read(&self) -> Value {
        self.0.followers.note(&self.0.value);
        self.0.value.get()
    }

    pub fn latest(&self) -> Value {
        self.catch_up();
        self.0.value.get_untracked()
    }

    pub fn store(&self, value: Value, text: String) -> Result<(), SaveError> {
        self.write(&text)?;
        self.show(value);
        store_held();
        Ok(())
    }

    pub fn store_or_hold(&self, value: Value, text: String) {
        let written = self.write(&text);
        if written.is_err() {
            storage::hold(&self.0.path, &text);
        }
        self.show(value);
        match written {
            Ok(()) => store_held(),
            Err(error) => trouble::report(error.into()),
        }
    }

    fn write(&self, text: &str) -> Result<(), SaveError> {
        // There may be room by now to set a damaged value aside.
        if self.0.obstacle.get() == Some(SaveError::Full) {
            self.load();
        }
        self.0.obstacle.get().map_or(Ok(()), Err)?;
        storage::set(&self.0.path, text).map_err(|_| SaveError::Full)?;
        self.0
            .seen
            .replace((!storage::is_blocked()).then(|| text.to_owned()));
        Ok(())
    }

    fn show(&self, value: Value) {
        self.0.value.set(value);
        ANY_CHANGE.with(Notify::notify);
    }

    /// What another tab stored takes the place of anything held here.
    fn catch_up(&self) {
        if storage::get_stored(&self.0.path) != *self.0.seen.borrow() {
            storage::release(&self.0.path);
            self.load();
        }
    }

    /// The list of players can be made again from their own keys.
    fn replace_if_missing(&self) {
        if storage::get(&self.0.path).is_none()
            && let Some(text) = self.0.reader.sound_part("")
        {
            let _ = storage::set(&self.0.path, &text);
        }
    }

    fn load(&self) {
        let SlotState { path, reader, .. } = &*self.0;
        let (text, held) = (storage::get_stored(path), storage::get_held(path));
        let mut stored = reader.parse(text.as_deref());
        self.0.obstacle.set(match (&stored, &text) {
            (Err(ReadError::Newer), _) => {
                trouble::report(Trouble::Newer);
                Some(SaveError::Newer)
            }
            (Err(_), Some(text)) => {
                let rest = reader.sound_part(text);
                stored = reader.parse(rest.as_deref());
                let moved = trouble::set_aside(path, text, rest.as_deref());
                moved.err().map(|_| SaveError::Full)
            }
            _ => None,
        });
        // Asked again, since damage may just have been moved aside.
        self.0.seen.replace(storage::get_stored(path));
        if let Some(text) = held {
            storage::hold(path, &text);
            stored = reader.parse(Some(&text));
        }
        if let Ok(value) = stored.or_else(|_| reader.parse(None)) {
            self.0.value.set(value);
        }
    }
}

/// Stores what is only held in memory, if there is room by now, and ends the notices that are over.
fn store_held() {
    let (mut is_full, mut is_stuck) = (false, false);
    for slot in &SLOTS.with_borrow(Clone::clone) {
        let held = || storage::get_held(&slot.0.path).filter(|_| !storage::is_blocked());
        if held().is_some() {
            slot.catch_up();
        }
        is_full |= held().is_some_and(|text| slot.write(&text) == Err(SaveError::Full));
        is_stuck |= slot.0.obstacle.get() == Some(SaveError::Full);
    }
    if !is_full {
        trouble::end(Trouble::Full);
    }
    if !is_stuck {
        trouble::end(Trouble::Stuck);
    }
}

/// Whether what is stored under `path` must not be overwritten.
pub fn is_protected(path: &str) -> bool {
    let is_it = |slot: &Slot| slot.0.path == path && slot.0.obstacle.get().is_some();
    SLOTS.with_borrow(|slots| slots.iter().any(is_it))
}

/// Writes over each damaged value that there was no room to set aside, with its sound part.
pub fn overwrite_stuck() {
    for_each_slot(&|slot| {
        let SlotState { path, reader, .. } = &*slot.0;
        slot.catch_up();
        if slot.0.obstacle.get() == Some(SaveError::Full) {
            let held = storage::get_held(path);
            let rest = storage::get_stored(path).and_then(|text| reader.sound_part(&text));
            storage::remove(path);
            if let Some(text) = held.or(rest) {
                // It is stored from there, if it fits.
                storage::hold(path, &text);
            }
            slot.load();
        }
    });
}

fn for_each_slot(visit: &dyn Fn(&Slot)) {
    SLOTS.with_borrow(Clone::clone).iter().for_each(visit);
    store_held();
    ANY_CHANGE.with(Notify::notify);
}

/// Reads everything again, after storage was changed as a whole.
pub fn reload_everything() {
    for_each_slot(&Slot::load);
}

/// Has the calling memo or effect run again after any change to storage.
pub fn track_everything() {
    ANY_CHANGE.with(|change| {
        FOLLOWERS_OF_ANY.with(|followers| followers.note(change));
        change.track();
    });
}

/// Shows what other tabs store, and uses any room that they make.
pub fn follow_storage() {
    listen(ev::storage, |event| {
        // There is no key when storage was cleared.
        let key = event.key();
        for_each_slot(&|slot| {
            if key.as_ref().is_none_or(|key| *key == slot.0.path) {
                slot.catch_up();
            }
        });
    });
    let on = |name: &'static str, handler: fn()| {
        listen(ev::Custom::<ev::Event>::new(name), move |_| handler());
    };
    // A page hears no such events while the browser keeps it frozen for Back.
    let catch_up = || for_each_slot(&Slot::catch_up);
    on("pageshow", catch_up);
    on("hashchange", catch_up);
    // Once it is hidden, it may never run again.
    on("visibilitychange", store_held);
    on("pagehide", store_held);
}
