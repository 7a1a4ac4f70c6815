//! Any backup file: no panic, and restoring one a second time changes nothing.

#![no_main]

#[allow(dead_code)]
#[path = "../../tests/common/store.rs"]
mod store;

use hangman_core::SeededRandom;
use hangman_core::backup::{Backup, Restore};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Ok(backup) = Backup::parse(data) else {
        return;
    };
    let (mut store, mut random) = (store::Memory::default(), SeededRandom::new(1));
    let Ok(plan) = Restore::plan(&backup, &store, &mut random) else {
        return;
    };
    plan.apply(&mut store).unwrap();

    let (_, unreadable) = Backup::of(&store, backup.made());
    assert!(unreadable.is_empty(), "{unreadable:?}");
    let again = Restore::plan(&backup, &store, &mut random).unwrap();
    assert!(again.changes_nothing(), "{again:?}");
});
