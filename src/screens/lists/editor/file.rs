//! Taking the words from a file that is picked, or dropped anywhere on the page.

use hangman_core::lists::{Encoding, List, Options};
use leptos::ev::{self, DragEvent};
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

use super::draft::{ListDraft, OpenFile};
use crate::browser::focus::Focus;
use crate::browser::{files, listen};
use crate::components::{FilePicker, Select, Status, StatusLine, Tone, choices};
use crate::text::{list_reading, t};

#[component]
pub fn FileChoice(draft: ListDraft, words_focus: Focus) -> impl IntoView {
    let status = Status::default();
    let replaced = RwSignal::new(String::new());
    let is_guessed = RwSignal::new(false);

    let take = move |name: String, file: OpenFile| {
        let stem = name
            .rsplit_once('.')
            .map_or(name.as_str(), |(stem, _)| stem);
        // Only what was typed is worth putting back: a file is still on the disk.
        if draft.file.read_untracked().is_none() {
            replaced.set(draft.text.get_untracked());
        }
        is_guessed.set(file.encoding.is_guess());
        draft
            .file_name
            .set(stem.chars().take(List::MAX_NAME).collect());
        draft.options.set(Options::default());
        draft.show_file(file);
        status.say(
            Tone::Plain,
            t!(editor_opened, file = list_reading::excerpt(&name)),
        );
    };
    let open = move |file: File| {
        spawn_local(async move {
            let opened = read(&file).await;
            match opened {
                _ if replaced.is_disposed() => {}
                Ok(opened) => take(file.name(), opened),
                Err(message) => status.say(Tone::Bad, message),
            }
        });
    };
    let put_back = move |_| {
        draft.options.set(Options::default());
        draft.file_name.set(String::new());
        draft.edit(std::mem::take(&mut replaced.write()));
        status.clear();
        words_focus.take();
    };
    let decode_as = move |slug: String| {
        if let Some((file, encoding)) = draft.file.get().zip(Encoding::from_slug(&slug)) {
            draft.show_file(OpenFile { encoding, ..file });
        }
    };
    let encoding = Memo::new(move |_| draft.file.read().as_ref().map(|file| file.encoding.slug()));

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
            <Show
                when=move || !replaced.read().trim().is_empty()
                fallback=|| view! { <small>{t!(editor_drop_file)}</small> }
            >
                <button class="button small" type="button" on:click=put_back>{t!(editor_put_back)}</button>
            </Show>
        </div>
        <StatusLine status />
        <Show when=move || is_guessed.get() && encoding.read().is_some()>
            <Select
                label=t!(editor_encoding)
                options=choices(Encoding::ALL, Encoding::slug, list_reading::encoding)
                value=Signal::derive(move || encoding.get().unwrap_or_default().to_owned())
                on_change=decode_as
            />
            <small>{t!(editor_encoding_help)}</small>
        </Show>
    }
}

async fn read(file: &File) -> Result<OpenFile, String> {
    // One byte past the limit tells a file that is too large, however large it is.
    let bytes = files::read_start(file, List::MAX_BYTES + 1)
        .await
        .ok_or_else(|| t!(editor_file_unreadable))?;
    let encoding = Encoding::detect(&bytes).map_err(list_reading::bad_file)?;
    Ok(OpenFile {
        bytes: bytes.into(),
        encoding,
    })
}

fn has_files(event: &DragEvent) -> bool {
    event
        .data_transfer()
        .is_some_and(|data| data.types().includes(&"Files".into(), 0))
}
