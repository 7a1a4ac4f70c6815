//! The choices for a free game, remembered from last time.

use hangman_core::{Choices, Game, Language, Level, Preset, Rules, Scene, Words};
use leptos::prelude::*;

use super::NewGameOrder;
use crate::browser::address;
use crate::components::{Chips, LoadFailed, Screen, Select, Switch};
use crate::text::names;
use crate::{packs, store, text};

fn change(edit: impl FnOnce(&mut Choices)) {
    store::SETTINGS.update(|settings| edit(&mut settings.choices));
}

fn miss_counts() -> Vec<(String, String)> {
    Rules::MISSES
        .map(|misses| (misses.to_string(), misses.to_string()))
        .collect()
}

fn languages() -> Vec<(String, String)> {
    let option = |&language: &Language| (language.slug().into(), names::language(language).into());
    Language::ALL.iter().map(option).collect()
}

#[component]
pub fn NewGame() -> impl IntoView {
    let settings = store::SETTINGS.watch();
    let game = store::GAME.watch();
    let order = expect_context::<NewGameOrder>();
    let choices = Memo::new(move |_| settings.read().choices.clone());
    let is_evil = move || choices.read().preset == Preset::Evil;

    let start = move |_| {
        order.place(choices.get());
        address::go_to("#/play");
    };

    let preset_name = |&preset: &Preset| {
        (
            preset,
            format!(
                "{}\n{}",
                names::preset(preset),
                text::rules::summary(preset)
            ),
        )
    };
    let levels = || {
        [(None, "Any".into())]
            .into_iter()
            .chain(
                Level::ALL
                    .iter()
                    .map(|&level| (Some(level), names::level(level))),
            )
            .collect()
    };
    let scenes = [(None, "Usual".into())].into_iter().chain(
        Scene::ALL
            .iter()
            .map(|&scene| (Some(scene), names::scene(scene))),
    );

    view! {
        <Screen title="New game" class="new-game">
            <div class="card">
                <Chips
                    legend="Rules"
                    options=Preset::ALL.iter().map(preset_name).collect()
                    value=Signal::derive(move || choices.read().preset)
                    on_change=|preset| change(|choices| choices.choose_preset(preset))
                />
                <Show when=is_evil>
                    <Select
                        label="Misses allowed"
                        options=miss_counts()
                        value=Signal::derive(move || choices.read().rules().misses().to_string())
                        on_change=|misses: String| change(|choices| choices.evil_misses = misses.parse().unwrap_or(choices.evil_misses))
                    />
                </Show>
            </div>
            <div class="card">
                <WordSource choices />
                <Show when=move || choices.read().words.are_from_pack() && !is_evil()>
                    <Chips
                        legend="Level"
                        options=levels()
                        value=Signal::derive(move || choices.read().level)
                        on_change=|level| change(|choices| choices.level = level)
                    />
                </Show>
                <Switch
                    label="Short words only"
                    note=format!("Up to {} letters", Choices::SHORT)
                    value=Signal::derive(move || choices.read().short)
                    on_change=|is_on| change(|choices| choices.short = is_on)
                />
            </div>
            <div class="card">
                <Chips
                    legend="Scene"
                    options=scenes.collect()
                    value=Signal::derive(move || choices.read().scene)
                    on_change=|scene| change(|choices| choices.scene = scene)
                />
                <small>"Balloons is the gentle one: nobody comes to harm."</small>
            </div>
            <div class="sticky-action">
                <Show when=move || game.read().as_ref().is_some_and(Game::is_under_way)>
                    <small>"Your game in progress will count as a loss."</small>
                </Show>
                <button class="button primary" on:click=start>"Give me a new word!"</button>
            </div>
        </Screen>
    }
}

/// The language, and the words to draw on. A language's categories come with its pack.
#[component]
fn WordSource(choices: Memo<Choices>) -> impl IntoView {
    let language = Memo::new(move |_| choices.read().language);
    let pack = LocalResource::new(move || packs::load(language.get()));

    let sources = Signal::derive(move || {
        let mut sources = vec![(Words::All, "All words".to_owned())];
        if language.get() == Language::English && choices.read().preset != Preset::Evil {
            sources.extend([
                (Words::Mine, "My own words".into()),
                (Words::Classic, "The Classic list".into()),
            ]);
        }
        if let Some(pack) = pack.get().flatten() {
            sources.extend(
                pack.categories()
                    .into_iter()
                    .map(|slug| (Words::Category(slug.into()), names::titled(slug))),
            );
        }
        sources
            .into_iter()
            .map(|(words, name)| (words.into(), name))
            .collect()
    });
    let choose_language = |code: String| {
        change(|choices| {
            choices.language = Language::from_slug(&code).unwrap_or_default();
            choices.words = Words::All;
        });
    };
    let failure = move || {
        let message = text::new_game::pack_failed(language.get());
        matches!(pack.get(), Some(None))
            .then(|| view! { <LoadFailed message on_retry=move |()| pack.refetch() /> })
    };

    view! {
        <div class="pair">
            <Select
                label="Language"
                options=languages()
                value=Signal::derive(move || language.get().slug().to_owned())
                on_change=choose_language
            />
            <Select
                label="Words"
                options=sources
                value=Signal::derive(move || choices.read().words.slug().to_owned())
                on_change=|slug: String| change(|choices| choices.words = slug.into())
            />
        </div>
        {failure}
    }
}
