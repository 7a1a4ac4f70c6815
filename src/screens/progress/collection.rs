//! One collection: the words won, with their meanings. The rest are only counted.

use std::sync::Arc;

use hangman_core::progress::Fill;
use hangman_core::{Entry, Language, Pack, Scene, Words, find_clue};
use leptos::prelude::*;

use super::{chosen_language, collections, emblem, invitation, keep_up, meter, play_button};
use crate::browser::fetch::{self, LoadError};
use crate::components::{Back, Download, Screen};
use crate::dynamic::dynamic;
use crate::packs;
use crate::play_request::PlayRequest;
use crate::route::Route;
use crate::state::PROGRESS;
use crate::text::{self, names, t};

/// `path` is `de/animals`, `animals` for the chosen language, or `de` for all of a language's.
pub fn screen(path: &str) -> AnyView {
    let (first, rest) = path.split_once('/').unwrap_or((path, ""));
    match Language::from_slug(first) {
        Some(language) if rest.is_empty() => collections::in_language(language),
        Some(language) => of_category(language, rest.to_owned()),
        None => of_category(chosen_language(), path.to_owned()),
    }
}

fn of_category(language: Language, category: String) -> AnyView {
    let pack = Download::new(move || packs::load(language));
    keep_up(move || drop(pack.get()));
    let title = names::category(&category);
    let is_known = title != category;
    let fill = Memo::new(move |_| {
        let fills = PROGRESS.read().fills(&*pack.get()?);
        fills.into_iter().find(|fill| fill.category == category)
    });

    let content = move || match (pack.get(), fill.get()) {
        (None, _) => pack.waiting(t!(screen_loading), text::new_game::pack_failed(language)),
        (Some(pack), Some(fill)) => collection(&pack, &fill),
        (Some(_), None) => no_such_collection(language),
    };

    let title = if is_known {
        title
    } else {
        t!(collections_title)
    };
    let back = match language == chosen_language() {
        true => Route::Collections,
        false => collections::route(language),
    };
    view! {
        <Screen title back=Back(back, t!(collections_title)) class="progress">{dynamic(content)}</Screen>
    }
    .into_any()
}

fn no_such_collection(language: Language) -> AnyView {
    let message = t!(collection_unknown, language = names::language(language));
    let all = play_button(
        collections::route(language).to_string(),
        t!(collection_see_all),
    );
    invitation(Scene::Tornado, message, all)
}

fn collection(pack: &Pack, fill: &Fill) -> AnyView {
    let language = pack.language();
    let words = PlayRequest::address_for(&Words::Category(fill.category.clone()));
    let play = play_button(
        format!("{words}&lang={}", language.slug()),
        t!(collection_play),
    );
    if fill.won == 0 {
        return invitation(
            Scene::Balloons,
            t!(collection_empty, total = fill.total),
            play,
        );
    }
    view! {
        <div class="card collection-head">
            {emblem::of_collection(fill)}
            <div>
                <h2>{t!(collection_left, left = fill.total - fill.won)}</h2>
                {meter(fill.won, fill.total)}
            </div>
            {play}
        </div>
        {won_words(pack, &fill.category)}
    }
    .into_any()
}

/// The words come at once, and meanings that are served apart from the pack when they arrive.
fn won_words(pack: &Pack, category: &str) -> AnyView {
    let (language, won) = (pack.language(), in_order(pack, category));
    if won.iter().all(|entry| entry.clue().is_some()) {
        return with_meanings(&won, language, "");
    }
    let file = format!("words/{}/{category}.txt", language.slug());
    let clues = Download::new(move || load_clues(file.clone()));

    dynamic(move || {
        let failure = match clues.is_stuck() {
            true => clues.waiting(String::new(), t!(collection_meanings_failed)),
            false => ().into_any(),
        };
        let words = with_meanings(&won, language, &clues.get().unwrap_or_default());
        vec![failure, words]
    })
}

fn with_meanings(entries: &[Entry], language: Language, clues: &str) -> AnyView {
    let row = |entry: &Entry| {
        let meaning = entry.clue().or_else(|| find_clue(clues, entry.word()));
        view! {
            <div>
                <dt lang=language.slug() translate="no">{entry.word().to_owned()}</dt>
                <dd>{meaning.unwrap_or_default().to_owned()}</dd>
            </div>
        }
        .into_any()
    };
    let rows: Vec<_> = entries.iter().map(row).collect();
    view! { <dl class="won-words">{rows}</dl> }.into_any()
}

/// The collected words from A to Z, whatever their capitals and accents.
fn in_order(pack: &Pack, category: &str) -> Vec<Entry> {
    let (language, progress) = (pack.language(), PROGRESS.latest());
    let mut won: Vec<Entry> = Vec::new();
    for entry in pack.entries() {
        if progress.has_word(language, category, entry.word()) {
            let keys = language.fold(entry.word());
            let place = won.partition_point(|earlier| language.fold(earlier.word()) < keys);
            won.insert(place, entry.clone());
        }
    }
    won
}

async fn load_clues(file: String) -> Result<Arc<String>, LoadError> {
    let clues = fetch::text(&file).await?;
    let is_sound = clues.starts_with("word\t");
    is_sound.then(|| Arc::new(clues)).ok_or(LoadError::Broken)
}
