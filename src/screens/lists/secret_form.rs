//! Typing one word for someone else to guess.

use hangman_core::lists::suggest_language;
use hangman_core::{Entry, Language};
use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::AlphabetSelect;
use crate::browser::{compose, shell};
use crate::components::{Status, StatusLine, Switch, Tone};
use crate::{store, text};

#[component]
pub fn SecretForm(
    button: &'static str,
    /// Whether the guesser may be watching, so that the word is masked as it is typed.
    #[prop(optional)]
    is_watched: bool,
    #[prop(into)] on_word: Callback<(Entry, Language)>,
) -> impl IntoView {
    let word = RwSignal::new(String::new());
    let clue = RwSignal::new(String::new());
    let is_shown = RwSignal::new(!is_watched);
    let chosen = RwSignal::new(None);
    let usual = store::SETTINGS.read().choices.language;
    let language = Memo::new(move |_| {
        let word = compose(&word.read());
        let suggested = suggest_language([word.as_str()]);
        let plays = |language: Language| language.fold(&word).chars().count();
        let is_usual =
            plays(usual) >= plays(suggested) && (usual != Language::English || word.is_ascii());
        chosen
            .get()
            .unwrap_or(if is_usual { usual } else { suggested })
    });
    let status = Status::default();

    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let language = language.get();
        match Entry::typed(&compose(&word.read()), &compose(&clue.read()), language) {
            Ok(entry) => {
                status.clear();
                on_word.run((entry, language));
            }
            Err(error) => {
                status.say(
                    Tone::Bad,
                    format!("That word {}.", text::lists::fault(error, language)),
                );
                shell::focus("#secret");
            }
        }
    };

    view! {
        <form class="card" on:submit=submit>
            <div class="field">
                <label for="secret">"Secret word"</label>
                <input
                    id="secret"
                    type=move || if is_shown.get() { "text" } else { "password" }
                    aria-describedby="secret-help"
                    autocomplete="off"
                    autocapitalize="none"
                    spellcheck="false"
                    bind:value=word
                />
                <small id="secret-help">{format!("A word or a phrase of {} to {} letters.", Entry::MIN_LETTERS, Entry::MAX_LETTERS)}</small>
                {is_watched.then(|| view! { <Switch label="Show what I type" value=is_shown on_change=move |is_on| is_shown.set(is_on) /> })}
            </div>
            <div class="pair">
                <div class="field">
                    <label for="secret-clue">"Clue (optional)"</label>
                    <input id="secret-clue" type="text" autocomplete="off" bind:value=clue />
                </div>
                <AlphabetSelect value=language on_change=move |language| chosen.set(Some(language)) />
            </div>
            <button class="button primary">{button}</button>
            <StatusLine status />
        </form>
    }
}
