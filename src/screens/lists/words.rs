//! A list's words on its page.

use std::sync::Arc;

use hangman_core::Entry;
use hangman_core::lists::List;
use leptos::prelude::*;

use crate::browser::focus::Focus;
use crate::dynamic::{dynamic, when};
use crate::text::t;

/// A week's list shows whole, and a long one does not push its buttons out of reach.
const AT_FIRST: usize = 30;

pub fn of(list: Memo<Arc<List>>) -> impl IntoView {
    let (most, words) = (RwSignal::new(AT_FIRST), Focus::default());
    let count = move || list.read().entries().len();

    let rows = move || {
        let list = list.get();
        let row = |entry: &Entry| {
            view! {
                <li>
                    <b translate="no" lang=list.alphabet().tag().to_owned()>{entry.word().to_owned()}</b>
                    " "
                    <small dir="auto">{entry.clue().unwrap_or_default().to_owned()}</small>
                </li>
            }
        };
        list.entries()
            .iter()
            .take(most.get())
            .map(row)
            .collect_view()
    };
    let show_all = move |_| {
        most.set(usize::MAX);
        words.take();
    };
    let more = move || view! { <button class="button small" on:click=show_all>{t!(list_all_words, count = count())}</button> };

    view! {
        <ol node_ref=words class="list-words" tabindex="-1" aria-label=t!(list_word_count, count = count()) dir=move || list.read().alphabet().direction()>
            {dynamic(rows)}
        </ol>
        {when(move || count() > most.get(), more)}
    }
}
