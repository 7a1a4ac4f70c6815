//! The language of a free game, and the words to draw on.

use hangman_core::{Choices, Language, Preset, Words};
use leptos::prelude::*;

use crate::components::{self, Download, Select};
use crate::packs;
use crate::state::SETTINGS;
use crate::text::{self, names, t};

/// A language's categories come with its pack.
#[component]
pub fn WordSource(choices: Memo<Choices>) -> impl IntoView {
    let language = Memo::new(move |_| choices.read().language);
    let pack = Memo::new_with_compare(
        move |_| {
            let language = language.get();
            Download::new(move || packs::load(language))
        },
        |_, _| true,
    );

    let sources = Signal::derive(move || {
        let mut sources = vec![(Words::All, t!(new_game_all_words))];
        if choices.read().preset != Preset::Evil {
            sources.extend([
                (Words::Mine, t!(new_game_own_words)),
                (Words::Classic, t!(new_game_classic_words)),
            ]);
        }
        if let Some(pack) = pack.get().get() {
            sources.extend(
                pack.categories()
                    .into_iter()
                    .map(|slug| (Words::Category(slug.into()), names::category(slug))),
            );
        }
        sources
            .into_iter()
            .map(|(words, name)| (words.into(), name))
            .collect()
    });
    let choose_language = |code: String| {
        SETTINGS.update(|settings| {
            settings.choices.language = Language::from_slug(&code).unwrap_or_default();
            settings.choices.words = Words::All;
        });
    };
    let failure = move || {
        let message = text::new_game::pack_failed(language.get());
        let pack = pack.get();
        pack.is_stuck()
            .then(|| pack.waiting(String::new(), message))
    };

    view! {
        <div class="pair">
            <Select
                label=t!(new_game_language)
                options=components::choices(Language::ALL, Language::slug, names::language)
                value=Signal::derive(move || language.get().slug().to_owned())
                on_change=choose_language
            />
            <Select
                label=t!(new_game_words)
                options=sources
                value=Signal::derive(move || choices.read().words.slug().to_owned())
                on_change=|slug: String| SETTINGS.update(|settings| settings.choices.words = slug.into())
            />
        </div>
        {failure}
    }
}
