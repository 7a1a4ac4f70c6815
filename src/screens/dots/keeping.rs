//! Keeping the table in storage. It changes in every frame, so it is stored only when dots start
//! or stop moving, and when the player leaves.

use hangman_core::dots::SavedTable;
use leptos::ev;
use leptos::prelude::*;

use super::table::Table;
use crate::browser::{frames, listen};
use crate::effect::on_change;
use crate::state::TABLE;

/// Stores `table` and follows other tabs, for as long as the calling component lives.
pub fn keep(table: Table) {
    // What this tab last read or wrote. Anything else in storage is another tab's work.
    let known = StoredValue::new(SavedTable::clone(&TABLE.latest()));
    let speed = Memo::new(move |_| table.pace.get().speed());

    let follow = move || {
        let latest = TABLE.latest();
        if *latest != *known.read_value() {
            table.take_over(&latest);
            known.set_value(SavedTable::clone(&latest));
        }
    };
    let store = move || {
        // The screen may have closed since this was asked for.
        let Some(before) = known.try_get_value() else {
            return;
        };
        let now = untrack(|| table.saved());
        if now != before && *TABLE.latest() == before {
            known.set_value(now.clone());
            TABLE.update(|saved| *saved = now);
        }
    };

    on_change(|| _ = TABLE.read(), follow);
    on_change(
        move || {
            if !table.is_running.get() {
                table.track_saved();
                speed.get();
            }
        },
        // Before the first frame of a fall, or after its last.
        move || match table.is_running.get() {
            true => store(),
            false => frames::after_paint(store),
        },
    );
    listen(ev::pagehide, move |_| store());
    listen(ev::visibilitychange, move |_| {
        store();
        table.stop_watching();
    });
    on_cleanup(store);
}
