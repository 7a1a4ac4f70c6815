//! Typing one word for someone else to guess.

use hangman_core::{Alphabet, Entry};
use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::alphabet::AlphabetChoice;
use super::fields::Switch;
use super::status::{Status, StatusLine, Tone};
use crate::browser::focus::Focus;
use crate::browser::{compose, scratch, shell};
use crate::effect::effect;
use crate::state::SETTINGS;
use crate::text::{self, t};

#[component]
pub fn SecretForm(
    /// Names what is typed, which is kept until it is used or the tab closes.
    place: &'static str,
    button: String,
    /// The box for the word.
    #[prop(optional)]
    secret: Focus,
    /// Whether the guesser may be watching, so that the word is masked as it is typed.
    #[prop(optional)]
    is_watched: bool,
    #[prop(into)] on_word: Callback<(Entry, Alphabet)>,
) -> impl IntoView {
    let places = StoredValue::new(["word", "clue", "alphabet"].map(|part| [place, part].join(":")));
    let [word, clue, alphabet] = places
        .get_value()
        .map(|place| scratch::get(&place).unwrap_or_default());
    let (word, clue) = (RwSignal::new(word), RwSignal::new(clue));
    let is_shown = RwSignal::new(!is_watched);
    let chosen = RwSignal::new(Alphabet::parse(&alphabet));
    let usual = SETTINGS.latest().choices.language;
    let suggestion = Memo::new(move |_| Alphabet::suggest_near(usual, &compose(&word.read())));
    let alphabet = Memo::new(move |_| chosen.get().unwrap_or_else(|| suggestion.get().alphabet));
    let others = move || match chosen.read().is_some() {
        true => Vec::new(),
        false => suggestion.get().others,
    };
    let status = Status::default();
    let refusal = RwSignal::new(None);

    let entry = move || {
        Entry::typed_in(
            &compose(&word.read()),
            &compose(&clue.read()),
            &alphabet.read(),
        )
    };
    let keep = move |parts: [&str; 3]| {
        for (place, text) in places.read_value().iter().zip(parts) {
            scratch::set(place, Some(text).filter(|text| !text.is_empty()));
        }
        shell::mark_playing(parts != [""; 3]);
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let alphabet = alphabet.get();
        match entry() {
            Ok(entry) => {
                // Whoever comes to this form next may be the one who has to guess.
                keep([""; 3]);
                on_word.run((entry, alphabet));
            }
            Err(error) => {
                let message = match suggestion.read().is_unsuited {
                    true => t!(secret_unsuited),
                    false => text::lists::bad_secret(error, &alphabet),
                };
                refusal.set(Some((error, alphabet)));
                status.say(Tone::Bad, message);
                secret.take();
            }
        }
    };

    effect(move || {
        keep([
            &word.read(),
            &clue.read(),
            chosen.read().as_ref().map_or("", Alphabet::text),
        ]);
    });
    on_cleanup(|| shell::mark_playing(false));
    effect(move || {
        let now = || entry().err().map(|error| (error, alphabet.get()));
        if refusal.get().is_some_and(|said| now() != Some(said)) {
            refusal.set(None);
            status.clear();
        }
    });

    view! {
        <form class="card" on:submit=submit>
            <div class="field">
                <label for="secret">{t!(secret_word)}</label>
                <input
                    node_ref=secret
                    id="secret"
                    dir="auto"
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
                    <input id="secret-clue" type="text" dir="auto" autocomplete="off" bind:value=clue />
                </div>
                <AlphabetChoice value=alphabet others=Signal::derive(others) on_change=move |alphabet| chosen.set(Some(alphabet)) />
            </div>
            <button class="button primary">{button}</button>
            <StatusLine status />
        </form>
    }
}
