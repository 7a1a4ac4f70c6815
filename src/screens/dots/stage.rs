//! The board in play: the buttons over it, the targets on it and the dot that falls down it.

use hangman_core::dots::{Board, Cell, Odds, Position};
use leptos::ev::{KeyboardEvent, PointerEvent};
use leptos::prelude::*;

use super::drawing::{BoardFrame, Pieces, Sheet, Size, centre};
use super::figures::Figures;
use super::odds::OddsSheet;
use super::table::Table;
use crate::browser::focus::Focus;
use crate::dynamic::When;
use crate::effect::on_change;
use crate::text::{self, t};

/// A hop shorter than this is over within two frames, so it is not animated.
const SHORTEST_HOP_MS: usize = 40;
const STEPWISE_HOP_MS: usize = 260;
/// The Odds card has the rest.
const MOST_PLACES_SPOKEN: usize = 3;

#[component]
pub fn Stage(table: Table, odds: Memo<Option<Odds>>) -> impl IntoView {
    let size = Memo::new(move |_| Size::of(&table.settled.read()));
    let falling = Memo::new(move |_| table.play.read().game().falling());
    let is_pressed = StoredValue::new(false);

    // A finger can slide across the board to read the odds, and drops the dot when it lifts.
    let aim = move |event: PointerEvent| {
        if let Some(at) = size.get().cell_under(&event) {
            table.aim_at(at.x);
        }
    };
    let press = move |event: PointerEvent| {
        is_pressed.set_value(event.button() == 0 && event.is_primary());
        aim(event);
    };
    let release = move |event: PointerEvent| {
        if let Some(at) = size
            .get()
            .cell_under(&event)
            .filter(|_| is_pressed.get_value())
        {
            table.drop_dot(at.x);
        }
        is_pressed.set_value(false);
    };

    let picture = move || {
        let board = table.settled.read();
        t!(
            dots_picture,
            name = table.name(),
            width = board.width(),
            height = board.height(),
            pins = board.count(Cell::Pin),
            dots = board.count(Cell::Dot)
        )
    };
    let landing = move |at: Position| {
        view! { <i class="dots-cell dots-landing" style=("--x", at.x.to_string()) style=("--y", at.y.to_string())></i> }
    };
    view! {
        <BoardFrame size is_zoomed=table.is_zoomed>
            <DropButtons table size odds />
            <div
                class="dots-board"
                role="img"
                data-repeats
                aria-label=picture
                data-board=move || table.play.read().game().board().text()
                data-falling=move || falling.get().map(|at| format!("{},{}", at.x, at.y))
                on:pointerdown=press
                on:pointermove=aim
                on:pointerup=release
                on:pointerleave=move |_| is_pressed.set_value(false)
            >
                <OddsSheet size odds />
                <Pieces board=table.settled size kind=Cell::Pin />
                <Pieces board=table.settled size kind=Cell::Dot />
                <Targets table size odds />
                <Figures table size odds />
                <FallingDot table size falling />
                <For each=move || table.landing.get() key=|at| (at.x, at.y) children=landing />
            </div>
        </BoardFrame>
    }
}

