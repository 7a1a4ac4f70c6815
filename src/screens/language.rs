//! Choosing the language of the interface.

use std::sync::Arc;

use hangman_core::Language;
use leptos::prelude::*;

use crate::browser::{address, fetch, interface, storage};
use crate::components::{Download, Screen};
use crate::dynamic::dynamic;
use crate::effect::effect;
use crate::modes::free;
use crate::route::Route;
use crate::state::SETTINGS;
use crate::text::{t, t_view};

/// In place of a tag: whatever the browser is set to.
const AUTOMATIC: &str = "";

#[component]
pub fn LanguageScreen() -> impl IntoView {
    let wanted = RwSignal::new(None);
    let stored = SETTINGS.latest().interface.clone();
    // A link, or another tab since this page opened, may have overruled what is stored.
    let current = match resolve(&stored) == interface::tag() {
        true => stored,
        false => interface::tag(),
    };

    let option = move |(tag, name): (String, String)| {
        let is_current = (tag == current).to_string();
        let lang = (tag != AUTOMATIC).then(|| tag.clone());
        view! {
            <li>
                <button class="button" lang=lang translate="no" aria-pressed=is_current on:click=move |_| wanted.set(Some(tag.clone()))>{name}</button>
            </li>
        }
    };
    let of_browser = interface::own_name(&interface::of_browser());
    let mut options = interface::all();
    options.push((
        AUTOMATIC.into(),
        t!(language_automatic, language = of_browser),
    ));
    let link = view! { <a href=Route::NewGame>{t!(new_game)}</a> }.into_any();

    view! {
        <Screen title=t!(language_title) class="languages">
            {dynamic(move || wanted.get().map(|tag| untrack(|| change_to(tag))))}
            <ul>{options.into_iter().map(option).collect_view()}</ul>
            <p>{t_view!(language_words_note, link)}</p>
            <p class="soft">{t!(language_model_note)}</p>
        </Screen>
    }
}

fn resolve(choice: &str) -> String {
    match choice {
        AUTOMATIC => interface::of_browser(),
        tag => tag.to_owned(),
    }
}

/// Nothing changes until the language is known to be within reach, as it may not be offline.
fn change_to(choice: String) -> AnyView {
    let file = resolve(&choice) + "/main.json";
    let catalogue = Download::new(move || {
        let file = file.clone();
        async move { fetch::text(&file).await.map(Arc::new) }
    });
    effect(move || {
        if catalogue.get().is_some() {
            untrack(|| restart_in(&choice));
        }
    });
    let waiting = catalogue.waiting(t!(language_loading), t!(language_failed));
    view! { <div class="language-state">{waiting}</div> }.into_any()
}

fn restart_in(choice: &str) {
    let (tag, before) = (resolve(choice), SETTINGS.latest().choices.language);
    let words = Language::from_slug(&tag).unwrap_or_default();
    let saved = SETTINGS.try_update(|settings| {
        settings.interface = choice.to_owned();
        settings.follow_interface(interface::words(), words);
    });
    if SETTINGS.latest().choices.language != before {
        free::follow_settings();
    }
    // Where nothing can be stored, the address carries the choice.
    let menu = Route::Menu.to_string();
    address::rename(&match saved.is_ok() && !storage::is_blocked() {
        true => menu,
        false => interface::with_language(menu, &tag),
    });
    address::reload();
}
