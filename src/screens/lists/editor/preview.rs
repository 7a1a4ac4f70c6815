//! What will be saved, and every row that will not.

use std::sync::Arc;

use hangman_core::lists::{LeftOut, Reading};
use hangman_core::{Entry, Language};
use leptos::prelude::*;

use super::draft::ListDraft;
use super::reading_choices::ReadingChoices;
use super::streamed::Streamed;
use crate::dynamic::{When, dynamic};
use crate::text::{list_reading, t};

#[component]
pub fn Preview(draft: ListDraft) -> impl IntoView {
    view! {
        <section class="card preview">
            <h2>{t!(editor_preview)}</h2>
            <When
                is=move || !draft.text.read().trim().is_empty()
                fallback=|| view! { <p class="empty">{t!(editor_preview_empty)}</p> }
            >
                <ReadingChoices draft />
                {dynamic(move || draft.reading.get().ok().map(rows))}
            </When>
        </section>
    }
}

fn rows(reading: Arc<Reading>) -> impl IntoView {
    let (entries, left_out, language) = (
        reading.entries.len(),
        reading.left_out.len(),
        reading.language,
    );
    let notes = reading
        .notes
        .iter()
        .map(|&note| view! { <p class="notice">{list_reading::note(note)}</p> })
        .collect_view();
    let for_left_out = Arc::clone(&reading);
    view! {
        {notes}
        {(left_out > 0).then(|| view! {
            <Streamed
                heading=t!(editor_left_out, count = left_out)
                class="left-out"
                count=left_out
                row=Callback::new(move |at: usize| left_out_row(&for_left_out.left_out[at], language))
            />
        })}
        {(entries > 0).then(|| view! {
            <Streamed
                heading=t!(editor_to_be_saved, count = entries)
                class="entries"
                count=entries
                row=Callback::new(move |at: usize| entry_row(&reading.entries[at], language))
            />
        })}
    }
}

fn entry_row(entry: &Entry, language: Language) -> AnyView {
    let (word, clue) = (
        entry.word().to_owned(),
        entry.clue().unwrap_or_default().to_owned(),
    );
    view! {
        <li data-entry=word.clone() data-clue=clue.clone()>
            <strong translate="no" lang=language.slug()>{word.clone()}</strong>
            <span dir="auto">{clue.clone()}</span>
        </li>
    }
    .into_any()
}

fn left_out_row(row: &LeftOut, language: Language) -> AnyView {
    view! {
        <li data-left-out=row.line>
            <strong>{t!(editor_row_line, line = row.line)} " "</strong>
            <span>{list_reading::left_out(row, language)}</span>
        </li>
    }
    .into_any()
}
