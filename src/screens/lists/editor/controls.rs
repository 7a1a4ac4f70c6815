//! The controls that say how the text is read. Each shows its preset until it is changed.

use hangman_core::Alphabet;
use hangman_core::lists::{Column, Separator, Split};
use leptos::prelude::*;

use super::draft::ListDraft;
use crate::browser::focus::Focus;
use crate::components::{AlphabetChoice, Select, choices};
use crate::dynamic::When;
use crate::text::{list_reading, t};

#[component]
pub fn SeparatorChoice(draft: ListDraft) -> impl IntoView {
    let preset = draft.part(|table| table.separator.clone());
    // A text that is refused has no table, and the choice that led to that must stay in view.
    let separator = Memo::new(move |_| {
        draft
            .controls
            .read()
            .separator
            .clone()
            .unwrap_or_else(|| preset.get())
    });
    let is_own = move || separator.read().split == Split::Own;

    let change = move |change: &dyn Fn(&mut Separator)| {
        let mut changed = separator.get();
        change(&mut changed);
        let controls = &mut draft.whole.write().controls;
        // The columns are other ones now.
        (controls.separator, controls.columns) = (Some(changed), None);
    };
    let choose = move |slug: String| {
        change(&|separator| separator.split = Split::from_slug(&slug).unwrap_or_default())
    };

    view! {
        <Select
            label=t!(editor_split)
            options=choices(Split::ALL, Split::slug, list_reading::split)
            value=Signal::derive(move || separator.read().split.slug().to_owned())
            on_change=choose
        />
        <When is=move || is_own() || draft.controls.read().separator.is_some() || !separator.read().between_rows.is_empty()>
            <When is=is_own>
                <OwnSeparator
                    id="between-cells"
                    label=t!(editor_between_cells)
                    placeholder="///"
                    value=Signal::derive(move || separator.read().between_cells.clone())
                    on_change=move |typed: String| change(&|separator| separator.between_cells = typed.clone())
                />
            </When>
            <OwnSeparator
                id="between-rows"
                label=t!(editor_between_rows)
                placeholder=t!(editor_new_line)
                value=Signal::derive(move || separator.read().between_rows.clone())
                on_change=move |typed: String| change(&|separator| separator.between_rows = typed.clone())
            />
        </When>
    }
}

#[component]
fn OwnSeparator(
    id: &'static str,
    label: String,
    #[prop(into)] placeholder: String,
    value: Signal<String>,
    #[prop(into)] on_change: Callback<String>,
) -> impl IntoView {
    view! {
        <div class="field">
            <label for=id>{label}</label>
            <input
                id=id
                type="text"
                maxlength="20"
                autocomplete="off"
                autocapitalize="none"
                spellcheck="false"
                placeholder=placeholder
                prop:value=value
                on:input=move |event| on_change.run(event_target_value(&event))
                // Enter would save the list before its table has been looked at.
                on:keydown=|event| if event.key() == "Enter" { event.prevent_default() }
            />
        </div>
    }
}

#[component]
pub fn ColumnChoices(draft: ListDraft) -> impl IntoView {
    let chosen = draft.part(|table| table.chosen);
    let options = draft.part(|table| {
        let is_filled = |(_, column): &(usize, &Column)| !column.example.is_empty();
        let option =
            |(place, column): (usize, _)| (place.to_string(), list_reading::column(place, column));
        Vec::from_iter(
            table
                .columns
                .iter()
                .enumerate()
                .filter(is_filled)
                .map(option),
        )
    });
    let or_none = move || {
        [(String::new(), t!(editor_no_column))]
            .into_iter()
            .chain(options.get())
            .collect()
    };

    let choose = move |columns| draft.whole.write().controls.columns = Some(columns);

    view! {
        <When is=move || { options.read().len() > 1 }>
            <Select
                label=t!(editor_word_column)
                options=options
                value=Signal::derive(move || chosen.get().word.to_string())
                on_change=move |place: String| choose(chosen.get().with_word(place.parse().unwrap_or(0)))
            />
            <Select
                label=t!(editor_clue_column)
                options=Signal::derive(or_none)
                value=Signal::derive(move || chosen.get().clue.map(|place| place.to_string()).unwrap_or_default())
                on_change=move |place: String| choose(chosen.get().with_clue(place.parse().ok()))
            />
        </When>
    }
}

/// The alphabet or, for words that none suits, what to do instead.
#[component]
pub fn Letters(draft: ListDraft, table_focus: Focus) -> impl IntoView {
    let alphabet = draft.part(|table| table.alphabet.clone());
    let suggestion = draft.part(|table| table.suggestion.clone());
    let chosen = draft.part(|table| table.chosen);
    let has_clues = draft.part(|table| {
        table.chosen.clue.is_some_and(|clue| {
            table
                .columns
                .get(clue)
                .is_some_and(|column| !column.example.is_empty())
        })
    });
    let is_suggested = move || draft.controls.read().alphabet.is_none();
    let others = move || {
        if is_suggested() {
            suggestion.read().others.clone()
        } else {
            Vec::new()
        }
    };

    let choose = move |alphabet: Alphabet| draft.whole.write().controls.alphabet = Some(alphabet);
    let use_as_clues = move |_| {
        let chosen = chosen.get();
        draft.whole.write().controls.columns = Some(chosen.with_clue(Some(chosen.word)));
        table_focus.take_when_drawn();
    };

    view! {
        <When
            is=move || suggestion.read().is_unsuited
            fallback=move || view! { <AlphabetChoice value=alphabet others=Signal::derive(others) on_change=choose /> }
        >
            <div class="notice">
                <When is=has_clues fallback=|| view! { <p role="alert">{t!(editor_unsuited_alone)}</p> }>
                    <p role="alert">{t!(editor_unsuited)}</p>
                    <button class="button small" type="button" on:click=use_as_clues>{t!(editor_use_as_clues)}</button>
                </When>
            </div>
        </When>
    }
}
