//! Erasing a player, or everything.

#[path = "common/helpers.rs"]
mod common;

use common::store::Memory;
use hangman_core::backup::{Store, erase, erase_player};

#[test]
fn erasing_removes_only_what_it_should() {
    let mut store = Memory::default();
    for key in [
        "hangman",
        "hangman:p1:record",
        "hangman:p12:record",
        "hangman:words",
        "other:words",
    ] {
        store.set(key, "x").unwrap();
    }
    erase_player(&mut store, 1);
    assert_eq!(
        store.keys(),
        [
            "hangman",
            "hangman:p12:record",
            "hangman:words",
            "other:words"
        ]
    );
    erase(&mut store);
    assert_eq!(store.keys(), ["hangman", "other:words"]);
}
