//! Keeping what is typed through a reload, or a slip of the Back button.

use leptos::prelude::*;

use super::draft::ListDraft;
use crate::browser::focus::Focus;
use crate::browser::scratch;
use crate::effect::effect;
use crate::text::t;

/// Where the unsaved name and words of a list are kept. A new list has no id.
fn places(id: Option<u32>) -> [String; 2] {
    let id = id.map(|id| id.to_string()).unwrap_or_default();
    ["name", "words"].map(|part| format!("draft{id}:{part}"))
}

pub fn forget(id: Option<u32>) {
    places(id)
        .iter()
        .for_each(|place| scratch::set(place, None));
}

/// Brings back earlier changes to `draft`, with a way to discard them, and keeps any new ones.
#[component]
pub fn Unsaved(id: Option<u32>, draft: ListDraft, words_focus: Focus) -> impl IntoView {
    let [name_place, words_place] = places(id);
    let saved = StoredValue::new((draft.typed_name.get_untracked(), draft.text.get_untracked()));
    let (name, words) = (scratch::get(&name_place), scratch::get(&words_place));
    let is_resumed = RwSignal::new(name.is_some() || words.is_some());
    let show = move |(name, words)| {
        draft.typed_name.set(name);
        draft.edit(words);
    };
    let (saved_name, saved_words) = saved.get_value();
    show((name.or(saved_name), words.unwrap_or(saved_words)));

    let discard = move |_| {
        show(saved.get_value());
        is_resumed.set(false);
        words_focus.take();
    };
    effect(move || {
        let (saved, name, words) = (
            saved.read_value(),
            draft.typed_name.read(),
            draft.text.read(),
        );
        scratch::set(&name_place, name.as_deref().filter(|_| *name != saved.0));
        scratch::set(
            &words_place,
            Some(words.as_str()).filter(|&words| words != saved.1),
        );
    });

    view! {
        <Show when=move || is_resumed.get()>
            <div class="notice">
                <p>{t!(editor_unsaved)}</p>
                <button class="button small" on:click=discard>{t!(editor_discard)}</button>
            </div>
        </Show>
    }
}
