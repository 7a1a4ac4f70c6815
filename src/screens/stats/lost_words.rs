//! The words that got away, and practising them.

use hangman_core::lists::Setup;
use hangman_core::{Entry, Language};
use leptos::prelude::*;

use crate::components::practise_button;
use crate::state::runs;
use crate::text::{names, t};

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
        (!entries.is_empty()).then(|| view! { <LanguageGroup language entries is_alone /> })
    };
    let groups: Vec<_> = Language::ALL.iter().filter_map(group).collect();
    let note = match words.is_empty() {
        true => t!(stats_lost_none),
        false => t!(stats_lost_help),
    };

    view! {
        <div class="card">
            <h2>{t!(stats_lost_words)}</h2>
            <p class="soft">{note}</p>
            {groups}
        </div>
    }
}

#[component]
fn LanguageGroup(language: Language, entries: Vec<Entry>, is_alone: bool) -> impl IntoView {
    let list = |entries: &[Entry]| {
        let item = |entry: &Entry| view! { <li>{entry.word().to_owned()}</li> };
        view! { <ul class="tags" lang=language.slug() translate="no">{entries.iter().map(item).collect::<Vec<_>>()}</ul> }.into_any()
    };
    let (first, rest) = entries.split_at(entries.len().min(SHOWN));
    let first = list(first);
    let rest = (!rest.is_empty()).then(|| view! {
        <details class="more-tags"><summary>{t!(stats_lost_more, count = rest.len())}</summary>{list(rest)}</details>
    });
    let label = match is_alone {
        true => t!(stats_practise),
        false => t!(
            stats_practise_language,
            language = names::language(language)
        ),
    };

    let practise = move || runs::practise(&entries, language, Setup::default());

    view! {
        {first}
        {rest}
        <div class="row">{practise_button(label, practise)}</div>
    }
}
