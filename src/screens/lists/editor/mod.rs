//! Making or changing a list, with a live preview of what will be saved.

mod draft;
mod file;
mod preview;
mod reading_choices;
mod setup;
mod streamed;

use hangman_core::lists::List;
use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::{BACK, index};
use crate::browser::{address, random, shell, storage};
use crate::components::{Screen, Status, StatusLine, Tone};
use crate::{store, text};
use draft::Draft;
use file::FileChoice;
use preview::Preview;
use setup::SetupChoices;

const EXAMPLE: &str = "orbit - the path round a planet\ncomet - ice, dust and a tail\nMilky Way";

/// `editing` is a saved list with its id, or nothing for a new one.
#[component]
pub fn Editor(editing: Option<(u32, List)>) -> impl IntoView {
    let id = editing.as_ref().map(|(id, _)| *id);
    let draft = Draft::new(editing.map(|(_, list)| list));
    let status = Status::default();
    let totals = Memo::new(move |_| match &*draft.reading.read() {
        Ok(reading) => (Tone::Plain, text::list_reading::totals(reading)),
        Err(error) => (Tone::Bad, text::lists::refused(*error)),
    });

    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        match draft.list() {
            Ok(list) => save(id, &list, status),
            Err(error) => {
                status.say(Tone::Bad, text::lists::refused(error));
                shell::focus("#list-words");
            }
        }
    };

    Effect::new(move || {
        let (tone, totals) = totals.get();
        status.say(tone, totals);
    });

    view! {
        <Screen title=if id.is_some() { "Edit list" } else { "New list" } back=BACK class="list-editor">
            <form on:submit=submit>
                <section class="card">
                    <div class="field">
                        <label for="list-name">"Name"</label>
                        <input
                            id="list-name"
                            type="text"
                            autocomplete="off"
                            prop:value=move || draft.name()
                            on:input=move |event| draft.typed_name.set(Some(event_target_value(&event)))
                        />
                    </div>
                    <div class="field">
                        <label for="list-words">"Words"</label>
                        <textarea
                            id="list-words"
                            rows="9"
                            wrap="off"
                            placeholder=EXAMPLE
                            aria-describedby="list-help"
                            autocapitalize="none"
                            spellcheck="false"
                            prop:value=draft.text
                            on:input=move |event| draft.edit(event_target_value(&event))
                        />
                        <small id="list-help">
                            "Paste them as they are: numbered, with commas, or from a spreadsheet. A clue goes after a dash, a colon or a tab."
                        </small>
                    </div>
                    <FileChoice draft />
                </section>
                <Preview draft />
                <SetupChoices setup=draft.setup />
                <div class="sticky-action">
                    <StatusLine status />
                    <button class="button primary">"Save list"</button>
                </div>
            </form>
        </Screen>
    }
}

fn save(id: Option<u32>, list: &List, status: Status) {
    let saved = store::LISTS.try_update(|lists| match id {
        Some(id) => {
            lists.set(id, list.clone());
            id
        }
        None => lists.add(list.clone(), &mut random::generator()),
    });
    match saved {
        Ok(saved) => {
            storage::ask_to_persist();
            if id.is_some() {
                index::restart_if_idle(saved, list);
            }
            address::go_to(&format!("#/lists/{saved}"));
        }
        Err(error) => status.say(Tone::Bad, text::storage::not_saved(error)),
    }
}
