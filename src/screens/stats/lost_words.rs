//! The words that got away, and practising them.

use hangman_core::lists::Setup;
use hangman_core::{Entry, Language};
use leptos::prelude::*;

use crate::screens::lists;
use crate::text::names;

/// More words than this are folded away.
const SHOWN: usize = 24;

#[component]
pub fn LostWords(words: Vec<(Language, Entry)>) -> impl IntoView {
    // A run has one alphabet, so each language is practised apart.
    let group = |&language: &Language| {
        let entries = words
            .iter()
            .filter(|(each, _)| *each == language)
            .map(|(_, entry)| entry.clone());
        let entries: Vec<Entry> = entries.collect();
        let is_alone = entries.len() == words.len();
        (!entries.is_empty()).then(|| view! { <Group language entries is_alone /> })
    };
    let groups: Vec<_> = Language::ALL.iter().filter_map(group).collect();
    let note = match words.is_empty() {
        true => "None. A word that you lose waits here until you win it.",
        false => "From your recent games. Win a word and it leaves the list.",
    };

    view! {
        <div class="card">
            <h2>"Words lost"</h2>
            <p class="soft">{note}</p>
            {groups}
        </div>
    }
}

#[component]
fn Group(language: Language, entries: Vec<Entry>, is_alone: bool) -> impl IntoView {
    let list = |entries: &[Entry]| {
        let item = |entry: &Entry| view! { <li>{entry.word().to_owned()}</li> };
        view! { <ul class="tags" lang=language.slug() translate="no">{entries.iter().map(item).collect::<Vec<_>>()}</ul> }.into_any()
    };
    let (first, rest) = entries.split_at(entries.len().min(SHOWN));
    let first = list(first);
    let rest = (!rest.is_empty()).then(|| view! {
        <details class="more-tags"><summary>{format!("{} more", rest.len())}</summary>{list(rest)}</details>
    });
    let label = match is_alone {
        true => "Practise these words".into(),
        false => format!("Practise these {} words", names::language(language)),
    };

    let practise = move |_| lists::practise(&entries, language, Setup::default());

    view! {
        {first}
        {rest}
        <div class="row"><button class="button primary" on:click=practise>{label}</button></div>
    }
}
