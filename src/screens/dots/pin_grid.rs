//! The editor's board, on which pins are placed by pointer or by keyboard.

use hangman_core::dots::{Board, Cell, Position};
use leptos::ev::{KeyboardEvent, PointerEvent};
use leptos::prelude::*;

use super::drawing::{BoardFrame, Pieces, Size};
use crate::browser::geometry;
use crate::components::{Status, Tone};
use crate::text::{self, t};

/// How far Page Up and Page Down go.
const PAGE_ROWS: usize = 10;

#[component]
pub fn PinGrid(
    board: Memo<Board>,
    size: Memo<Size>,
    is_zoomed: RwSignal<bool>,
    status: Status,
    on_set: Callback<(Position, Cell)>,
) -> impl IntoView {
    let moved_to = RwSignal::new(Position::default());
    let cursor = Memo::new(move |_| {
        let (at, size) = (moved_to.get(), size.get());
        Position::new(at.x.min(size.columns - 1), at.y.min(size.rows - 1))
    });
    // What a dragged mouse paints: whatever its press made of the first cell.
    let brush = StoredValue::new(None::<Cell>);
    let has_pin = move |at| board.read().get(at) == Ok(Cell::Pin);

    let put = move |at, cell| {
        moved_to.set(at);
        on_set.run((at, cell));
        status.say(Tone::Plain, text::dots::pin_changed(at, cell == Cell::Pin));
    };
    let toggle = move |at| {
        let cell = if has_pin(at) { Cell::Open } else { Cell::Pin };
        put(at, cell);
        cell
    };
    let press = move |event: PointerEvent| {
        let is_brush = event.pointer_type() == "mouse" && event.button() == 0;
        brush.set_value(
            size.get()
                .cell_under(&event)
                .filter(|_| is_brush)
                .map(toggle),
        );
    };
    let drag = move |event: PointerEvent| {
        if let Some(cell) = brush.get_value().filter(|_| event.buttons() == 1)
            && let Some(at) = size
                .get()
                .cell_under(&event)
                .filter(|&at| at != cursor.get())
        {
            put(at, cell);
        }
    };
    // A finger acts when it lifts, so that it can scroll the board without leaving pins behind.
    let release = move |event: PointerEvent| {
        brush.set_value(None);
        if event.pointer_type() != "mouse"
            && let Some(at) = size.get().cell_under(&event)
        {
            toggle(at);
        }
    };
    let move_cursor = move |event: KeyboardEvent| {
        let Position { x, y } = cursor.get();
        let (x, y) = match event.key().as_str() {
            _ if event.alt_key() || event.ctrl_key() || event.meta_key() => return,
            "ArrowLeft" => (x.saturating_sub(1), y),
            "ArrowRight" => (x + 1, y),
            "ArrowUp" => (x, y.saturating_sub(1)),
            "ArrowDown" => (x, y + 1),
            "PageUp" => (x, y.saturating_sub(PAGE_ROWS)),
            "PageDown" => (x, y + PAGE_ROWS),
            "Home" => (0, y),
            "End" => (size.get().columns - 1, y),
            _ => return,
        };
        event.prevent_default();
        moved_to.set(Position::new(x, y));
        status.say(
            Tone::Plain,
            text::dots::cursor(cursor.get(), has_pin(cursor.get())),
        );
        request_animation_frame(|| geometry::reveal(".dots-cursor"));
    };

    // As an application, it gets the arrow keys that a screen reader would otherwise keep.
    view! {
        <BoardFrame size is_zoomed>
            <div class="dots-board" role="application" aria-label=t!(dots_grid_label)
                on:pointerdown=press on:pointermove=drag on:pointerup=release>
                <Pieces board size kind=Cell::Pin />
                <button
                    class="dots-cell dots-cursor"
                    aria-label=move || t!(dots_pin_label, column = cursor.get().x + 1, row = cursor.get().y + 1)
                    aria-pressed=move || has_pin(cursor.get()).to_string()
                    style=("--x", move || cursor.get().x.to_string())
                    style=("--y", move || cursor.get().y.to_string())
                    on:keydown=move_cursor
                    on:click=move |_| {
                        toggle(cursor.get());
                    }
                ></button>
            </div>
        </BoardFrame>
    }
}
