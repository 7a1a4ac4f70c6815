//! Adding and removing the player's own words.

use hangman_core::{OwnWords, Words};
use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use crate::browser::focus::Focus;
use crate::browser::storage;
use crate::components::{Screen, Status, StatusLine, Tone};
use crate::play_request::PlayRequest;
use crate::route::Route;
use crate::state::WORDS;
use crate::text::{self, t, t_view};

#[component]
pub fn Submit() -> impl IntoView {
    let typed = RwSignal::new(String::new());
    let removed = RwSignal::new(Vec::<String>::new());
    let status = Status::default();
    let (word_box, undo_button) = (Focus::default(), Focus::default());

    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        if add(&typed.get(), status) {
            typed.set(String::new());
        }
        word_box.take();
    };
    let remove =
        Callback::new(
            move |word: String| match WORDS.try_update(|words| words.remove(&word)) {
                Ok(()) => {
                    status.say(Tone::Plain, t!(submit_removed, word = &word));
                    removed.write().push(word);
                    undo_button.take_when_drawn();
                }
                Err(error) => status.say(Tone::Bad, text::trouble::not_saved(error)),
            },
        );
    let undo = move |_| {
        let Some(word) = removed.read().last().cloned() else {
            return;
        };
        if add(&word, status) || WORDS.latest().words().contains(&word) {
            removed.write().pop();
        }
        if removed.read().is_empty() {
            word_box.take();
        }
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
                            autocomplete="off"
                            autocapitalize="none"
                            bind:value=typed
                        />
                        <button class="button primary">{t!(submit_button)}</button>
                    </div>
                    <small id="word-help">{t_view!(submit_help, fewest, most, link)}</small>
                </div>
                <div class="input-row">
                    <StatusLine status />
                    <Show when=move || !removed.read().is_empty()>
                        <button node_ref=undo_button class="button small" type="button" on:click=undo>{t!(submit_undo)}</button>
                    </Show>
                </div>
            </form>
            <Show
                when=|| !WORDS.read().words().is_empty()
                fallback=|| view! { <p class="empty">{t!(submit_empty)}</p> }
            >
                <OwnWordList remove />
            </Show>
        </Screen>
    }
}

/// Adds a word and says how that went. True if it was kept.
fn add(typed: &str, status: Status) -> bool {
    // Tried on a copy first, so that a bad word gets its own message even when storage is full.
    let stored = OwnWords::clone(&WORDS.latest())
        .add(typed)
        .map(|word| WORDS.try_update(|words| words.add(typed)).map(|_| word));
    match &stored {
        Ok(Ok(word)) => {
            storage::ask_to_persist();
            status.say(Tone::Good, t!(submit_added, word));
        }
        Ok(Err(error)) => status.say(Tone::Bad, text::trouble::not_saved(*error)),
        Err(error) => status.say(Tone::Bad, text::submit::refused(*error)),
    }
    matches!(stored, Ok(Ok(_)))
}

#[component]
fn OwnWordList(remove: Callback<String>) -> impl IntoView {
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
