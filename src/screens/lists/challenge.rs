//! A link with one word in it, typed in or just played.

use hangman_core::lists::{LinkKind, List, Setup};
use hangman_core::{Entry, Language, Rules};
use leptos::prelude::*;

use super::secret_form::SecretForm;
use super::sharing::Sharing;
use crate::browser::shell;
use crate::components::Screen;
use crate::store;

const TITLE: &str = "Challenge a friend";

fn challenge(entry: Entry, language: Language, rules: Rules) -> Option<List> {
    let scene = store::SETTINGS
        .read()
        .choices
        .scene
        .unwrap_or(rules.preset().scene());
    List::new(
        "",
        language,
        &[entry],
        Setup {
            rules,
            scene,
            ..Setup::default()
        },
    )
    .ok()
}

#[component]
pub fn Typed() -> impl IntoView {
    let made = RwSignal::new(None);

    let make = move |(entry, language)| {
        made.set(challenge(entry, language, Rules::default()));
        request_animation_frame(|| shell::focus("#link"));
    };

    view! {
        <Screen title=TITLE>
            <p class="lead">"Hide a word in a link, and see if they can guess it."</p>
            <SecretForm button="Make the link" on_word=make />
            {move || made.get().map(|list| view! { <Ready list /> })}
        </Screen>
    }
}

pub fn last_played() -> AnyView {
    let list = store::LAST_GAME.read().and_then(|game| {
        // One word is all that a link holds, so there is nothing for an evil host to dodge with.
        let rules = if game.is_evil() {
            Rules::default()
        } else {
            game.rules()
        };
        challenge(game.entry().clone(), game.language(), rules)
    });
    let Some(list) = list else {
        return Typed().into_any();
    };
    view! {
        <Screen title=TITLE>
            <Ready list />
            <div class="row">
                <a class="button" href="#/challenge">"Type another word"</a>
            </div>
        </Screen>
    }
    .into_any()
}

#[component]
fn Ready(list: List) -> impl IntoView {
    let word = list.entries().first().map(|entry| entry.word().to_owned());
    view! {
        <p class="lead">
            "Whoever opens this link has to guess "
            <strong translate="no" lang=list.language().slug()>{word}</strong> "."
        </p>
        <Sharing list kind=LinkKind::Challenge />
    }
}
