//! The choices for a free game, remembered from last time.

mod difficulty;
mod scene_choice;
mod word_source;

use hangman_core::{Choices, OwnWords, Pack, Preset, Rules, Words};
use leptos::prelude::*;

use crate::browser::address;
use crate::components::{Chips, Download, Screen, Select, Switch};
use crate::dynamic::When;
use crate::modes::free;
use crate::packs;
use crate::route::Route;
use crate::state::{GAME, SETTINGS, WORDS};
use crate::text::{self, names, t};
use difficulty::{LevelChoice, VocabularyChoice};
use scene_choice::SceneChoice;
use word_source::WordSource;

/// Changes the form, and drops a level that no word has any more.
fn change(edit: impl FnOnce(&mut Choices)) {
    SETTINGS.update(|settings| {
        let choices = &mut settings.choices;
        edit(choices);
        if let Some(pack) = packs::loaded(choices.language) {
            choices.level = choices
                .level
                .filter(|level| choices.levels_in(&pack).contains(level));
        }
    });
}

/// The language stays, so that it is still chosen after a game on the Classic list.
fn choose_preset(preset: Preset) {
    change(|choices| {
        let language = choices.language;
        choices.choose_preset(preset);
        choices.language = language;
    });
}

/// What the player should know before the tap, where the word won't be what the form suggests.
fn warning(choices: &Choices, own: &OwnWords, pack: Option<&Pack>) -> Option<String> {
    let applied = choices.applied();
    if let Some(error) = pack
        .filter(|_| choices.need_pack())
        .and_then(|pack| choices.pool(pack).err())
    {
        return Some(text::new_game::no_game(error, choices));
    }
    let fits = |word: &String| !choices.short || word.len() <= Choices::SHORT;
    if applied.words == Words::Mine && !own.words().iter().any(fits) {
        return Some(match own.words() {
            [] => t!(new_game_no_own_words),
            _ => t!(new_game_no_short_own_words),
        });
    }
    let language = names::language(choices.language);
    (applied.language != choices.language).then(|| match applied.words {
        Words::Mine => t!(new_game_own_words_english, language),
        _ => t!(new_game_classic_words_english, language),
    })
}

fn miss_counts() -> Vec<(String, String)> {
    Rules::MISSES
        .map(|misses| (misses.to_string(), text::number(misses)))
        .collect()
}

#[component]
pub fn NewGame() -> impl IntoView {
    let choices = Memo::new(move |_| SETTINGS.read().choices.clone());
    let language = Memo::new(move |_| choices.read().language);
    let download = Memo::new_with_compare(
        move |_| {
            let language = language.get();
            Download::new(move || packs::load(language))
        },
        |_, _| true,
    );
    let pack = Signal::derive(move || download.get().get());
    let warning =
        Memo::new(move |_| warning(&choices.read(), &WORDS.read(), pack.get().as_deref()));
    let is_evil = move || choices.read().preset == Preset::Evil;

    let start = move |_| {
        // A level that the form is hiding was not asked for.
        let mut shown = choices.get();
        shown.level = shown.applied().level;
        free::order(shown);
        address::go_to(&Route::Play);
    };

    let preset_name = |&preset: &Preset| (preset, names::preset(preset));

    view! {
        <Screen title=t!(new_game) class="new-game">
            <div class="card">
                <Chips
                    legend=t!(choice_rules)
                    options=Preset::ALL.iter().map(preset_name).collect()
                    note=text::rules::summary
                    value=Signal::derive(move || choices.read().preset)
                    on_change=choose_preset
                />
                <When is=is_evil>
                    <Select
                        label=t!(choice_misses)
                        options=miss_counts()
                        value=Signal::derive(move || choices.read().rules().misses().to_string())
                        on_change=|misses: String| change(|choices| choices.evil_misses = misses.parse().unwrap_or(choices.evil_misses))
                    />
                </When>
            </div>
            <div class="card word-choices">
                <WordSource choices download />
                <When is=move || choices.read().need_pack()>
                    <VocabularyChoice choices />
                </When>
                <When is=move || choices.read().words.are_from_pack() && !is_evil()>
                    <LevelChoice choices pack />
                </When>
                <Switch
                    label=t!(new_game_short)
                    note=t!(new_game_short_note, most = Choices::SHORT)
                    value=Signal::derive(move || choices.read().short)
                    on_change=|is_on| change(|choices| choices.short = is_on)
                />
            </div>
            <SceneChoice choices />
            <div class="sticky-action">
                <p class="warning" role="status">{move || warning.get()}</p>
                <When is=move || Option::as_ref(&GAME.read()).is_some_and(|game| game.is_under_way() && !game.rules().in_order())>
                    <small>{t!(new_game_abandons)}</small>
                </When>
                <button class="button primary" on:click=start>{t!(new_game_start)}</button>
            </div>
        </Screen>
    }
}
