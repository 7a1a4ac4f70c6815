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
use leptos::tachys::html::node_ref::node_ref;

use crate::browser::focus::Focus;
use crate::browser::{address, random, storage};
use crate::components::kept_list;
use crate::components::{Screen, Status, StatusLine, Tone};
use crate::effect::effect;
use crate::route::Route;
use crate::state::{LISTS, runs};
use crate::text::{self, t};
use draft::ListDraft;
use file::FileChoice;
use preview::Preview;
use setup::SetupChoices;
use unsaved::Unsaved;

/// While the text has fewer bytes than this, it is read on every input event.
const READ_AT_ONCE: usize = 500;

pub fn new_list() -> AnyView {
    view! { <ListEditor editing=None /> }.into_any()
}

/// The editor works on a copy, so that nothing typed is lost if another tab deletes the list.
pub fn edit(id: u32) -> AnyView {
    match LISTS.latest().get(id) {
        Some(list) => view! { <ListEditor editing=Some((id, list.clone())) /> }.into_any(),
        None => kept_list::gone(),
    }
}

/// `editing` is a saved list with its id, or nothing for a new one.
#[component]
fn ListEditor(editing: Option<(u32, List)>) -> impl IntoView {
    let id = editing.as_ref().map(|(id, _)| *id);
    let draft = ListDraft::new(editing.map(|(_, list)| list));
    let status = Status::default();
    let totals = Memo::new(move |_| match &*draft.reading.read() {
        Ok(reading) => (Tone::Plain, text::list_reading::totals(reading)),
        Err(error) => (Tone::Bad, text::list_reading::refused(*error)),
    });
    let words_box = NodeRef::<Textarea>::new();
    let words_focus = Focus::default();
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
                status.say(Tone::Bad, text::list_reading::refused(error));
                words_focus.take();
            }
        }
    };

    effect(move || {
        let (tone, totals) = totals.get();
        status.say(tone, totals);
    });

    view! {
        <Screen title=if id.is_some() { t!(editor_title) } else { t!(lists_new) } back=kept_list::back_to_lists() class="list-editor">
            <Unsaved id draft words_focus />
            <form on:submit=submit>
                <section class="card">
                    <div class="field">
                        <label for="list-name">{t!(editor_name)}</label>
                        <input
                            id="list-name"
                            type="text"
                            autocomplete="off"
                            prop:value=move || draft.name()
                            on:input=move |event| draft.typed_name.set(Some(event_target_value(&event)))
                        />
                    </div>
                    <div class="field">
                        <label for="list-words">{t!(editor_words)}</label>
                        <textarea
                            {..node_ref::<Textarea, _>(words_focus)}
                            node_ref=words_box
                            id="list-words"
                            rows="9"
                            wrap="off"
                            placeholder=t!(editor_example)
                            aria-describedby="list-help"
                            autocapitalize="none"
                            spellcheck="false"
                            prop:value=draft.text
                            on:input=take_input
                        />
                        <small id="list-help">
                            {t!(editor_help)}
                        </small>
                    </div>
                    <FileChoice draft words_focus />
                </section>
                <Preview draft />
                <SetupChoices setup=draft.setup />
                <div class="sticky-action">
                    <StatusLine status />
                    <button class="button primary">{t!(editor_save)}</button>
                </div>
            </form>
        </Screen>
    }
}

fn save(id: Option<u32>, list: &List, status: Status) {
    let saved = LISTS.try_update(|lists| match id {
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
                runs::restart_if_idle(RunKey::List(saved), list);
                runs::change(RunKey::List(saved), list, &mut |run| {
                    run.follow_edit(list, &mut random::generator())
                });
            }
            unsaved::forget(id);
            address::go_to(&Route::List(saved));
        }
        Err(error) => status.say(Tone::Bad, text::trouble::not_saved(error)),
    }
}
