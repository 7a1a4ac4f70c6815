//! What will be saved, and every row that will not.

use std::sync::Arc;

use hangman_core::lists::{LeftOut, Reading};
use hangman_core::{Entry, Language};
use leptos::prelude::*;

use super::draft::Draft;
use super::reading_choices::ReadingChoices;
use super::streamed::Streamed;
use crate::text::list_reading as text;

#[component]
pub fn Preview(draft: Draft) -> impl IntoView {
    view! {
        <section class="card preview">
            <h2>"Preview"</h2>
            <Show
                when=move || !draft.text.read().trim().is_empty()
                fallback=|| view! { <p class="empty">"Your words will show here, just as they will be saved."</p> }
            >
                <ReadingChoices draft />
                {move || draft.reading.get().ok().map(rows)}
            </Show>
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
        .map(|&note| view! { <p class="notice">{text::note(note)}</p> })
        .collect_view();
    let for_left_out = Arc::clone(&reading);
    view! {
        {notes}
        {(left_out > 0).then(|| view! {
            <Streamed
                heading="Left out"
                class="left-out"
                count=left_out
                row=Callback::new(move |at: usize| left_out_row(&for_left_out.left_out[at], language))
            />
        })}
        {(entries > 0).then(|| view! {
            <Streamed
                heading="To be saved"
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
            <span>{clue.clone()}</span>
        </li>
    }
    .into_any()
}

fn left_out_row(row: &LeftOut, language: Language) -> AnyView {
    view! {
        <li data-left-out=row.line>
            <strong>{format!("Line {}: ", row.line)}</strong>
            <span>{format!("{} {}", text::quoted(&row.text), text::reason(row.reason, language))}</span>
        </li>
    }
    .into_any()
}
