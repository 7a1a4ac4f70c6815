//! Making one pupil of two names.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::desk::Desk;
use crate::components::{Select, Status, StatusLine, Tone};
use crate::dynamic::When;
use crate::text::t;

#[component]
pub fn Merge(desk: Desk) -> impl IntoView {
    let status = Status::default();
    // The likeliest pair comes first: a name that the class list lacks, and a pupil who is missing.
    let from_names = Memo::new(move |_| {
        let report = desk.report.get();
        let (known, strangers): (Vec<_>, Vec<_>) =
            report.rows.iter().partition(|row| row.is_on_roll);
        Vec::from_iter(
            strangers
                .into_iter()
                .chain(known)
                .map(|row| row.name.clone()),
        )
    });
    let to_names =
        Memo::new(move |_| [desk.report.read().missing.clone(), from_names.get()].concat());
    let (from, to) = (Pick::among(from_names), Pick::among(to_names));

    let merge = move |event: SubmitEvent| {
        event.prevent_default();
        let (from, to) = (from.value.get(), to.value.get());
        if from == to {
            status.say(Tone::Bad, t!(merge_same));
        } else if desk
            .change(status, |book| book.merge_names(&from, &to))
            .is_some()
        {
            status.say(Tone::Good, t!(merge_done, from, to));
        }
    };

    view! {
        <When is=move || !from_names.read().is_empty()>
            <details class="fold">
                <summary>{t!(merge_title)}</summary>
                <form on:submit=merge>
                    <div class="pair">{from.select(t!(merge_from))} {to.select(t!(merge_to))}</div>
                    <div class="row"><button class="button">{t!(merge_action)}</button><StatusLine status /></div>
                </form>
            </details>
        </When>
    }
}

/// One of some names that change: the chosen one while it is among them, and else the first.
#[derive(Clone, Copy)]
struct Pick {
    names: Memo<Vec<String>>,
    chosen: RwSignal<String>,
    value: Memo<String>,
}

impl Pick {
    fn among(names: Memo<Vec<String>>) -> Self {
        let chosen = RwSignal::new(String::new());
        let value = Memo::new(move |_| {
            let names = names.read();
            let name = names.iter().find(|name| **name == *chosen.read());
            name.or(names.first()).cloned().unwrap_or_default()
        });
        Self {
            names,
            chosen,
            value,
        }
    }

    fn select(self, label: String) -> impl IntoView {
        let options = Signal::derive(move || {
            self.names
                .get()
                .into_iter()
                .map(|name| (name.clone(), name))
                .collect::<Vec<_>>()
        });
        view! { <Select label options value=self.value on_change=move |name| self.chosen.set(name) /> }
    }
}
