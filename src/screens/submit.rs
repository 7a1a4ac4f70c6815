//! Adding and removing the player's own words.

use hangman_core::OwnWords;
use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use crate::browser::{shell, storage};
use crate::components::{Screen, Status, StatusLine, Tone};
use crate::store::WORDS;
use crate::text;

#[component]
pub fn Submit() -> impl IntoView {
    let words = WORDS.watch();
    let typed = RwSignal::new(String::new());
    let removed = RwSignal::new(Vec::<String>::new());
    let status = Status::default();

    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        if add(&typed.get(), status) {
            typed.set(String::new());
        }
        shell::focus("#word");
    };
    let remove =
        Callback::new(
            move |word: String| match WORDS.try_update(|words| words.remove(&word)) {
                Ok(()) => {
                    status.say(Tone::Plain, text::submit::removed(&word));
                    removed.write().push(word);
                    request_animation_frame(|| shell::focus("#undo"));
                }
                Err(error) => status.say(Tone::Bad, text::storage::not_saved(error)),
            },
        );
    let undo = move |_| {
        let Some(word) = removed.read().last().cloned() else {
            return;
        };
        if add(&word, status) || words.read().words().contains(&word) {
            removed.write().pop();
        }
        if removed.read().is_empty() {
            shell::focus("#word");
        }
    };

    view! {
        <Screen title="Submit word">
            <form class="card" on:submit=submit>
                <div class="field">
                    <label for="word">"Word"</label>
                    <div class="input-row">
                        <input
                            id="word"
                            type="text"
                            aria-describedby="word-help"
                            autocomplete="off"
                            autocapitalize="none"
                            bind:value=typed
                        />
                        <button class="button primary">"Submit"</button>
                    </div>
                    <small id="word-help">
                        {format!("{} to {} letters, A to Z. For phrases, accents and clues, make a ", OwnWords::LENGTHS.start(), OwnWords::LENGTHS.end())}
                        <a href="#/lists/new">"list"</a> "."
                    </small>
                </div>
                <div class="input-row">
                    <StatusLine status />
                    <Show when=move || !removed.read().is_empty()>
                        <button id="undo" class="button small" type="button" on:click=undo>"Undo"</button>
                    </Show>
                </div>
            </form>
            <Show
                when=move || !words.read().words().is_empty()
                fallback=|| view! { <p class="empty">"Words that you add will turn up in your games. They stay on this device."</p> }
            >
                <OwnWordList words remove />
            </Show>
        </Screen>
    }
}

/// Adds a word and says how that went. True if it was kept.
fn add(typed: &str, status: Status) -> bool {
    // Tried on a copy first, so that a bad word gets its own message even when storage is full.
    let stored = WORDS
        .read()
        .add(typed)
        .map(|word| WORDS.try_update(|words| words.add(typed)).map(|_| word));
    match &stored {
        Ok(Ok(word)) => {
            storage::ask_to_persist();
            status.say(Tone::Good, text::submit::added(word));
        }
        Ok(Err(error)) => status.say(Tone::Bad, text::storage::not_saved(*error)),
        Err(error) => status.say(Tone::Bad, text::submit::refused(*error)),
    }
    matches!(stored, Ok(Ok(_)))
}

#[component]
fn OwnWordList(words: Memo<OwnWords>, remove: Callback<String>) -> impl IntoView {
    let newest_first = move || {
        words
            .read()
            .words()
            .iter()
            .rev()
            .cloned()
            .collect::<Vec<_>>()
    };
    view! {
        <section class="card">
            <h2>{move || format!("Your own: {}", words.read().words().len())}</h2>
            <ul class="own-words">
                <For each=newest_first key=Clone::clone let:word>
                    <li>
                        <span translate="no">{word.clone()}</span>
                        <button aria-label=format!("Remove {word}") on:click=move |_| remove.run(word.clone())>"×"</button>
                    </li>
                </For>
            </ul>
            <div class="row">
                <a class="button" href="#/play?words=mine">"Play only these"</a>
                <a class="button" href="#/backup">"Back them up"</a>
            </div>
            <p class="soft">"A browser may clear a site that goes unused. A backup file keeps your words safe."</p>
        </section>
    }
}
