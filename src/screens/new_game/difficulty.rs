//! The two ways for a word to be hard: to know, and to guess.

use std::sync::Arc;

use hangman_core::{Choices, Level, Pack, Vocabulary};
use leptos::prelude::*;

use super::change;
use crate::components::Chips;
use crate::dynamic::dynamic;
use crate::text::{names, t};

#[component]
pub fn VocabularyChoice(choices: Memo<Choices>) -> impl IntoView {
    let chosen = Signal::derive(move || choices.read().vocabulary);
    let option = |&vocabulary: &Vocabulary| (vocabulary, names::vocabulary(vocabulary));
    view! {
        <div class="explained vocabularies">
            <Chips
                legend=t!(new_game_vocabulary)
                options=Vocabulary::ALL.iter().map(option).collect()
                value=chosen
                on_change=|vocabulary| change(|choices| choices.vocabulary = vocabulary)
            />
            <small>{dynamic(move || t!(new_game_vocabulary_note, vocabulary = chosen.get().slug()))}</small>
        </div>
    }
}

/// A level that no word has is not offered.
#[component]
pub fn LevelChoice(choices: Memo<Choices>, pack: Signal<Option<Arc<Pack>>>) -> impl IntoView {
    let levels = Memo::new(move |_| match pack.get() {
        Some(pack) => choices.read().levels_in(&pack),
        None => Level::ALL.to_vec(),
    });
    let chips = move || {
        let mut options = vec![(None, t!(new_game_any_level))];
        options.extend(
            levels
                .get()
                .into_iter()
                .map(|level| (Some(level), names::level(level))),
        );
        view! {
            <Chips
                legend=t!(new_game_level)
                options
                value=Signal::derive(move || choices.read().level)
                on_change=|level| change(|choices| choices.level = level)
            />
        }
    };
    view! {
        <div class="explained">
            {dynamic(chips)}
            <small>{t!(level_meaning)}</small>
        </div>
    }
}
