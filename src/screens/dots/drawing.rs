//! Boards as SVG.
//!
//! A row of pins or dots is one path of round-capped points, so the largest board takes hundreds
//! of elements, not tens of thousands, and a new dot redraws only its own row.

use hangman_core::dots::{Board, Cell, Position};
use leptos::ev::PointerEvent;
use leptos::prelude::*;

use crate::browser::geometry;

/// The side of a cell in SVG units. `dots.css` gives its stroke widths in the same units.
pub const CELL: usize = 20;
/// Beyond this many cells, shadows and highlights are too small to be worth drawing.
const MOST_DETAILED_CELLS: usize = 1600;
/// Beyond this, the cells of a fitted board are too small for a finger on a phone.
const LONGEST_TAPPABLE_SIDE: usize = 12;

#[derive(Clone, Copy, PartialEq)]
pub struct Size {
    pub columns: usize,
    pub rows: usize,
}

impl Size {
    pub fn of(board: &Board) -> Self {
        Self {
            columns: board.width(),
            rows: board.height(),
        }
    }

    pub fn needs_zoom(self) -> bool {
        self.columns.max(self.rows) > LONGEST_TAPPABLE_SIDE
    }

    /// The cell under a pointer that is over a drawing of this size.
    pub fn cell_under(self, event: &PointerEvent) -> Option<Position> {
        let (across, down) = geometry::place_in(".dots-board", event)?;
        let (x, y) = (across * self.columns as f64, down * self.rows as f64);
        Some(Position::new(x as usize, y as usize))
    }
}

/// The middle of a cell along one axis.
pub fn centre(index: usize) -> usize {
    index * CELL + CELL / 2
}

/// A path that puts a point in the middle of each cell.
pub fn points(cells: impl Iterator<Item = Position>) -> String {
    cells
        .map(|at| format!("M{} {}h0", centre(at.x), centre(at.y)))
        .collect()
}

/// The space that a board fits itself into, or scrolls in when zoomed.
#[component]
pub fn BoardFrame(
    size: Memo<Size>,
    is_zoomed: RwSignal<bool>,
    children: Children,
) -> impl IntoView {
    view! {
        <div class="dots-stage">
            <div
                class="dots-frame"
                class:zoomed=move || is_zoomed.get() && size.get().needs_zoom()
                class:dense=move || { size.get().columns * size.get().rows > MOST_DETAILED_CELLS }
                style=("--columns", move || size.get().columns.to_string())
                style=("--rows", move || size.get().rows.to_string())
            >
                {children()}
            </div>
        </div>
    }
}

/// A transparent sheet over the whole board.
#[component]
pub fn Sheet(size: Memo<Size>, class: &'static str, children: Children) -> impl IntoView {
    let view_box = move || {
        format!(
            "0 0 {} {}",
            size.get().columns * CELL,
            size.get().rows * CELL
        )
    };
    view! { <svg class=class viewBox=view_box aria-hidden="true">{children()}</svg> }
}

/// Every cell of one kind.
#[component]
pub fn Pieces(board: Memo<Board>, size: Memo<Size>, kind: Cell) -> impl IntoView {
    let class = if kind == Cell::Pin {
        "dots-pins"
    } else {
        "dots-resting"
    };
    let row = move |y: usize| {
        let columns = Memo::new(move |_| {
            let board = board.read();
            let cells = board.rows().nth(y).unwrap_or_default();
            (0..cells.len())
                .filter(|&x| cells[x] == kind)
                .collect::<Vec<_>>()
        });
        let path = Memo::new(move |_| points(columns.read().iter().map(|&x| Position::new(x, y))));
        view! {
            <path class="shade" d=path />
            <path class="body" d=path />
            <path class="shine" d=path />
        }
    };
    view! {
        <Sheet size class>{move || (0..size.get().rows).map(row).collect_view()}</Sheet>
    }
}
