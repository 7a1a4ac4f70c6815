//! Dots, the pachinko game: a table to play at, and an editor for own boards.

mod board_file;
mod challenge;
mod controls;
mod draft;
mod drawing;
mod editor;
mod library;
mod odds;
mod pace;
mod picker;
mod pin_grid;
mod play;
mod shelf;
mod source;
mod stage;
mod table;
mod text_view;

use leptos::prelude::*;

use crate::browser::focus::{self, Focus};
use crate::browser::frames;
use crate::components::{Screen, StatusLine};
use crate::text::t;
use challenge::Goal;
use controls::TableControls;
use draft::BoardDraft;
use editor::BoardEditor;
use library::Library;
use odds::OddsCard;
use picker::Picker;
use stage::Stage;
use table::Table;
use text_view::TextView;

#[component]
pub fn Dots() -> impl IntoView {
    let table = Table::new();
    let draft = RwSignal::new(None::<BoardDraft>);

    let on_edit = Callback::new(move |new: BoardDraft| {
        table.is_filling.set(false);
        draft.set(Some(new));
    });
    let on_close = Callback::new(move |()| {
        draft.set(None);
        request_animation_frame(focus::to_heading);
    });

    move || match draft.get() {
        Some(draft) => view! { <BoardEditor table draft on_close /> }.into_any(),
        None => view! { <Playing table on_edit /> }.into_any(),
    }
}

#[component]
fn Playing(table: Table, on_edit: Callback<BoardDraft>) -> impl IntoView {
    let is_running = Memo::new(move |_| table.is_running());
    let odds = Memo::new(move |_| table.odds());
    let picker = Focus::default();

    frames::run_while(is_running, move |elapsed| table.advance(elapsed));

    view! {
        <Screen title=t!(dots_title) class="dots">
            <Picker table focus=picker />
            <Stage table odds />
            <div class="dots-side">
                <StatusLine status=table.status />
                <TableControls table />
                <Goal table />
                <OddsCard table odds />
                <Library table picker on_edit />
                <TextView table />
            </div>
        </Screen>
    }
}