/// One button a column, with one tab stop between them.
#[component]
fn DropButtons(table: Table, size: Memo<Size>, odds: Memo<Option<Odds>>) -> impl IntoView {
    let buttons: Vec<_> = (0..Board::MAX_SIDE).map(|_| Focus::default()).collect();
    let buttons = StoredValue::new(buttons);
    let button_of = move |column: usize| buttons.with_value(|all| all[column]);
    let focused = RwSignal::new(0);
    let tab_stop = Memo::new(move |_| focused.get().min(size.get().columns - 1));
    let tops = Memo::new(move |_| {
        table
            .settled
            .read()
            .rows()
            .next()
            .unwrap_or_default()
            .to_vec()
    });

    // Set on focus alone: odds that changed with each landing would be read over its news.
    let description = RwSignal::new(String::new());

    let describe = move |column: usize| {
        description.set(match &*odds.read() {
            Some(odds) => text::dots::odds(column, odds, &table.targets.read(), MOST_PLACES_SPOKEN),
            None if table.is_filling.get() => String::new(),
            None => t!(dots_blocked, column = column + 1),
        });
    };
    let move_focus = move |event: KeyboardEvent| {
        let (from, columns) = (tab_stop.get(), size.get().columns);
        let to = match event.key().as_str() {
            _ if event.alt_key() || event.ctrl_key() || event.meta_key() => return,
            "ArrowLeft" => (from + columns - 1) % columns,
            "ArrowRight" => (from + 1) % columns,
            "Home" => 0,
            "End" => columns - 1,
            "ArrowDown" => {
                event.prevent_default();
                return if table.play.read().game().falling().is_some() {
                    table.step()
                } else {
                    table.drop_dot(from)
                };
            }
            _ => return,
        };
        event.prevent_default();
        button_of(to).take();
    };

    on_change(
        move || _ = table.settled.read(),
        move || description.set(String::new()),
    );

    let button = move |column: usize| {
        let is_aimed = Memo::new(move |_| table.aim.get() == Some(column));
        view! {
            <button
                node_ref=button_of(column)
                aria-label=t!(dots_drop_in, column = column + 1)
                tabindex=move || if tab_stop.get() == column { "0" } else { "-1" }
                class:aimed=is_aimed
                class:blocked=move || tops.read().get(column) != Some(&Cell::Open)
                on:pointerenter=move |_| table.aim_at(column)
                on:focus=move |_| {
                    focused.set(column);
                    table.aim_at(column);
                    untrack(|| describe(column));
                }
                on:click=move |_| table.drop_dot(column)
            >
                <span>{text::number(column + 1)}</span>
            </button>
        }
    };
    view! {
        <div class="dots-drops" role="toolbar" aria-label=t!(dots_columns) data-repeats on:keydown=move_focus>
            <For each=move || 0..size.get().columns key=|column| *column children=button />
        </div>
        <span id="dots-column-odds" class="spoken" aria-live="polite">{description}</span>
    }
}

#[component]
fn Targets(table: Table, size: Memo<Size>, odds: Memo<Option<Odds>>) -> impl IntoView {
    let target = move |&at: &Position| {
        let is_hit = move || table.settled.read().get(at) == Ok(Cell::Dot);
        // The star makes way for the figure that the odds write in its cell.
        let has_chance = move || {
            odds.read()
                .as_ref()
                .is_some_and(|odds| odds.of_resting_at(at) > 0.0)
        };
        view! {
            <g class:hit=is_hit class:chanced=has_chance transform=format!("translate({} {})", centre(at.x), centre(at.y))>
                <circle r="8.6" />
                <path d="M0-5.5 1.6-2 5.3-1.6 2.6 1 3.3 4.6 0 2.8-3.3 4.6-2.6 1-5.3-1.6-1.6-2z" />
            </g>
        }
    };
    view! {
        <Sheet size class="dots-targets">
            {move || table.targets.read().iter().map(target).collect_view()}
        </Sheet>
    }
}

/// The dot sits in its cell, and CSS plays the hop that brought it there.
#[component]
fn FallingDot(table: Table, size: Memo<Size>, falling: Memo<Option<Position>>) -> impl IntoView {
    let hop = Memo::new(move |last: Option<&Option<(Position, i8)>>| {
        let to = falling.get()?;
        let from = last.copied().flatten().map(|(from, _)| from);
        let from = from.filter(|from| from.y + 1 == to.y);
        Some((to, from.map_or(0, |from| sideways(from.x, to.x))))
    });
    let hop_ms = Memo::new(move |_| {
        if table.is_stepwise.get() && !table.is_filling.get() {
            STEPWISE_HOP_MS
        } else {
            table.pace.get().step_ms(size.get().rows) as usize
        }
    });
    let at = move || falling.get().unwrap_or_default();
    let side = move || hop.get().map_or(0, |(_, side)| side);
    let is_animated = move || hop_ms.get() >= SHORTEST_HOP_MS;

    // Two drawings take turns, row by row, because showing one starts its animation afresh.
    view! {
        <When is=move || falling.get().is_some()>
            <div
                class="dots-cell dots-falling"
                class:animated=is_animated
                class:bounced=move || is_animated() && side() != 0
                class:odd=move || is_animated() && at().y % 2 == 1
                style=("--x", move || at().x.to_string())
                style=("--y", move || at().y.to_string())
                style=("--side", move || side().to_string())
                style=("--hop", move || format!("{}ms", hop_ms.get()))
            >
                <i></i>
                <i></i>
            </div>
        </When>
    }
}

/// -1 for a hop to the left and 1 for one to the right, also when it wraps round an edge.
fn sideways(from: usize, to: usize) -> i8 {
    let side = to.cmp(&from) as i8;
    if from.abs_diff(to) > 1 { -side } else { side }
}
