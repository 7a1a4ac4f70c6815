//! Making or changing a list, with a live preview of what will be saved.

mod draft;
mod file;
mod preview;
mod reading_choices;
mod setup;
mod streamed;
mod unsaved;

use std::time::Duration;

use hangman_core::lists::{List, RunKey};
use leptos::ev::SubmitEvent;
use leptos::html::Textarea;
use leptos::prelude::*;

use super::{BACK, index, playing};
use crate::browser::{address, random, shell, storage};
use crate::components::{Screen, Status, StatusLine, Tone};
use crate::{store, text};
use draft::Draft;
use file::FileChoice;
use preview::Preview;
use setup::SetupChoices;
use unsaved::Unsaved;

/// While the text has fewer bytes than this, it is read on every input event.
const READ_AT_ONCE: usize = 500;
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
    let words_box = NodeRef::<Textarea>::new();
    let is_behind = StoredValue::new(false);

    let catch_up = move || {
        if is_behind.try_update_value(std::mem::take) == Some(true)
            && let Some(words_box) = words_box.get_untracked()
        {
            draft.edit(words_box.value());
        }
    };
    // Some ways of entering text send an event for each line, so a long list is read once they end.
    let take_input = move |_| {
        let was_behind = is_behind.get_value();
        is_behind.set_value(true);
        if draft.text.read_untracked().len() < READ_AT_ONCE {
            catch_up();
        } else if !was_behind {
            set_timeout(catch_up, Duration::ZERO);
        }
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        catch_up();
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
            <Unsaved id draft />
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
                            node_ref=words_box
                            id="list-words"
                            rows="9"
                            wrap="off"
                            placeholder=EXAMPLE
                            aria-describedby="list-help"
                            autocapitalize="none"
                            spellcheck="false"
                            prop:value=draft.text
                            on:input=take_input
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
                playing::change(RunKey::List(saved), list, |run| {
                    run.follow_edit(list, &mut random::generator())
                });
            }
            unsaved::forget(id);
            address::go_to(&format!("#/lists/{saved}"));
        }
        Err(error) => status.say(Tone::Bad, text::storage::not_saved(error)),
    }
}
