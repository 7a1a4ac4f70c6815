//! Ticking lists, to make one of them.

use hangman_core::lists::{CombineError, KeptList, List};
use leptos::prelude::*;

use super::index::summary;
use crate::components::{Status, StatusLine, Tone, kept_list};
use crate::dynamic::when;
use crate::state::LISTS;
use crate::text::{self, names, t};

#[derive(Clone, Copy, Default)]
pub struct Picks {
    is_open: RwSignal<bool>,
    /// In the order ticked.
    ids: RwSignal<Vec<u32>>,
}

impl Picks {
    pub fn is_open(self) -> bool {
        self.is_open.get()
    }

    pub fn switch(self) -> impl IntoView {
        view! {
            <button class="button" aria-pressed=move || self.is_open().to_string() on:click=move |_| self.is_open.set(!self.is_open())>
                {t!(combine_open)}
            </button>
        }
    }

    pub fn row(self, kept: &KeptList) -> AnyView {
        let id = kept.id();
        let tick = move |event| {
            let mut ids = self.ids.write();
            ids.retain(|&each| each != id);
            ids.extend(event_target_checked(&event).then_some(id));
        };
        view! {
            <li>
                <label class="switch">
                    <input type="checkbox" prop:checked=move || self.ids.read().contains(&id) on:change=tick />
                    <span class="kept-name">{summary(kept.list())}</span>
                </label>
            </li>
        }
        .into_any()
    }

    pub fn action(self) -> AnyView {
        let status = Status::default();
        let combine = move |_| match self.combined() {
            Ok(list) => kept_list::keep_and_open(&list, status),
            Err(message) => status.say(Tone::Bad, message),
        };
        let action = move || {
            status.clear();
            view! {
                <div class="sticky-action">
                    <StatusLine status />
                    <button class="button primary" on:click=combine>{t!(combine_action)}</button>
                </div>
            }
        };
        when(move || self.is_open(), action)
    }

    fn combined(self) -> Result<List, String> {
        let all = LISTS.latest();
        let lists: Vec<&List> = self
            .ids
            .read()
            .iter()
            .filter_map(|&id| all.get(id))
            .collect();
        if lists.len() < 2 {
            return Err(t!(combine_too_few));
        }
        let titles: Vec<String> = lists.iter().map(|list| text::lists::name(list)).collect();
        List::combined(&titles.join(&t!(combine_joiner)), &lists).map_err(|error| match error {
            CombineError::OtherLanguage(place) => {
                let language = names::alphabet(lists[place].alphabet());
                t!(
                    combine_other_language,
                    name = &titles[place],
                    language,
                    first = &titles[0]
                )
            }
            _ => t!(combine_too_large, most = List::MAX_ENTRIES),
        })
    }
}
