//! The text as a table, under the controls that made it.

use std::sync::Arc;

use hangman_core::lists::{Fate, Table};
use leptos::prelude::*;

use super::controls::{ColumnChoices, Letters, SeparatorChoice};
use super::draft::ListDraft;
use super::rows::{Layout, Rows};
use crate::browser::focus::Focus;
use crate::components::Switch;
use crate::dynamic::{When, dynamic};
use crate::text::{list_reading, t};

/// In a table with no more rows than this, those to check are easy to find.
const SHORT: usize = 8;

#[component]
pub fn Preview(draft: ListDraft) -> impl IntoView {
    let (table_focus, after_table) = (Focus::default(), Focus::default());
    let wants_filter = RwSignal::new(false);
    let row_count = draft.part(|table| table.rows.len());
    let odd_count = draft.part(|table| odd_rows(table).len());
    let can_filter = Memo::new(move |_| {
        row_count.get() > SHORT && (1..row_count.get()).contains(&odd_count.get())
    });
    let layout = draft.part(|table| Some(Arc::new(Layout::of(table))));
    let is_filtered = Memo::new(move |_| wants_filter.get() && can_filter.get());

    // A tick changes none of this, so the table keeps its place and its focus.
    let rows = move || {
        draft.text.track();
        let (layout, is_filtered) = (layout.get()?, is_filtered.get());
        let table = draft.table.get_untracked().ok()?;
        let places = if is_filtered {
            odd_rows(&table)
        } else {
            Vec::from_iter(0..table.rows.len())
        };
        Some(view! { <Rows draft layout places /> })
    };

    view! {
        <section class="card preview">
            <h2 id="preview">{t!(editor_preview)}</h2>
            <When
                is=move || !draft.text.read().trim().is_empty()
                fallback=|| view! { <p class="empty">{t!(editor_preview_empty)}</p> }
            >
                <div class="reading">
                    <SeparatorChoice draft />
                    <ColumnChoices draft />
                </div>
                <Letters draft table_focus />
                <When is=move || { row_count.get() > 0 }>
                    <When is=can_filter>
                        <Switch
                            label=t!(editor_only_odd)
                            note=Signal::derive(move || Some(list_reading::odd_rows(odd_count.get(), row_count.get())))
                            value=wants_filter
                            on_change=move |is_on| wants_filter.set(is_on)
                        />
                    </When>
                    <button class="button small read-out" type="button" on:click=move |_| after_table.take()>
                        {t!(editor_skip_table)}
                    </button>
                    <div class="list-table" role="group" aria-labelledby="preview" tabindex="0" node_ref=table_focus>
                        {dynamic(rows)}
                    </div>
                    <small tabindex="-1" node_ref=after_table>{t!(editor_ticks_help)}</small>
                </When>
            </When>
        </section>
    }
}

/// The places of the rows that are not simply kept.
fn odd_rows(table: &Table) -> Vec<usize> {
    let places = 0..table.rows.len();
    places
        .filter(|&place| table.rows[place].fate != Fate::Kept)
        .collect()
}
