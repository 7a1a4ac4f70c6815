//! Opening a backup, looking at it, and merging it in.

use std::sync::Arc;

use hangman_core::backup::{Backup, BackupError, Wishes};
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

use super::preview::Preview;
use crate::browser::focus::Focus;
use crate::browser::{files, storage};
use crate::components::{FilePicker, Status, Tone};
use crate::state::whole;
use crate::text::{self, t};

#[component]
pub fn RestoreCard(status: Status) -> impl IntoView {
    let opened = RwSignal::new(None::<Arc<Backup>>);
    let wishes = RwSignal::new(no_wishes());
    let (picker, heading) = (Focus::default(), Focus::default());

    let pick = move |file: File| {
        opened.set(None);
        wishes.set(no_wishes());
        status.clear();
        spawn_local(async move {
            match open(&file).await {
                Ok(backup) => {
                    opened.try_set(Some(Arc::new(backup)));
                    heading.take_when_drawn();
                }
                Err(problem) => status.say(Tone::Bad, problem),
            }
        });
    };
    let close = move || {
        picker.take();
        opened.write().take()
    };
    let restore = move |_| match close().map(|backup| whole::restore(&backup, &wishes.read())) {
        Some(Ok(true)) => {
            storage::ask_to_persist();
            status.say(Tone::Good, t!(restore_done));
        }
        Some(Ok(false)) => status.say(
            Tone::Plain,
            text::backup::unchanged(t!(restore_nothing_new)),
        ),
        Some(Err(error)) => status.say(Tone::Bad, text::backup::not_restored(error)),
        None => {}
    };

    view! {
        <div class="card">
            <h2>{t!(restore_heading)}</h2>
            <p>{t!(restore_help)}</p>
            <div class="row"><FilePicker label=t!(restore_open) accept=".json,application/json" focus=picker on_pick=pick /></div>
            {move || opened.get().map(|backup| view! {
                <section class="restore-preview" aria-labelledby="preview">
                    <Preview backup wishes heading />
                    <div class="row">
                        <button class="button primary" on:click=restore>{t!(restore_confirm)}</button>
                        <button class="button" on:click=move |_| drop(close())>{t!(cancel)}</button>
                    </div>
                </section>
            })}
        </div>
    }
}

fn no_wishes() -> Wishes {
    let mut wishes = Wishes::default();
    wishes.unnamed_player = t!(players_guest);
    wishes.untitled_list = t!(list_untitled);
    wishes
}

/// The backup in `file` if it can be restored here, or else what to tell the player.
async fn open(file: &File) -> Result<Backup, String> {
    if file.size() > Backup::MAX_BYTES as f64 {
        return Err(text::backup::bad_file(BackupError::TooLarge));
    }
    let bytes = files::read(file)
        .await
        .ok_or_else(|| text::backup::unchanged(t!(restore_unreadable)))?;
    let backup = Backup::parse(&bytes).map_err(text::backup::bad_file)?;
    whole::plan(&backup, &no_wishes()).map_err(text::backup::not_restored)?;
    Ok(backup)
}
