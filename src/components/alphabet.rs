//! Choosing an alphabet by its language, and whether its accents count.

use hangman_core::Alphabet;
use leptos::prelude::*;

use super::fields::{Select, Switch};
use crate::browser::intl;
use crate::dynamic::{When, dynamic};
use crate::text::{names, t};

/// So many of the other alphabets that fit are named.
const NAMED: usize = 3;
/// So many marked letters are given as examples.
const EXAMPLES: usize = 6;

#[component]
pub fn AlphabetChoice(
    #[prop(into)] value: Signal<Alphabet>,
    /// The tags of other languages that would fit as well.
    others: Signal<Vec<&'static str>>,
    #[prop(into)] on_change: Callback<Alphabet>,
) -> impl IntoView {
    let tag = Memo::new(move |_| value.read().tag().to_owned());
    let do_accents_count = Memo::new(move |_| value.read().do_accents_count());
    let options = move || {
        let mut tags: Vec<String> = Alphabet::tags().map(String::from).collect();
        // A list from a link may be in a language that a later release offers.
        tags.extend(Some(tag.get()).filter(|tag| !tags.contains(tag)));
        let mut options = Vec::from_iter(
            tags.into_iter()
                .map(|tag| (tag.clone(), names::language_of(&tag))),
        );
        options.sort_unstable_by(|one, other| one.1.cmp(&other.1));
        options
    };
    let also_fit = move || {
        let others = others.get();
        let names = others.iter().take(NAMED).map(|tag| names::language_of(tag));
        let more = (others.len() > NAMED).then(|| t!(alphabet_others));
        let languages = intl::series(names.chain(more));
        (!others.is_empty())
            .then(|| view! { <small class="also-fit">{t!(alphabet_also_fits, languages)}</small> })
    };

    let choose = move |tag: String| {
        if let Some(alphabet) = Alphabet::named(&tag) {
            on_change.run(alphabet);
        }
    };

    view! {
        <div class="alphabet-choice">
            <Select label=t!(alphabet) options=Signal::derive(options) value=tag on_change=choose />
            {dynamic(also_fit)}
            <When is=move || do_accents_count.get().is_some()>
                <Switch
                    label=t!(alphabet_accents)
                    note=Signal::derive(move || Some(accents_note(&value.read())))
                    value=Signal::derive(move || do_accents_count.get() == Some(true))
                    on_change=move |is_on| on_change.run(value.get().with_accents(is_on))
                />
            </When>
        </div>
    }
}

/// Says which letters the switch is about, and how they are now found.
fn accents_note(alphabet: &Alphabet) -> String {
    let (apart, together) = (alphabet.with_accents(true), alphabet.with_accents(false));
    let is_marked = |&key: &char| together.key(key).is_some_and(|plain| plain != key);
    let marked: Vec<char> = apart.keys().chars().filter(is_marked).collect();
    let shown = marked.iter().take(EXAMPLES).map(char::to_string);
    let more = (marked.len() > EXAMPLES).then(|| "…".to_owned());
    let letters = Vec::from_iter(shown.chain(more)).join(" ");
    match alphabet.do_accents_count() {
        Some(true) => t!(alphabet_accents_on, letters),
        _ => t!(alphabet_accents_off, letters),
    }
}
