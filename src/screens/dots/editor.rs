//! Making and changing own boards.

use hangman_core::dots::{Board, Cell, Position, Shelf, ShortRows};
use leptos::ev::{self, SubmitEvent};
use leptos::prelude::*;
use web_sys::Element;

use super::board_file;
use super::draft::BoardDraft;
use super::drawing::Size;
use super::pin_grid::PinGrid;
use super::shelf::keep_board;
use super::source::BoardSource;
use super::table::Table;
use crate::browser::focus::Focus;
use crate::browser::listen;
use crate::components::{Back, Confirm, Screen, Status, StatusLine, Switch, Tone};
use crate::route::Route;
use crate::text::{self, t};

#[component]
pub fn BoardEditor(table: Table, draft: BoardDraft, on_close: Callback<()>) -> impl IntoView {
    let name = RwSignal::new(draft.name.clone());
    let wanted = RwSignal::new(Size::of(&draft.board));
    // Pins outside the wanted size stay here, so shrinking the board by mistake loses none.
    let pins = RwSignal::new(draft.board.clone());
    let board = Memo::new(move |_| {
        let Size { columns, rows } = wanted.get();
        pins.read()
            .resized(columns, rows)
            .unwrap_or_else(|_| pins.get())
    });
    let size = Memo::new(move |_| wanted.get());
    let draft = StoredValue::new(draft);
    let is_zoomed = RwSignal::new(false);
    let is_leaving = RwSignal::new(false);
    let text_fault = RwSignal::new(None);
    let (name_field, text_field) = (Focus::default(), Focus::default());
    let status = Status::default();
    status.say(Tone::Plain, t!(dots_editor_help));

    let resize = move |columns: usize, rows: usize| {
        let held = Size::of(&pins.read());
        let grown = Board::new(columns, rows).and_then(|_| {
            pins.read()
                .resized(columns.max(held.columns), rows.max(held.rows))
        });
        match grown {
            Ok(grown) => {
                pins.set(grown);
                wanted.set(Size { columns, rows });
                status.clear();
            }
            Err(error) => status.say(Tone::Bad, text::dots::invalid(error)),
        }
    };
    let replace = move |new: Board| {
        text_fault.set(None);
        status.say(Tone::Plain, t!(dots_pin_count, pins = new.count(Cell::Pin)));
        wanted.set(Size::of(&new));
        pins.set(new);
    };
    let on_set = Callback::new(move |(at, cell)| {
        text_fault.set(None);
        let _ = pins.write().set(at, cell);
    });
    let read_text =
        move |event| match Board::read(event_target_value(&event).as_bytes(), ShortRows::Pad) {
            Ok(read) => replace(read.without(Cell::Dot)),
            Err(error) => {
                text_fault.set(Some(error));
                status.say(Tone::Bad, text::dots::invalid(error));
            }
        };
    let save = move |event: SubmitEvent| {
        event.prevent_default();
        if let Some(error) = text_fault.get() {
            status.say(Tone::Bad, text::dots::invalid(error));
            return text_field.take();
        }
        let (name, replacing) = (name.read().trim().to_owned(), draft.get_value().replacing);
        match keep_board(&name, &board.get(), replacing.as_deref()) {
            Ok(()) => {
                table.lay(BoardSource::Own(name.clone()), board.get());
                table.status.say(Tone::Good, t!(dots_kept, name));
                on_close.run(());
            }
            Err(message) => {
                status.say(Tone::Bad, message);
                name_field.take();
            }
        }
    };
    let cancel = move || {
        if board.get() == draft.get_value().board && text_fault.read().is_none() {
            on_close.run(())
        } else {
            is_leaving.set(true)
        }
    };
    let leave = move |is_sure: bool| {
        is_leaving.set(false);
        if is_sure {
            on_close.run(());
        }
    };

    // The editor has no address of its own, so its back link is another Cancel.
    listen(ev::click, move |event| {
        if event_target::<Element>(&event)
            .class_list()
            .contains("back")
        {
            event.prevent_default();
            cancel();
        }
    });

    view! {
        <Screen title=t!(dots_editor_title) back=Back(Route::Dots, t!(dots_title)) class="dots dots-editor">
            <div class="dots-picker">
                <Side label=t!(dots_width) value=Signal::derive(move || size.get().columns) on_change=move |columns| resize(columns, size.get().rows) />
                <Side label=t!(dots_height) value=Signal::derive(move || size.get().rows) on_change=move |rows| resize(size.get().columns, rows) />
            </div>
            <PinGrid board size is_zoomed status on_set />
            <div class="dots-side">
                <StatusLine status />
                <form id="board-form" on:submit=save>
                    <label class="dots-field">
                        {t!(dots_name)} <input node_ref=name_field type="text" autocomplete="off" maxlength=Shelf::MAX_NAME bind:value=name />
                    </label>
                    <div class="dots-buttons">
                        <button class="button" type="button" on:click=move |_| cancel()>{t!(cancel)}</button>
                        <button class="button primary">{t!(dots_save_and_play)}</button>
                    </div>
                </form>
                <section class="card">
                    <Show when=move || size.get().needs_zoom()>
                        <Switch label=t!(dots_zoom) value=is_zoomed on_change=move |is_on| is_zoomed.set(is_on) />
                    </Show>
                    <div class="pair">
                        <button class="button" on:click=move |_| replace(staggered(board.get()))>{t!(dots_rows_of_pins)}</button>
                        <button class="button" on:click=move |_| replace(board.get().without(Cell::Pin))>{t!(dots_no_pins)}</button>
                        <button class="button" on:click=move |_| board_file::save(&name.read(), &board.read())>{t!(dots_save_file)}</button>
                    </div>
                    <div class="field">
                        <label for="board-text">{t!(dots_type_board)}</label>
                        <textarea node_ref=text_field id="board-text" class="dots-text" rows="10" wrap="off" spellcheck="false" prop:value=move || board.read().text() on:change=read_text></textarea>
                    </div>
                </section>
            </div>
            <Show when=move || is_leaving.get()>
                <Confirm question=t!(dots_discard_question) detail=t!(dots_discard_detail) yes=t!(dots_discard) no=t!(dots_keep_editing) on_answer=leave />
            </Show>
        </Screen>
    }
}

/// A box for a width or a height. Anything that is no whole number is reported as 0.
#[component]
fn Side(
    label: String,
    value: Signal<usize>,
    #[prop(into)] on_change: Callback<usize>,
) -> impl IntoView {
    view! {
        <label class="dots-field">
            {label}
            <input
                type="number"
                form="board-form"
                required
                min="1"
                max=Board::MAX_SIDE
                prop:value=move || value.get().to_string()
                on:input=move |event| on_change.run(event_target_value(&event).parse().unwrap_or(0))
            />
        </label>
    }
}

/// `board` with pins added in offset rows, above two clear rows for the dots to gather in.
fn staggered(mut board: Board) -> Board {
    for y in (1..board.height().saturating_sub(2)).step_by(2) {
        for x in ((y / 2 + 1) % 2..board.width()).step_by(2) {
            let _ = board.set(Position::new(x, y), Cell::Pin);
        }
    }
    board
}
