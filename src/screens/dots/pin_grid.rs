//! The editor's board, on which pins are placed by pointer or by keyboard.

use hangman_core::dots::{Board, Cell, Position};
use leptos::ev::{KeyboardEvent, PointerEvent};
use leptos::prelude::*;

use super::drawing::{BoardFrame, Pieces, Size};
use crate::browser::focus::Focus;
use crate::browser::geometry;
use crate::components::{Status, Tone};
use crate::effect::effect;
use crate::text::{self, t};

/// How far Page Up and Page Down go.
const PAGE_ROWS: usize = 10;

#[component]
pub fn PinGrid(
    board: Memo<Board>,
    size: Memo<Size>,
    is_zoomed: RwSignal<bool>,
    status: Status,
    on_set: Callback<(Position, bool)>,
) -> impl IntoView {
    let moved_to = RwSignal::new(Position::default());
    let cursor = Memo::new(move |_| {
        let (at, size) = (moved_to.get(), size.get());
        Position::new(at.x.min(size.columns - 1), at.y.min(size.rows - 1))
    });
    // What a dragged mouse paints: whatever its press made of the first cell.
    let brush = StoredValue::new(None::<bool>);
    let has_pin = move |at| board.read().get(at) == Ok(Cell::Pin);
    let is_following_keys = StoredValue::new(false);

    let put = move |at, is_pin| {
        moved_to.set(at);
        on_set.run((at, is_pin));
        status.say(Tone::Plain, text::dots::pin_changed(at, is_pin));
    };
    let toggle = move |at| {
        let is_pin = !has_pin(at);
        put(at, is_pin);
        is_pin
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
        if let Some(is_pin) = brush.get_value().filter(|_| event.buttons() == 1)
            && let Some(at) = size
                .get()
                .cell_under(&event)
                .filter(|&at| at != cursor.get())
        {
            put(at, is_pin);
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
        let from = cursor.get();
        moved_to.set(Position::new(x, y));
        is_following_keys.set_value(cursor.get() != from);
        request_animation_frame(|| geometry::reveal(".dots-cursor"));
    };

    // Each cell gets a new button, so a screen reader hears a move of the focus and needs no message.
    let button = move |at: Position| {
        let focus = Focus::default();
        if std::mem::take(&mut *is_following_keys.write_value()) {
            effect(move || focus.take());
        }
        view! {
            <button
                node_ref=focus
                class="dots-cell dots-cursor"
                aria-label=t!(dots_pin_label, column = at.x + 1, row = at.y + 1)
                aria-pressed=move || has_pin(at).to_string()
                style=("--x", at.x.to_string())
                style=("--y", at.y.to_string())
                on:keydown=move_cursor
                on:click=move |_| on_set.run((at, !has_pin(at)))
            ></button>
        }
    };
    // As an application, it gets the arrow keys that a screen reader would otherwise keep.
    view! {
        <BoardFrame size is_zoomed>
            <div class="dots-board" role="application" aria-label=t!(dots_grid_label) data-repeats
                on:pointerdown=press on:pointermove=drag on:pointerup=release>
                <Pieces board size kind=Cell::Pin />
                <For each=move || Some(cursor.get()) key=|at| (at.x, at.y) children=button />
            </div>
        </BoardFrame>
    }
}
