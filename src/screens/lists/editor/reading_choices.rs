//! How the text was read, with a switch for each thing that had to be guessed.

use hangman_core::Language;
use hangman_core::lists::{Options, Reading, Split, TopLine};
use leptos::prelude::*;

use super::draft::ListDraft;
use crate::components::{AlphabetSelect, Select, Switch, choices};
use crate::dynamic::When;
use crate::text::{list_reading, t};

#[component]
pub fn ReadingChoices(draft: ListDraft) -> impl IntoView {
    let options = draft.options;
    let split = part(draft, |reading| Some(reading.split));
    let language = part(draft, |reading| reading.language);
    let is_swapped = part(draft, |reading| reading.is_swapped);
    let has_clues = part(draft, |reading| {
        reading.entries.iter().any(|entry| entry.clue().is_some())
    });
    // A reading that is refused has no parts, and the choice that led to it must stay in view.
    let shown_split = move || {
        options
            .get()
            .split
            .or(split.get())
            .unwrap_or(Split::Lines)
            .slug()
            .to_owned()
    };

    view! {
        <div class="pair">
            <Select
                label=t!(editor_split)
                options=choices(Split::ALL, Split::slug, list_reading::split)
                value=Signal::derive(shown_split)
                on_change=move |slug: String| draft.whole.write().options.split = Split::from_slug(&slug)
            />
            <AlphabetSelect value=language on_change=move |language: Language| draft.whole.write().options.language = Some(language) />
        </div>
        <div class="reading-switches">
            <TopSwitch
                label=t!(editor_has_title)
                line=part(draft, |reading| reading.title.clone())
                draft
                choice=|options| &mut options.title
            />
            <TopSwitch
                label=t!(editor_has_header)
                line=part(draft, |reading| reading.header.clone())
                draft
                choice=|options| &mut options.header
            />
            <When is=move || has_clues.get() || options.read().swap.is_some() || is_swapped.get()>
                <Switch label=t!(editor_swap) value=is_swapped on_change=move |is_on| draft.whole.write().options.swap = Some(is_on) />
            </When>
        </div>
    }
}

fn part<T: Default + PartialEq + Send + Sync + 'static>(
    draft: ListDraft,
    part: fn(&Reading) -> T,
) -> Memo<T> {
    Memo::new(move |_| {
        draft
            .reading
            .read()
            .as_deref()
            .map(part)
            .unwrap_or_default()
    })
}

/// Whether a line at the top is more than a word. It quotes the line that it is about.
#[component]
fn TopSwitch(
    label: String,
    line: Memo<Option<TopLine>>,
    draft: ListDraft,
    choice: fn(&mut Options) -> &mut Option<bool>,
) -> impl IntoView {
    view! {
        <When is=move || line.read().is_some()>
            <Switch
                label=label.clone()
                note=Signal::derive(move || line.read().as_ref().map(list_reading::top_line))
                value=Signal::derive(move || line.read().as_ref().is_some_and(|line| line.is_used))
                on_change=move |is_on| *choice(&mut draft.whole.write().options) = Some(is_on)
            />
        </When>
    }
}
