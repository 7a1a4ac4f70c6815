//! Making and changing own boards.

use hangman_core::dots::{Board, BoardSource, Cell, Drawing, InvalidBoard, Position, Shelf};
use leptos::ev::{self, SubmitEvent};
use leptos::prelude::*;
use web_sys::Element;

use super::board_file;
use super::drawing::Size;
use super::pin_grid::PinGrid;
use super::shelf::keep_drawing;
use super::table::Table;
use crate::browser::focus::Focus;
use crate::browser::listen;
use crate::components::{Back, Confirm, Screen, Status, StatusLine, Switch, Tone};
use crate::dynamic::When;
use crate::route::Route;
use crate::state::DRAWING;
use crate::text::{self, t};

/// Every change goes straight to the stored drawing, so tabs that have it open draw together.
#[component]
pub fn BoardEditor(table: Table, drawing: Memo<Drawing>, on_close: Callback<()>) -> impl IntoView {
    let name = move || drawing.read().name().to_owned();
    let board = Memo::new(move |_| drawing.read().board());
    let size = Memo::new(move |_| Size::of(&board.read()));
    let is_zoomed = RwSignal::new(false);
    let is_leaving = RwSignal::new(false);
    let has_complaint = StoredValue::new(false);
    let (name_field, text_field) = (Focus::default(), Focus::default());
    let status = Status::default();
    status.say(Tone::Plain, t!(dots_editor_help));

    let complain = move |message: String| {
        has_complaint.set_value(true);
        status.say(Tone::Bad, message);
    };
    // Says whether the change was made. Any complaint so far was about the drawing before it.
    let try_change = move |change: &dyn Fn(&mut Drawing) -> Result<(), InvalidBoard>| {
        let result = DRAWING.update(|drawing| drawing.as_mut().map_or(Ok(()), change));
        match result {
            Err(error) => complain(text::dots::invalid(error)),
            Ok(()) if std::mem::take(&mut *has_complaint.write_value()) => status.clear(),
            Ok(()) => {}
        }
        result.is_ok()
    };
    let change = move |change: &dyn Fn(&mut Drawing)| {
        try_change(&|drawing| {
            change(drawing);
            Ok(())
        });
    };
    let pin_count = move || t!(dots_pin_count, pins = board.read().count(Cell::Pin));
    let resize = move |columns, rows| _ = try_change(&|drawing| drawing.resize(columns, rows));
    let redraw = move |pattern: fn(Board) -> Board| {
        change(&|drawing| drawing.replace(&pattern(drawing.board())));
        status.say(Tone::Plain, pin_count());
    };
    let on_set =
        Callback::new(move |(at, has_pin)| change(&|drawing| drawing.set_pin(at, has_pin)));
    let undo = move |_| {
        let can_undo = drawing.read().can_undo();
        change(&|drawing| _ = drawing.undo());
        let news = match can_undo {
            true => text::sentences(&[t!(dots_undone), pin_count()]),
            false => t!(dots_nothing_to_undo),
        };
        status.say(Tone::Plain, news);
    };
    let read_text = move || {
        // The box also loses the focus when the editor closes.
        let before = board.try_get_untracked()?;
        try_change(&|drawing| drawing.read_text().map(drop)).then_some(())?;
        if board.get_untracked() != before {
            status.say(Tone::Plain, untrack(pin_count));
        }
        Some(())
    };
    let save = move |event: SubmitEvent| {
        event.prevent_default();
        if read_text().is_none() {
            return text_field.take();
        }
        match keep_drawing(&drawing.get()) {
            Ok((name, news)) => {
                table.lay(BoardSource::Own(name), board.get());
                table.status.say(Tone::Good, news);
                on_close.run(());
            }
            Err(message) => {
                complain(message);
                name_field.take();
            }
        }
    };
    let cancel = move || match drawing.with(Drawing::has_changes) {
        true => is_leaving.set(true),
        false => on_close.run(()),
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
                <div class="dots-news">
                    <StatusLine status />
                    <button class="button" aria-disabled=move || (!drawing.read().can_undo()).to_string() on:click=undo>{t!(dots_undo)}</button>
                </div>
                <form id="board-form" on:submit=save>
                    <label class="dots-field">
                        {t!(dots_name)} <input node_ref=name_field type="text" dir="auto" autocomplete="off" maxlength=Shelf::MAX_NAME prop:value=name
                            on:input=move |event| change(&|drawing| drawing.rename(&event_target_value(&event))) />
                    </label>
                    <div class="dots-buttons">
                        <button class="button" type="button" on:click=move |_| cancel()>{t!(cancel)}</button>
                        <button class="button primary">{t!(dots_save_and_play)}</button>
                    </div>
                </form>
                <section class="card">
                    <When is=move || size.get().needs_zoom()>
                        <Switch label=t!(dots_zoom) value=is_zoomed on_change=move |is_on| is_zoomed.set(is_on) />
                    </When>
                    <div class="pair">
                        <button class="button" on:click=move |_| redraw(staggered)>{t!(dots_rows_of_pins)}</button>
                        <button class="button" on:click=move |_| redraw(|board| board.without(Cell::Pin))>{t!(dots_no_pins)}</button>
                        <button class="button" on:click=move |_| board_file::save(&name(), &board.read())>{t!(dots_save_file)}</button>
                    </div>
                    <div class="field">
                        <label for="board-text">{t!(dots_type_board)}</label>
                        <textarea node_ref=text_field id="board-text" class="dots-text" rows="10" wrap="off" spellcheck="false" maxlength=Board::MAX_FILE_BYTES
                            prop:value=move || drawing.read().text()
                            on:input=move |event| change(&|drawing| drawing.type_text(&event_target_value(&event)))
                            on:blur=move |_| _ = read_text()></textarea>
                    </div>
                </section>
            </div>
            <When is=move || is_leaving.get()>
                <Confirm question=t!(dots_discard_question) detail=t!(dots_discard_detail) yes=t!(dots_discard) no=t!(dots_keep_editing) on_answer=leave />
            </When>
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
