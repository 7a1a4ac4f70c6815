//! Dots, the pachinko game: a table to play at, and an editor for own boards.

mod board_file;
mod challenge;
mod controls;
mod draft;
mod drawing;
mod editor;
mod figures;
mod keeping;
mod library;
mod odds;
mod pace;
mod picker;
mod pin_grid;
mod shelf;
mod stage;
mod table;
mod text_view;

use leptos::prelude::*;

use crate::browser::focus::{self, Focus};
use crate::browser::{frames, shell};
use crate::components::{Screen, Tone, while_some};
use crate::effect::{effect, on_change};
use crate::state::{DRAWING, TABLE};
use crate::text::t;
use challenge::Goal;
use controls::{News, TableControls};
use editor::BoardEditor;
use library::Library;
use odds::OddsCard;
use picker::Picker;
use stage::Stage;
use table::Table;
use text_view::TextView;

#[component]
pub fn Dots() -> impl IntoView {
    let table = Table::new(&TABLE.latest());
    // Opening the editor in one tab leaves another at its table.
    let is_editing = RwSignal::new(DRAWING.latest().is_some());
    let drawing = Memo::new(move |_| is_editing.get().then(|| Option::clone(&DRAWING.read()))?);
    let is_gone = Memo::new(move |_| is_editing.get() && DRAWING.read().is_none());
    let is_busy = Memo::new(move |_| is_editing.get() || table.is_under_way());

    let on_edit = Callback::new(move |()| {
        table.stop_filling();
        is_editing.set(true);
    });
    let close = move || {
        is_editing.set(false);
        request_animation_frame(focus::to_heading);
    };
    let on_close = Callback::new(move |()| {
        close();
        DRAWING.update(|drawing| *drawing = None);
    });

    keeping::keep(table);
    effect(move || shell::mark_playing(is_busy.get()));
    on_cleanup(|| shell::mark_playing(false));
    on_change(
        move || _ = is_gone.get(),
        move || {
            if is_gone.get() {
                close();
                table.status.say(Tone::Plain, t!(dots_closed_elsewhere));
            }
        },
    );

    while_some(
        drawing,
        move |drawing| view! { <BoardEditor table drawing on_close /> }.into_any(),
        move || view! { <Playing table on_edit /> }.into_any(),
    )
}

#[component]
fn Playing(table: Table, on_edit: Callback<()>) -> impl IntoView {
    let odds = Memo::new(move |_| table.odds());
    let picker = Focus::default();

    frames::run_while(table.is_running, move |elapsed| table.advance(elapsed));

    view! {
        <Screen title=t!(dots_title) class="dots">
            <Picker table focus=picker />
            <Stage table odds />
            <div class="dots-side">
                <News table picker />
                <TableControls table />
                <Goal table />
                <OddsCard table odds />
                <Library table picker on_edit />
                <TextView table />
            </div>
        </Screen>
    }
}
