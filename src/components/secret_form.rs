//! Typing one word for someone else to guess.

use hangman_core::lists::suggest_language;
use hangman_core::{Entry, Language};
use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::fields::{AlphabetSelect, Switch};
use super::status::{Status, StatusLine, Tone};
use crate::browser::compose;
use crate::browser::focus::Focus;
use crate::state::SETTINGS;
use crate::text::{self, t};

#[component]
pub fn SecretForm(
    button: String,
    /// The box for the word.
    #[prop(optional)]
    secret: Focus,
    /// Whether the guesser may be watching, so that the word is masked as it is typed.
    #[prop(optional)]
    is_watched: bool,
    #[prop(into)] on_word: Callback<(Entry, Language)>,
) -> impl IntoView {
    let word = RwSignal::new(String::new());
    let clue = RwSignal::new(String::new());
    let is_shown = RwSignal::new(!is_watched);
    let chosen = RwSignal::new(None);
    let usual = SETTINGS.latest().choices.language;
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
                status.say(Tone::Bad, text::lists::bad_secret(error, language));
                secret.take();
            }
        }
    };

    view! {
        <form class="card" on:submit=submit>
            <div class="field">
                <label for="secret">{t!(secret_word)}</label>
                <input
                    node_ref=secret
                    id="secret"
                    type=move || if is_shown.get() { "text" } else { "password" }
                    aria-describedby="secret-help"
                    autocomplete="off"
                    autocapitalize="none"
                    spellcheck="false"
                    bind:value=word
                />
                <small id="secret-help">{t!(secret_help, fewest = Entry::MIN_LETTERS, most = Entry::MAX_LETTERS)}</small>
                {is_watched.then(|| view! { <Switch label=t!(secret_show) value=is_shown on_change=move |is_on| is_shown.set(is_on) /> })}
            </div>
            <div class="pair">
                <div class="field">
                    <label for="secret-clue">{t!(secret_clue)}</label>
                    <input id="secret-clue" type="text" autocomplete="off" bind:value=clue />
                </div>
                <AlphabetSelect value=language on_change=move |language| chosen.set(Some(language)) />
            </div>
            <button class="button primary">{button}</button>
            <StatusLine status />
        </form>
    }
}
