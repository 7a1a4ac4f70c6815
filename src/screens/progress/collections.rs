//! How full each collection of one language is.

use hangman_core::progress::Fill;
use hangman_core::{Language, Pack, Scene};
use leptos::prelude::*;

use super::{
    chosen_language, emblem, invitation, keep_up, languages_with, links, play_button, tabs,
};
use crate::components::{Download, Screen};
use crate::dynamic::dynamic;
use crate::route::Route;
use crate::state::PROGRESS;
use crate::text::{self, names, t};
use crate::{packs, progress};

pub fn screen() -> AnyView {
    in_language(chosen_language())
}

pub fn route(language: Language) -> Route {
    Route::Collection(language.slug().to_owned())
}

pub fn in_language(language: Language) -> AnyView {
    let pack = Download::new(move || packs::load(language));
    keep_up(move || drop(pack.get()));

    let collections = move || match pack.get() {
        Some(pack) => collections(&pack),
        None => pack.waiting(t!(screen_loading), text::new_game::pack_failed(language)),
    };

    view! {
        <Screen title=t!(collections_title) class="progress">
            {tabs(&Route::Collections)}
            {dynamic(move || language_links(language))}
            {dynamic(collections)}
        </Screen>
    }
    .into_any()
}

fn language_links(shown: Language) -> AnyView {
    let mut languages = languages_with(shown);
    if !languages.contains(&chosen_language()) {
        languages.insert(0, chosen_language());
    }
    if languages.len() == 1 {
        return ().into_any();
    }
    let link = |language| (route(language), names::language(language));
    let all = languages.into_iter().map(link).collect();
    links(
        "language-links",
        t!(collections_language),
        all,
        &route(shown),
    )
}

fn collections(pack: &Pack) -> AnyView {
    let language = pack.language();
    let fills = PROGRESS.read().fills(pack);
    let heading = match fills.iter().map(|fill| fill.won).sum::<usize>() {
        0 => {
            let address = match language == chosen_language() {
                true => Route::Play.to_string(),
                false => format!("{}?lang={}", Route::Play, language.slug()),
            };
            invitation(
                Scene::Balloons,
                t!(collections_empty),
                play_button(address, t!(play)),
            )
        }
        won => {
            let total = t!(collections_total, won, language = names::language(language));
            view! { <p class="progress-total">{total}</p> }.into_any()
        }
    };
    let begun = fills.iter().filter(|fill| fill.won > 0);
    let begun_first = begun.chain(fills.iter().filter(|fill| fill.won == 0));
    let cards: Vec<_> = begun_first.map(|fill| card(language, fill)).collect();
    view! { {heading} <ul class="collections">{cards}</ul> }.into_any()
}

fn card(language: Language, fill: &Fill) -> AnyView {
    view! {
        <li>
            <a href=progress::collection_route(language, &fill.category)>
                {emblem::of_collection(fill)}
                <b>{names::category(&fill.category)}</b>
                <small>{text::progress::count(fill.won, fill.total)}</small>
            </a>
        </li>
    }
    .into_any()
}
