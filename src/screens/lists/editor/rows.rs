//! The table's rows. The first show at once, and the rest are added between frames.

use std::sync::Arc;
use std::time::Duration;

use hangman_core::Alphabet;
use hangman_core::lists::{Columns, Fate, Reason, Row, Separator, Table};
use leptos::ev::Event;
use leptos::prelude::*;
use web_sys::HtmlInputElement;

use super::draft::ListDraft;
use crate::effect::effect;
use crate::text::{list_reading, t};

/// More than a screenful, and few enough to build well within a frame or two.
const BLOCK: usize = 50;
/// So many of the columns that are not used are shown. The pickers offer them all.
const MOST_UNUSED: usize = 10;
/// The name of the box that joins a wrapped row to the one above.
const JOIN: &str = "join";

/// What every row is drawn by.
#[derive(PartialEq)]
pub struct Layout {
    separator: Separator,
    chosen: Columns,
    /// The title and the header's name of the words' column, the clues' if there are any, and the unused.
    headings: Vec<(String, String)>,
    has_clues: bool,
    unused: Vec<usize>,
    alphabet: Alphabet,
    is_unsuited: bool,
    counts_items: bool,
}

impl Layout {
    pub fn of(table: &Table) -> Self {
        let Columns { word, clue } = table.chosen;
        let is_unused = |&place: &usize| {
            place != word && Some(place) != clue && !table.columns[place].example.is_empty()
        };
        let unused: Vec<usize> = (0..table.columns.len())
            .filter(is_unused)
            .take(MOST_UNUSED)
            .collect();
        let has_clues = table
            .rows
            .iter()
            .any(|row| !row.clue.is_empty() && !is_one_piece(row));
        let name = |place: Option<usize>| {
            place
                .and_then(|place| table.columns.get(place))
                .map(|column| list_reading::excerpt(&column.name))
                .unwrap_or_default()
        };
        let mut headings = vec![(t!(editor_word), name(Some(word)))];
        headings.extend(has_clues.then(|| (t!(editor_clue), name(clue))));
        headings.extend(
            unused
                .iter()
                .map(|&place| (t!(editor_unused), name(Some(place)))),
        );
        Self {
            separator: table.separator.clone(),
            chosen: table.chosen,
            headings,
            has_clues,
            unused,
            alphabet: table.alphabet.clone(),
            is_unsuited: table.suggestion.is_unsuited,
            counts_items: table.counts_items(),
        }
    }
}

/// `places` are those of the rows to show.
#[component]
pub fn Rows(draft: ListDraft, layout: Arc<Layout>, places: Vec<usize>) -> impl IntoView {
    let count = places.len();
    let blocks = RwSignal::new(1);
    let heading = |(title, name): &(String, String)| view! { <th scope="col">{title.clone()} " " <small dir="auto">{name.clone()}</small></th> };
    let headings = layout.headings.iter().map(heading).collect_view();
    let class = if layout.has_clues { "with-clues" } else { "" };
    let unused = layout.unused.len().to_string();

    let block = move |block: usize| {
        let places = places[block * BLOCK..count.min((block + 1) * BLOCK)].to_vec();
        let rows = Memo::new(move |_| {
            let table = draft.table.read();
            let row = |&place: &usize| Some((place, table.as_ref().ok()?.rows.get(place)?.clone()));
            Vec::from_iter(places.iter().filter_map(row))
        });
        let layout = Arc::clone(&layout);
        // Leptos mends these rows in place, so a box that is ticked keeps the focus.
        view! { <tbody>{move || rows.read().iter().map(|(place, row)| row_view(*place, row, &layout)).collect_view()}</tbody> }
    };
    let tick = move |event: Event| {
        let input: HtmlInputElement = event_target(&event);
        if let (Ok(table), Ok(place)) = (draft.table.get(), input.value().parse::<usize>())
            && let Some(row) = table.rows.get(place)
        {
            let controls = &mut draft.whole.write().controls;
            match input.name() == JOIN {
                true => controls.join(row, input.checked()),
                false => controls.tick(row, input.checked()),
            }
        }
    };

    effect(move || {
        if blocks.get() * BLOCK < count {
            let add_block = move || _ = blocks.try_update(|blocks| *blocks += 1);
            if let Ok(timer) = set_timeout_with_handle(add_block, Duration::ZERO) {
                on_cleanup(move || timer.clear());
            }
        }
    });

    view! {
        <table class=class style:--unused=unused on:change=tick>
            <thead>
                <tr><th scope="col"><span class="spoken">{t!(editor_use)}</span></th>{headings}</tr>
            </thead>
            <For each=move || 0..blocks.get() key=|&block| block children=block />
        </table>
    }
}

