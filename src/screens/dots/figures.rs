//! The percentages on the board. They keep a readable size however small its cells are, so the
//! likeliest are placed first, and one that finds no room is left to the Odds card.

use hangman_core::dots::{Odds, Position};
use leptos::ev;
use leptos::html::Div;
use leptos::prelude::*;

use super::drawing::Size;
use super::table::Table;
use crate::browser::listen;
use crate::effect::effect;
use crate::text;

const SMALLEST_FONT_PX: usize = 12;

/// A percentage, and the room that it takes in pixels.
struct Figure {
    text: String,
    at: Position,
    x: f64,
    y: f64,
    width: f64,
}

#[component]
pub fn Figures(table: Table, size: Memo<Size>, odds: Memo<Option<Odds>>) -> impl IntoView {
    let sheet = NodeRef::<Div>::new();
    let measured = RwSignal::new(0);
    let width = Memo::new(move |_| measured.get());

    let measure = move || {
        if let Some(sheet) = sheet.try_get_untracked().flatten() {
            measured.set(sheet.client_width());
        }
    };
    effect(move || {
        _ = (size.get(), table.is_zoomed.get(), table.aim.get());
        request_animation_frame(measure);
    });
    listen(ev::resize, move |_| measure());

    let figures = move || {
        let ruler = Ruler::new(size.get(), f64::from(width.get()));
        let placed = odds.read().as_ref().map(|odds| ruler.arrange(odds));
        let draw = |figure| ruler.draw(figure);
        placed.into_iter().flatten().map(draw).collect_view()
    };
    view! { <div node_ref=sheet class="dots-figures"><svg aria-hidden="true">{figures}</svg></div> }
}

/// A board's measures on the screen, in pixels.
struct Ruler {
    cell: f64,
    width: f64,
    height: f64,
    font: usize,
    line: f64,
}

impl Ruler {
    fn new(size: Size, width: f64) -> Self {
        let cell = width / size.columns as f64;
        let font = (cell as usize / 3).max(SMALLEST_FONT_PX);
        Self {
            cell,
            width,
            height: cell * size.rows as f64,
            font,
            line: font as f64 * 1.25 + 1.0,
        }
    }

    fn centre(&self, index: usize) -> f64 {
        (index as f64 + 0.5) * self.cell
    }

    /// The figures that fit without touching, in reading order.
    fn arrange(&self, odds: &Odds) -> Vec<Figure> {
        let mut placed: Vec<Figure> = Vec::new();
        let (likeliest, _) = text::dots::likeliest_places(odds, text::dots::MOST_PLACES_NAMED);
        for (at, chance) in likeliest {
            let is_clear = |new: &Figure| {
                placed.iter().all(|old| {
                    (old.x - new.x).abs() * 2.0 >= old.width + new.width
                        || (old.y - new.y).abs() >= self.line - 0.5
                })
            };
            let figure = self.choices(at, chance).find(is_clear);
            placed.extend(figure);
        }
        let take = |&(at, _): &(Position, f64)| {
            let index = placed.iter().position(|figure| figure.at == at)?;
            Some(placed.swap_remove(index))
        };
        odds.resting().iter().filter_map(take).collect()
    }

    /// Where a cell's figure could stand, best first.
    fn choices(&self, at: Position, chance: f64) -> impl Iterator<Item = Figure> {
        let text = text::dots::percent(chance);
        // Enough for the widest of the usual fonts, whose percent sign is wider than a digit.
        let width = (text.chars().count() as f64 * 0.7 + 0.6) * self.font as f64;
        let lines_down: &[f64] = match self.cell {
            cell if cell < self.line => &[-1.25, -2.25, -3.25, 1.25, 2.25],
            cell if cell >= width => &[0.0, -1.0, 1.0],
            // Neighbours take turns at the top and the bottom of their cells.
            _ if at.x.is_multiple_of(2) => &[0.5, -0.5, -1.5, 1.5],
            _ => &[-0.5, 0.5, -1.5, 1.5],
        };
        let within =
            |middle: f64, size: f64, room: f64| middle.min(room - size / 2.0).max(size / 2.0);
        let has_room = width <= self.width && self.line <= self.height;
        let lines_down = lines_down.iter().filter(move |_| has_room);
        lines_down.map(move |down| Figure {
            text: text.clone(),
            at,
            x: within(self.centre(at.x), width, self.width),
            y: within(self.centre(at.y) + down * self.line, self.line, self.height),
            width,
        })
    }

    /// A figure that stands outside its cell is tied to it by a line.
    fn draw(&self, Figure { text, at, x, y, .. }: Figure) -> impl IntoView + use<> {
        let (to_x, to_y) = (self.centre(at.x), self.centre(at.y));
        let is_outside = (y - to_y).abs() * 2.0 > self.cell;
        let from_y = y + (to_y - y).signum() * self.line / 2.0;
        let [x, y, from_y, to_x, to_y] = [x, y, from_y, to_x, to_y].map(|px| (px + 0.5) as usize);
        view! {
            <path d=is_outside.then(|| format!("M{x} {from_y}L{to_x} {to_y}")) />
            <text x=x y=y font-size=self.font>{text}</text>
        }
    }
}
