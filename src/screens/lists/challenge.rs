//! A link with one word in it, typed in or just played.

use hangman_core::lists::{LinkKind, List, Setup};
use hangman_core::{Alphabet, Entry, Rules};
use leptos::prelude::*;

use super::sharing::Sharing;
use crate::browser::focus::Focus;
use crate::components::{Screen, SecretForm};
use crate::dynamic::dynamic;
use crate::route::Route;
use crate::state::{LAST_GAME, SETTINGS};
use crate::text::{t, t_view};

fn challenge(entry: Entry, alphabet: &Alphabet, rules: Rules) -> Option<List> {
    let scene = SETTINGS
        .latest()
        .choices
        .scene
        .unwrap_or(rules.preset().scene());
    List::in_alphabet(
        "",
        alphabet,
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
pub fn TypedChallenge() -> impl IntoView {
    let made = RwSignal::new(None);
    let link_box = Focus::default();

    let make = move |(entry, alphabet)| {
        made.set(challenge(entry, &alphabet, Rules::default()));
        link_box.take_when_drawn();
    };

    view! {
        <Screen title=t!(challenge_a_friend)>
            <p class="lead">{t!(challenge_help)}</p>
            <SecretForm place="challenge" button=t!(challenge_make) on_word=make />
            {dynamic(move || made.get().map(|list| view! { <ChallengeLink list link_box /> }))}
        </Screen>
    }
}

pub fn last_played() -> AnyView {
    let list = Option::as_ref(&LAST_GAME.latest()).and_then(|game| {
        // One word is all that a link holds, so there is nothing for an evil host to dodge with.
        // Spelling would tell the friend the word.
        let rules = if game.is_evil() || game.rules().in_order() {
            Rules::default()
        } else {
            game.rules()
        };
        challenge(game.entry().clone(), game.alphabet(), rules)
    });
    let Some(list) = list else {
        return TypedChallenge().into_any();
    };
    view! {
        <Screen title=t!(challenge_a_friend)>
            <ChallengeLink list />
            <div class="row">
                <a class="button" href=Route::Challenge>{t!(challenge_another)}</a>
            </div>
        </Screen>
    }
    .into_any()
}

#[component]
fn ChallengeLink(list: List, #[prop(optional)] link_box: Focus) -> impl IntoView {
    let word = list.entries().first().map(|entry| entry.word().to_owned());
    let lang = list.alphabet().tag().to_owned();
    let word = view! { <strong dir="auto" translate="no" lang=lang>{word}</strong> }.into_any();
    view! {
        <p class="lead">{t_view!(challenge_ready, word)}</p>
        <Sharing list kind=LinkKind::Challenge link_box />
    }
}
