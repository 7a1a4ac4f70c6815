//! Adding and removing the player's own words.

use hangman_core::{OwnWords, SubmitError, Words};
use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use crate::browser::focus::Focus;
use crate::browser::{scratch, storage};
use crate::components::{Screen, Status, StatusLine, Tone};
use crate::dynamic::When;
use crate::effect::effect;
use crate::play_request::PlayRequest;
use crate::route::Route;
use crate::state::WORDS;
use crate::text::{self, t, t_view};

/// Where the typed word waits through a reload.
const DRAFT: &str = "draft:word";

/// What the message on screen is about.
#[derive(Clone, Copy, PartialEq)]
enum Topic {
    /// The word in the box, which was refused.
    Refusal(SubmitError),
    /// A removal or its undoing, so that "Undo" needs no more words.
    Removal,
    Other,
}

#[component]
pub fn Submit() -> impl IntoView {
    let typed = RwSignal::new(scratch::get(DRAFT).unwrap_or_default());
    let removed = RwSignal::new(Vec::<String>::new());
    let topic = RwSignal::new(Topic::Other);
    let status = Status::default();
    let (word_box, undo_button) = (Focus::default(), Focus::default());

    let say = move |about, tone, message: String| {
        topic.set(about);
        status.say(tone, message);
    };
    // True if the word is now among the player's own.
    let keep = move |word: &str| {
        let stored = WORDS.try_update(|words| _ = words.add(word));
        match stored {
            Ok(()) => {
                storage::ask_to_persist();
                removed.write().retain(|gone| gone != word);
            }
            Err(error) => say(Topic::Other, Tone::Bad, text::trouble::not_saved(error)),
        }
        stored.is_ok()
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        match check(&typed.get(), &WORDS.latest()) {
            Err(error) => say(
                Topic::Refusal(error),
                Tone::Bad,
                text::submit::refused(error),
            ),
            Ok(word) if keep(&word) => {
                say(Topic::Other, Tone::Good, t!(submit_added, word));
                typed.set(String::new());
            }
            Ok(_) => {}
        }
        word_box.take();
    };
    let remove = move |word: String| match WORDS.try_update(|words| words.remove(&word)) {
        Ok(()) => {
            say(
                Topic::Removal,
                Tone::Plain,
                t!(submit_removed, word = &word),
            );
            removed.write().push(word);
            undo_button.take_when_drawn();
        }
        Err(error) => say(Topic::Other, Tone::Bad, text::trouble::not_saved(error)),
    };
    let undo = move |_| {
        let last = removed.read().last().cloned();
        if let Some(word) = last.filter(|word| keep(word)) {
            say(Topic::Removal, Tone::Good, t!(submit_restored, word));
        }
        if removed.read().is_empty() {
            word_box.take();
        }
    };

    effect(move || scratch::set(DRAFT, Some(&typed.read())));
    // A refusal goes with its cause, which typing or another tab may mend.
    effect(move || {
        if let Topic::Refusal(error) = topic.get()
            && check(&typed.read(), &WORDS.read()) != Err(error)
        {
            say(Topic::Other, Tone::Plain, String::new());
        }
    });

    let undo_name = move || match removed.read().last() {
        Some(word) if topic.get() != Topic::Removal => t!(submit_put_back, word),
        _ => t!(submit_undo),
    };
    let (fewest, most) = OwnWords::LENGTHS.into_inner();
    let link = view! { <a href=Route::NewList>{t!(submit_help_link)}</a> }.into_any();

    view! {
        <Screen title=t!(submit_title)>
            <form class="card" on:submit=submit>
                <div class="field">
                    <label for="word">{t!(submit_word)}</label>
                    <div class="input-row">
                        <input
                            node_ref=word_box
                            id="word"
                            type="text"
                            aria-describedby="word-help"
                            aria-invalid=move || matches!(topic.get(), Topic::Refusal(_)).to_string()
                            autocomplete="off"
                            autocapitalize="none"
                            bind:value=typed
                        />
                        <button class="button primary">{t!(submit_button)}</button>
                    </div>
                    <small id="word-help">{t_view!(submit_help, fewest, most, link)}</small>
                </div>
                <div class="input-row wrapping">
                    <StatusLine status />
                    <When is=move || !removed.read().is_empty()>
                        <button node_ref=undo_button class="button small" type="button" on:click=undo>{undo_name}</button>
                    </When>
                </div>
            </form>
            <When
                is=|| !WORDS.read().words().is_empty()
                fallback=|| view! { <p class="empty">{t!(submit_empty)}</p> }
            >
                <OwnWordList remove />
            </When>
        </Screen>
    }
}

/// The word as it would be kept. Nothing is stored, so a bad word is named even when storage is full.
fn check(typed: &str, words: &OwnWords) -> Result<String, SubmitError> {
    words.clone().add(typed)
}

#[component]
fn OwnWordList(#[prop(into)] remove: Callback<String>) -> impl IntoView {
    let newest_first = || {
        WORDS
            .read()
            .words()
            .iter()
            .rev()
            .cloned()
            .collect::<Vec<_>>()
    };
    view! {
        <section class="card">
            <h2>{|| t!(submit_own_words, count = WORDS.read().words().len())}</h2>
            <ul class="own-words">
                <For each=newest_first key=Clone::clone let:word>
                    <li>
                        <span translate="no">{word.clone()}</span>
                        <button aria-label=t!(submit_remove, word = &word) on:click=move |_| remove.run(word.clone())>"×"</button>
                    </li>
                </For>
            </ul>
            <div class="row">
                <a class="button" href=PlayRequest::address_for(&Words::Mine)>{t!(submit_play)}</a>
                <a class="button" href=Route::Backup>{t!(submit_back_up)}</a>
            </div>
            <p class="soft">{t!(submit_back_up_help)}</p>
        </section>
    }
}
