//! Word searches.

use hangman_core::paper::{Hidden, WordSearch};
use leptos::prelude::*;

use super::page::{Job, Printout};
use crate::browser::intl;
use crate::text::t;

/// The answer key's units.
const CELL: i32 = 100;
/// Of the ring round a word.
const RADIUS: i32 = 38;
/// The radius over the root of two, rounded up.
const DIAGONAL_REACH: i32 = 27;

pub fn sheet(mut job: Job) -> Printout {
    let (puzzles, left_out) = WordSearch::all(job.entries, job.list.alphabet(), &mut job.random);
    let mut printout = Printout::default();
    for is_key in job.editions() {
        for (puzzle, number) in puzzles.iter().zip(1_usize..) {
            let part = (puzzles.len() > 1).then(|| t!(paper_part, number, count = puzzles.len()));
            let help = if puzzle.has_backwards() {
                t!(paper_search_backwards)
            } else {
                t!(paper_search_help)
            };
            printout.pages.push(job.page(
                part.unwrap_or_default(),
                help,
                is_key,
                content(&job, puzzle, is_key),
            ));
        }
    }
    if !left_out.is_empty() {
        let words = intl::series(left_out.into_iter().map(String::from));
        printout.remark = t!(paper_left_out, most = WordSearch::MAX_SIDE, words);
    }
    printout
}

fn content(job: &Job, puzzle: &WordSearch, is_key: bool) -> AnyView {
    let row = |letters: &[char]| {
        let cells = letters
            .iter()
            .map(|letter| view! { <td>{letter.to_string()}</td> });
        view! { <tr>{cells.collect_view()}</tr> }
    };
    let rings = is_key.then(|| {
        let rings = puzzle
            .words
            .iter()
            .map(|word| ring(word, puzzle.side))
            .collect_view();
        view! { <svg aria-hidden="true" viewBox=format!("0 0 {0} {0}", puzzle.side as i32 * CELL)>{rings}</svg> }
    });
    let words = puzzle
        .words
        .iter()
        .map(|hidden| view! { <li>{job.word(&hidden.word)}</li> });
    view! {
        <div class="search" style:--side=puzzle.side.to_string()>
            <table translate="no" aria-label=t!(paper_search_grid)>
                <tbody lang=job.list.alphabet().tag().to_owned()>{puzzle.letters.chunks(puzzle.side).map(row).collect_view()}</tbody>
            </table>
            {rings}
        </div>
        <ul class="to-find">{words.collect_view()}</ul>
    }
    .into_any()
}

/// An outline, which needs no colour and hides no letter. It is drawn in whole numbers, since
/// printing a fraction takes more code than all of this sheet.
fn ring(word: &Hidden, side: usize) -> impl IntoView + use<> {
    let centre = |cell: Option<&usize>| {
        let cell = cell.copied().unwrap_or_default();
        [cell % side, cell / side].map(|place| place as i32 * CELL + CELL / 2)
    };
    let ([x, y], [end_x, end_y]) = (centre(word.cells.first()), centre(word.cells.last()));
    let (along, down) = ((end_x - x).signum(), (end_y - y).signum());
    let reach = if along * down == 0 {
        RADIUS
    } else {
        DIAGONAL_REACH
    };
    let (dx, dy) = (down * reach, -along * reach);
    let turn = |x, y| format!("A{RADIUS} {RADIUS} 0 0 1 {x} {y}");
    let outline = format!(
        "M{} {}L{} {}{}L{} {}{}z",
        x + dx,
        y + dy,
        end_x + dx,
        end_y + dy,
        turn(end_x - dx, end_y - dy),
        x - dx,
        y - dy,
        turn(x + dx, y + dy),
    );
    view! { <path d=outline /> }
}
