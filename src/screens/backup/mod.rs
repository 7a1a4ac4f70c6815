//! Backing up, restoring and erasing everything on this device.

mod restore;

use hangman_core::backup::Backup;
use leptos::prelude::*;

use crate::browser::files;
use crate::components::{Confirm, Screen, Status, StatusLine, Tone};
use crate::store::{self, trouble, whole};
use crate::text;
use restore::RestoreCard;

#[component]
pub fn BackupScreen() -> impl IntoView {
    let status = Status::default();
    let is_erasing = RwSignal::new(false);
    let here = Memo::new(|_| {
        store::track_everything();
        whole::back_up().0
    });
    let has_damaged = move || {
        store::track_everything();
        trouble::has_damaged_data()
    };

    let download = move |_| {
        let (backup, unreadable) = whole::back_up();
        files::save(
            &text::backup::file_name(&backup),
            "application/json",
            &backup.text(),
        );
        let tone = if unreadable.is_empty() {
            Tone::Good
        } else {
            Tone::Bad
        };
        status.say(tone, text::backup::saved(&backup, &unreadable));
    };
    let erase = move |is_yes| {
        is_erasing.set(false);
        if is_yes {
            whole::erase();
            status.say(Tone::Plain, "Everything was erased.");
        }
    };

    view! {
        <Screen title="Backup" class="backup">
            <div class="card">
                <h2>"Keep a copy"</h2>
                <p>"Your games live only in this browser, which may clear a site that goes unused. One file holds it all."</p>
                {move || contents(&here.read())}
                <div class="row">
                    <button class="button primary" on:click=download>"Download backup"</button>
                    <Show when=has_damaged>
                        <button class="button" on:click=|_| trouble::download_damaged_data()>"Download damaged data"</button>
                    </Show>
                </div>
            </div>
            <RestoreCard status />
            <div class="card">
                <h2>"Start afresh"</h2>
                <p>"Removes every player, record, word, list, board and setting from this browser."</p>
                <div class="row">
                    <button class="button danger" on:click=move |_| is_erasing.set(true)>"Erase everything"</button>
                </div>
            </div>
            <StatusLine status />
            <Show when=move || is_erasing.get()>
                <Confirm
                    question="Erase everything?"
                    detail="This can’t be undone, except from a backup."
                    yes="Yes, erase everything"
                    on_answer=erase
                />
            </Show>
        </Screen>
    }
}

fn contents(backup: &Backup) -> AnyView {
    let items = text::backup::contents(backup).map(|item| view! { <li>{item}</li> });
    view! { <ul class="tags">{items}</ul> }.into_any()
}
