//! Dots, the pachinko game: a table to play at, and an editor for own boards.

mod controls;
mod drawing;
mod editor;
mod library;
mod odds;
mod pace;
mod pin_grid;
mod play;
mod stage;
mod table;

use leptos::prelude::*;

use crate::browser::{frames, shell};
use crate::components::{Screen, StatusLine};
use controls::{Controls, Goal, TextView};
use editor::{Draft, Editor};
use library::{Library, Picker};
use odds::OddsCard;
use stage::Stage;
use table::Table;

#[component]
pub fn Dots() -> impl IntoView {
    let table = Table::new();
    let draft = RwSignal::new(None::<Draft>);

    let on_edit = Callback::new(move |new: Draft| {
        table.is_filling.set(false);
        draft.set(Some(new));
    });
    let on_close = Callback::new(move |()| {
        draft.set(None);
        request_animation_frame(|| shell::focus(".top-bar h1"));
    });

    move || match draft.get() {
        Some(draft) => view! { <Editor table draft on_close /> }.into_any(),
        None => view! { <Playing table on_edit /> }.into_any(),
    }
}

#[component]
fn Playing(table: Table, on_edit: Callback<Draft>) -> impl IntoView {
    let is_running = Memo::new(move |_| table.is_running());
    let odds = Memo::new(move |_| table.odds());

    frames::run_while(is_running, move |elapsed| table.advance(elapsed));

    view! {
        <Screen title="Dots" class="dots">
            <Picker table />
            <Stage table odds />
            <div class="dots-side">
                <StatusLine status=table.status />
                <Controls table />
                <Goal table />
                <OddsCard table odds />
                <Library table on_edit />
                <TextView table />
            </div>
        </Screen>
    }
}
