//! Backing up, restoring and erasing everything on this device.

mod contents;
mod damaged;
mod preview;
mod restore;

use hangman_core::backup::Backup;
use leptos::prelude::*;

use crate::browser::{files, intl};
use crate::components::{Confirm, Screen, Status, StatusLine, Tone};
use crate::dynamic::When;
use crate::progress;
use crate::state::{self, whole};
use crate::text::{self, t};
use contents::contents;
use damaged::DamagedCard;
use restore::RestoreCard;

#[component]
pub fn BackupScreen() -> impl IntoView {
    let status = Status::default();
    let is_erasing = RwSignal::new(false);
    let here = Memo::new(|_| {
        state::track_everything();
        whole::back_up().0
    });

    let download = move |_| {
        progress::catch_up_fully();
        let (backup, unreadable) = whole::back_up();
        let file = t!(backup_file_name, date = backup.made().to_string()) + ".json";
        let text = backup.text();
        // Only memory can hold this much, where the browser blocks storage.
        if text.len() > Backup::MAX_BYTES {
            let megabytes = Backup::MAX_BYTES / 1_000_000;
            return status.say(Tone::Bad, t!(backup_too_large, megabytes));
        }
        files::save(&file, "application/json", &text);
        let (tone, advice) = match unreadable.is_empty() {
            true => (Tone::Good, t!(backup_keep_safe)),
            false => (
                Tone::Bad,
                t!(backup_leaves_out, keys = intl::series(unreadable)),
            ),
        };
        // A sandboxed frame may block the download unseen, so this can't say that it was saved.
        status.say(tone, text::sentences(&[t!(backup_offered, file), advice]));
    };
    let erase = move |is_yes| {
        is_erasing.set(false);
        if is_yes {
            whole::erase();
            status.say(Tone::Plain, t!(erase_done));
        }
    };

    view! {
        <Screen title=t!(backup_title) class="backup">
            <div class="card">
                <h2>{t!(backup_heading)}</h2>
                <p>{t!(backup_help)}</p>
                {move || contents(&here.read())}
                <div class="row">
                    <button class="button primary" on:click=download>{t!(backup_download)}</button>
                </div>
            </div>
            <DamagedCard status />
            <RestoreCard status />
            <div class="card">
                <h2>{t!(erase_heading)}</h2>
                <p>{t!(erase_help)}</p>
                <div class="row">
                    <button class="button danger" on:click=move |_| is_erasing.set(true)>{t!(erase_everything)}</button>
                </div>
            </div>
            <StatusLine status />
            <When is=move || is_erasing.get()>
                <Confirm
                    question=t!(erase_question)
                    detail=t!(erase_detail)
                    yes=t!(erase_yes)
                    on_answer=erase
                />
            </When>
        </Screen>
    }
}
