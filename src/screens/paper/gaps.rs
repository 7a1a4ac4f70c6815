//! Missing letters.

use hangman_core::paper::{Gapped, Piece, missing_letters};
use leptos::prelude::*;

use super::page::{Job, Printout};
use crate::text::t;

/// Words up to this long fit half the width of a page.
const SHORT: usize = 11;

pub fn sheet(mut job: Job) -> Printout {
    let words = missing_letters(job.entries, job.list.alphabet(), &mut job.random);
    let class = if words.iter().all(|word| word.pieces.len() <= SHORT) {
        "gaps paired"
    } else {
        "gaps"
    };
    let page = |is_key| {
        let rows = words
            .iter()
            .map(|word| row(&job, word, is_key))
            .collect_view();
        job.page(
            String::new(),
            t!(paper_gaps_help),
            is_key,
            view! { <ol class=class>{rows}</ol> }.into_any(),
        )
    };
    Printout::of(job.editions().map(page).collect())
}

fn row(job: &Job, word: &Gapped, is_key: bool) -> impl IntoView + use<> {
    let piece = |piece: &Piece| match (piece.is_missing, is_key) {
        (true, false) => {
            view! { <span class="gap"><span class="spoken">{t!(paper_gap)}</span></span> }
                .into_any()
        }
        (is_missing, _) => {
            view! { <span class=if is_missing { "gap" } else { "" }>{piece.text.clone()}</span> }
                .into_any()
        }
    };
    // Letters that join up are hard to read apart, so their key has the whole word too.
    let whole: String = word
        .pieces
        .iter()
        .map(|piece| piece.text.as_str())
        .collect();
    let note = match is_key && job.list.alphabet().is_cursive() {
        true => Some(whole),
        false => word.clue.clone(),
    };
    view! {
        <li>
            <p class="pieces" translate="no" lang=job.list.alphabet().tag().to_owned()>{word.pieces.iter().map(piece).collect_view()}</p>
            {note.map(|note| view! { <small><bdi>{note}</bdi></small> })}
        </li>
    }
}
