//! Taking the words from a file that is picked, or dropped anywhere on the page.

use std::pin::Pin;

use hangman_core::lists::{DraftFile, Encoding, List, OpenedFile};
use leptos::ev::{self, DragEvent};
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

use super::draft::ListDraft;
use super::readers::{self, Opened};
use super::unsaved::Place;
use crate::browser::focus::Focus;
use crate::browser::{files, listen};
use crate::components::{FilePicker, Select, Status, StatusLine, Tone, choices};
use crate::dynamic::When;
use crate::effect::{effect, on_change};
use crate::text::{list_reading, t};

#[component]
pub fn FileChoice(place: Place, draft: ListDraft, words_focus: Focus) -> impl IntoView {
    let status = Status::default();
    let replaced = RwSignal::new(place.get(Place::REPLACED));
    let encoding = Memo::new(move |_| draft.whole.read().file.as_ref()?.guessed_encoding());
    let sheets = Memo::new(move |_| draft.whole.read().file.as_ref()?.sheets().cloned());
    // A reader may be slow to arrive, and the answer to an earlier choice must not win.
    let latest = StoredValue::new(0_u32);

    let when_read = move |reading: Pin<Box<dyn Future<Output = Opened>>>,
                          take: Box<dyn FnOnce(OpenedFile)>| {
        latest.update_value(|latest| *latest += 1);
        let turn = latest.try_get_value();
        spawn_local(async move {
            match reading.await {
                _ if latest.try_get_value() != turn => {}
                Ok(opened) => take(opened),
                Err(message) => status.say(Tone::Bad, message),
            }
        });
    };
    let open = move |file: File| {
        let name = file.name();
        status.say(
            Tone::Plain,
            t!(editor_opening, file = list_reading::excerpt(&name)),
        );
        let take = move |opened| {
            // Only what was typed is worth putting back: a file is still on the disk.
            let before = draft.whole.get_untracked();
            if before.file.is_none() && !before.text.trim().is_empty() {
                replaced.set(Some(before));
            }
            draft.whole.write().open(&name, opened);
            status.say(
                Tone::Plain,
                t!(editor_opened, file = list_reading::excerpt(&name)),
            );
        };
        when_read(Box::pin(read(file)), Box::new(take));
    };
    let bytes = move || {
        draft
            .whole
            .read()
            .file
            .as_ref()
            .map(DraftFile::bytes)
            .unwrap_or_default()
    };
    // Typing meanwhile has made the text the person's own.
    let reopen = move |opened| {
        if draft.whole.read_untracked().file.is_some() {
            draft.whole.write().reopen(opened);
        }
    };
    let decode_as = move |slug: String| {
        let (bytes, encoding) = (bytes(), Encoding::from_slug(&slug));
        when_read(
            Box::pin(async move { readers::text_file(&bytes, encoding).await }),
            Box::new(reopen),
        );
    };
    let turn_to = move |place: String| {
        let (bytes, sheet) = (bytes(), place.parse().ok());
        when_read(
            Box::pin(async move { readers::workbook(&bytes, sheet).await }),
            Box::new(reopen),
        );
    };
    let sheet_options = move || {
        let names = sheets.get().unwrap_or_default().0;
        Vec::from_iter((0_usize..).map(|place| place.to_string()).zip(names))
    };
    // It is a swap, since more may have been typed after the file was opened.
    let put_back = move |_| {
        if let Some(before) = replaced.get() {
            replaced.set(Some(draft.whole.get()));
            draft.whole.set(before);
        }
        words_focus.take();
    };

    effect(move || place.set(Place::REPLACED, replaced.read().as_ref()));
    // What was said about a file no longer holds once the words are typed or pasted.
    on_change(
        move || _ = draft.text.read(),
        move || {
            if draft.whole.read().file.is_none() {
                status.clear();
            }
        },
    );
    listen(ev::dragover, |event| {
        if has_files(&event) {
            event.prevent_default();
        }
    });
    listen(ev::drop, move |event| {
        if let Some(file) = event.data_transfer().and_then(|data| data.files()?.get(0)) {
            event.prevent_default();
            open(file);
        }
    });

    view! {
        <div class="row">
            <FilePicker label=t!(editor_choose_file) on_pick=open />
            <When
                is=move || replaced.read().is_some()
                fallback=|| view! { <small>{t!(editor_drop_file)}</small> }
            >
                <button class="button small" type="button" on:click=put_back>{t!(editor_put_back)}</button>
            </When>
        </div>
        <StatusLine status />
        <When is=move || sheets.read().is_some()>
            <Select
                label=t!(editor_sheet)
                options=Signal::derive(sheet_options)
                value=Signal::derive(move || sheets.get().unwrap_or_default().1.to_string())
                on_change=turn_to
            />
        </When>
        <When is=move || encoding.read().is_some()>
            <Select
                label=t!(editor_encoding)
                options=choices(Encoding::ALL, Encoding::slug, list_reading::encoding)
                value=Signal::derive(move || encoding.get().map_or("", Encoding::slug).to_owned())
                on_change=decode_as
            />
            <small>{t!(editor_encoding_help)}</small>
        </When>
    }
}

async fn read(file: File) -> Opened {
    // One byte past the limit tells a file that is too large, however large it is.
    let bytes = files::read_start(&file, List::MAX_BYTES + 1)
        .await
        .ok_or_else(|| t!(editor_file_unreadable))?;
    readers::any_file(&bytes).await
}

fn has_files(event: &DragEvent) -> bool {
    event
        .data_transfer()
        .is_some_and(|data| data.types().includes(&"Files".into(), 0))
}
