//! Keeping a draft through a reload, an update, or a slip of the Back button.

use hangman_core::lists::Draft;
use hangman_core::saved;
use leptos::prelude::*;

use super::draft::ListDraft;
use crate::browser::focus::Focus;
use crate::browser::{scratch, shell};
use crate::dynamic::When;
use crate::effect::effect;
use crate::text::t;

/// Where this tab keeps the unsaved work on one list. A new list has no id.
#[derive(Clone, Copy)]
pub struct Place(pub Option<u32>);

impl Place {
    /// The draft itself.
    const DRAFT: &str = "all";
    /// The draft that a file took the place of.
    pub const REPLACED: &str = "replaced";
    /// The first release kept only these, as plain text.
    const PLAIN: [&str; 2] = ["name", "words"];

    fn key(self, part: &str) -> String {
        let id = self.0.map(|id| id.to_string()).unwrap_or_default();
        format!("draft{id}:{part}")
    }

    pub fn get(self, part: &str) -> Option<Draft> {
        saved::read(&scratch::get(&self.key(part))?).ok()
    }

    pub fn set(self, part: &str, draft: Option<&Draft>) {
        scratch::set(&self.key(part), draft.map(saved::write).as_deref());
    }

    /// The draft that was left here, which began as `saved`.
    pub fn resume(self, saved: &Draft) -> Option<Draft> {
        let [name, words] = Self::PLAIN.map(|part| scratch::get(&self.key(part)));
        self.get(Self::DRAFT).or_else(|| {
            name.as_ref().or(words.as_ref())?;
            let mut draft = saved.clone();
            draft.typed_name = name.or(draft.typed_name);
            draft.text = words.unwrap_or(draft.text);
            Some(draft)
        })
    }

    pub fn forget(self) {
        for part in [Self::DRAFT, Self::REPLACED].iter().chain(&Self::PLAIN) {
            self.set(part, None);
        }
    }
}

/// Keeps `draft` while it differs from `saved`, and offers to discard one that was resumed.
#[component]
pub fn Unsaved(
    place: Place,
    draft: ListDraft,
    saved: RwSignal<Draft>,
    words_focus: Focus,
) -> impl IntoView {
    let is_changed = Memo::new(move |_| *draft.whole.read() != *saved.read());
    let is_resumed = RwSignal::new(is_changed.get_untracked());
    let discarded = RwSignal::new(None);

    let discard = move |_| {
        discarded.set(Some(draft.whole.get()));
        draft.whole.set(saved.get());
        is_resumed.set(false);
        words_focus.take();
    };
    let undo = move |_| {
        if let Some(earlier) = discarded.write().take() {
            draft.whole.set(earlier);
        }
        is_resumed.set(true);
        words_focus.take();
    };

    effect(move || {
        shell::mark_playing(is_changed.get());
        match is_changed.get() {
            true => place.set(Place::DRAFT, Some(&draft.whole.read())),
            false => place.forget(),
        }
    });
    on_cleanup(|| shell::mark_playing(false));

    view! {
        <When is=move || is_resumed.get()>
            <div class="notice">
                <p>{t!(editor_unsaved)}</p>
                <button class="button small" on:click=discard>{t!(editor_discard)}</button>
            </div>
        </When>
        // Not once there is new work, which undoing would replace.
        <When is=move || discarded.read().is_some() && !is_changed.get()>
            <div class="notice">
                <p role="alert">{t!(editor_discarded)}</p>
                <button class="button small" on:click=undo>{t!(lists_undo)}</button>
            </div>
        </When>
    }
}
