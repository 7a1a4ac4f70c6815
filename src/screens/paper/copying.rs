//! Look, cover, write, check.

use hangman_core::Entry;
use leptos::prelude::*;

use super::page::{Job, Printout};
use crate::text::t;

const TRIES: usize = 3;

pub fn sheet(job: Job) -> Printout {
    let row = |entry: &Entry| {
        let blanks = (0..TRIES).map(|_| view! { <td></td> }).collect_view();
        view! { <tr><th scope="row">{job.word(entry.word())}</th>{blanks}</tr> }
    };
    let tries =
        (1..=TRIES).map(|number| view! { <th scope="col">{t!(paper_copy_try, number)}</th> });
    let table = view! {
        <table class="copying">
            <thead><tr><th scope="col">{t!(paper_copy_look)}</th>{tries.collect_view()}</tr></thead>
            <tbody>{job.entries.iter().map(row).collect_view()}</tbody>
        </table>
    };
    Printout::of(vec![job.page(
        String::new(),
        t!(paper_copy_help),
        false,
        table.into_any(),
    )])
}
