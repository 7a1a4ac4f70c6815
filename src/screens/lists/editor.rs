//! Making or changing a list, with a live preview of what will be saved.

mod controls;
mod draft;
mod file;
mod preview;
mod readers;
mod rows;
mod saving;
mod setup;
mod unsaved;

use std::time::Duration;

use hangman_core::lists::{Draft, KeptList, ListError};
use leptos::ev::SubmitEvent;
use leptos::html::Textarea;
use leptos::prelude::*;
use leptos::tachys::html::node_ref::node_ref;

use crate::browser::fetch;
use crate::browser::focus::Focus;
use crate::components::kept_list;
use crate::components::{Screen, Status, StatusLine, Tone};
use crate::effect::{effect, on_change};
use crate::state::{LISTS, SETTINGS};
use crate::text::{self, t};
use draft::ListDraft;
use file::FileChoice;
use preview::Preview;
use saving::{ClashNotice, Saving};
use setup::SetupChoices;
use unsaved::{Place, Unsaved};

/// While the text has fewer bytes than this, it is read on every input event.
const READ_AT_ONCE: usize = 500;

pub fn new_list() -> AnyView {
    let lists = LISTS.latest();
    let last = lists.lists().last().map(KeptList::list);
    let blank = Draft::following(last, SETTINGS.latest().choices.scene);
    let resumed = Place(None).resume(&blank);
    view! { <ListEditor id=None saved=blank resumed /> }.into_any()
}

/// The editor works on a copy, so that nothing typed is lost if another tab deletes the list.
pub fn edit(id: u32) -> AnyView {
    let saved = LISTS.latest().get(id).map(Draft::of);
    let is_gone = saved.is_none();
    let saved = saved.unwrap_or_default();
    match Place(Some(id)).resume(&saved) {
        None if is_gone => kept_list::gone(),
        resumed => view! { <ListEditor id=Some(id) saved resumed /> }.into_any(),
    }
}

/// `id` is that of a saved list, or nothing for a new one.
#[component]
fn ListEditor(id: Option<u32>, saved: Draft, resumed: Option<Draft>) -> impl IntoView {
    let place = Place(id);
    let draft = ListDraft::new(resumed.unwrap_or_else(|| saved.clone()));
    let saved = RwSignal::new(saved);
    let status = Status::default();
    let saving = Saving::new(place, draft, saved, status);
    let refusal = RwSignal::new(None);
    let totals = Memo::new(move |_| match &*draft.table.read() {
        Ok(table) => (Tone::Plain, text::list_reading::totals(table)),
        Err(error) => (Tone::Bad, text::list_reading::refused(*error)),
    });
    let words_box = NodeRef::<Textarea>::new();
    let (name_focus, words_focus) = (Focus::default(), Focus::default());
    let is_behind = StoredValue::new(false);

    let catch_up = move || {
        if is_behind.try_update_value(std::mem::take) == Some(true)
            && let Some(words_box) = words_box.get_untracked()
        {
            draft.whole.write().set_text(words_box.value());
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
            Ok(list) => saving.save(list),
            Err(error) => {
                refusal.set(Some(error));
                match error {
                    ListError::NameTooLong => name_focus.take(),
                    _ => words_focus.take(),
                }
            }
        }
    };

    effect(move || {
        if refusal
            .get()
            .is_some_and(|said| draft.list().err() != Some(said))
        {
            refusal.set(None);
        }
    });
    // Save list leads there, and must not have to wait.
    on_change(move || draft.whole.track(), || fetch::part_ahead("lists"));
    effect(move || {
        let (tone, message) = match refusal.get() {
            Some(error) => (Tone::Bad, text::list_reading::refused(error)),
            None => totals.get(),
        };
        status.say(tone, message);
    });

    view! {
        <Screen title=if id.is_some() { t!(editor_title) } else { t!(lists_new) } back=kept_list::back_to_lists() class="list-editor">
            <Unsaved place draft saved words_focus />
            <form on:submit=submit>
                <section class="card">
                    <div class="field">
                        <label for="list-name">{t!(editor_name)}</label>
                        <input
                            node_ref=name_focus
                            id="list-name"
                            dir="auto"
                            type="text"
                            autocomplete="off"
                            prop:value=move || draft.name()
                            on:input=move |event| draft.whole.write().typed_name = Some(event_target_value(&event))
                        />
                    </div>
                    <div class="field">
                        <label for="list-words">{t!(editor_words)}</label>
                        <textarea
                            {..node_ref::<Textarea, _>(words_focus)}
                            node_ref=words_box
                            id="list-words"
                            dir="auto"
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
                    <FileChoice place draft words_focus />
                </section>
                <Preview draft />
                <SetupChoices draft=draft.whole />
                <div class="sticky-action">
                    <ClashNotice saving />
                    <StatusLine status />
                    <button class="button primary">{t!(editor_save)}</button>
                </div>
            </form>
            {saving.consent.dialog()}
        </Screen>
    }
}
