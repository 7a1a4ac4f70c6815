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

use super::trouble::{self, SaveError, Trouble};
use crate::browser::{listen, storage};

/// The type is erased so that the page carries this code once, not once a key.
pub type Value = Arc<dyn Any + Send + Sync>;
/// Reads stored text. With none it gives the default, and can't fail.
pub type Parse = Box<dyn Fn(Option<&str>) -> Result<Value, ReadError>>;

thread_local! {
    static SLOTS: RefCell<Vec<Slot>> = const { RefCell::new(Vec::new()) };
    static ANY_CHANGE: ArcTrigger = ArcTrigger::new();
}

#[derive(Clone)]
pub struct Slot(Rc<SlotState>);

struct SlotState {
    path: String,
    parse: Parse,
    value: ArcRwSignal<Value>,
    /// What storage held when this tab last looked.
    seen: RefCell<Option<String>>,
    /// Why what is stored must not be overwritten.
    obstacle: Cell<Option<SaveError>>,
}

impl Slot {
    /// The slot for a key of localStorage, which is read the first time that it is asked for.
    pub fn at(path: String, parser: &dyn Fn() -> Parse) -> Self {
        let known =
            SLOTS.with_borrow(|slots| slots.iter().find(|each| each.0.path == path).cloned());
        known.unwrap_or_else(|| {
            let slot = Self(Rc::new(SlotState {
                path,
                parse: parser(),
                value: ArcRwSignal::new(Arc::new(())),
                seen: RefCell::default(),
                obstacle: Cell::default(),
            }));
            slot.load();
            SLOTS.with_borrow_mut(|slots| slots.push(slot.clone()));
            slot
        })
    }

    pub fn read(&self) -> Value {
        self.0.value.get()
    }

    pub fn latest(&self) -> Value {
        self.catch_up();
        self.0.value.get_untracked()
    }

    pub fn store(&self, value: Value, text: String) -> Result<(), SaveError> {
        self.write(&text)?;
        self.show(value);
        Ok(())
    }

    pub fn store_or_hold(&self, value: Value, text: String) {
        if let Err(error) = self.write(&text) {
            storage::hold(&self.0.path, &text);
            trouble::report(error.into());
        }
        self.show(value);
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

    fn load(&self) {
        let SlotState { path, parse, .. } = &*self.0;
        let text = storage::get_stored(path);
        let stored = parse(text.as_deref());
        self.0.obstacle.set(match (&stored, &text) {
            (Err(error), Some(text)) => protect(path, text, *error),
            _ => None,
        });
        // Asked again, since damage may just have been moved aside.
        self.0.seen.replace(storage::get_stored(path));
        let held = storage::get_held(path).map(|text| parse(Some(&text)));
        if let Ok(value) = held.unwrap_or(stored).or_else(|_| parse(None)) {
            self.0.value.set(value);
        }
    }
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

fn for_each_slot(visit: &dyn Fn(&Slot)) {
    SLOTS.with_borrow(Clone::clone).iter().for_each(visit);
    ANY_CHANGE.with(Notify::notify);
}

/// Reads everything again, after storage was changed as a whole.
pub fn reload_everything() {
    for_each_slot(&Slot::load);
}

/// Has the calling memo or effect run again after any change to storage.
pub fn track_everything() {
    ANY_CHANGE.with(Track::track);
}

/// Shows what other tabs store, without writing anything back.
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
    // A page hears no such events while the browser keeps it frozen for Back.
    listen(ev::pageshow, |_| for_each_slot(&Slot::catch_up));
    listen(ev::hashchange, |_| for_each_slot(&Slot::catch_up));
}