/// Whether a row is shown as it was written, since it is not a word and a clue.
fn is_one_piece(row: &Row) -> bool {
    match row.fate {
        Fate::Title | Fate::Joined | Fate::LeftOut(Reason::Heading | Reason::Note) => true,
        Fate::LeftOut(_) => row.is_wrapped,
        _ => false,
    }
}

fn row_view(place: usize, row: &Row, layout: &Layout) -> impl IntoView + use<> {
    let is_kept = row.is_kept();
    let is_unplayable = matches!(
        row.fate,
        Fate::LeftOut(Reason::Entry(_) | Reason::Repeat(_) | Reason::NoWord)
    );
    let class = match row.fate {
        Fate::Kept => "",
        Fate::Doubtful(_) => "doubtful",
        _ if is_unplayable && !layout.is_unsuited => "out unplayable",
        _ => "out",
    };
    view! {
        <tr
            class=class
            data-entry=is_kept.then(|| row.word.clone())
            data-clue=is_kept.then(|| row.clue.clone())
            data-left-out=matches!(row.fate, Fate::LeftOut(_)).then_some(row.line)
        >
            <td>
                <label>
                    <input
                        type="checkbox"
                        value=place
                        aria-label=t!(editor_use_row, row = place + 1)
                        disabled=is_unplayable
                        prop:checked=is_kept
                    />
                </label>
            </td>
            {cells(place, row, layout, is_unplayable)}
        </tr>
    }
}

fn cells(place: usize, row: &Row, layout: &Layout, is_unplayable: bool) -> Vec<AnyView> {
    let cell = |class: &'static str, text: &str| {
        view! { <td class=class dir="auto">{text.to_owned()}</td> }.into_any()
    };
    let mut cells = Vec::new();
    if is_one_piece(row) {
        cells.push(cell("whole", &list_reading::excerpt(&row.text)));
    } else {
        let word = if is_unplayable {
            list_reading::excerpt(&row.word)
        } else {
            row.word.clone()
        };
        let lang = layout.alphabet.tag().to_owned();
        cells.push(
            view! { <th scope="row" dir="auto" translate="no" lang=lang>{word}</th> }.into_any(),
        );
        cells.extend(
            layout
                .has_clues
                .then(|| cell("", &list_reading::clue_excerpt(&row.clue))),
        );
        let unused = layout
            .unused
            .iter()
            .map(|&place| row.cells.get(place).map_or("", String::as_str));
        cells.extend(unused.map(|text| cell("unused", &list_reading::excerpt(text))));
    }
    // One notice speaks for all the words of a script that can't be played.
    if row.fate != Fate::Kept && !(is_unplayable && layout.is_unsuited) {
        let remark = list_reading::remark(row, &layout.alphabet, layout.counts_items);
        let join = row.is_wrapped.then(|| join_box(place, row));
        cells.push(view! { <td class="remark"><span>{remark}</span>{join}</td> }.into_any());
    }
    cells
}

fn join_box(place: usize, row: &Row) -> impl IntoView + use<> {
    view! {
        <label>
            <input type="checkbox" name=JOIN value=place prop:checked={row.fate == Fate::Joined} />
            {t!(editor_join_row)}
        </label>
    }
}
