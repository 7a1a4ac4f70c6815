//! Opening a backup, looking at it, and merging it in.

use hangman_core::backup::{Backup, BackupError, Restore};
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

use super::contents;
use crate::browser::{files, shell, storage};
use crate::components::{FilePicker, Status, Tone};
use crate::store::whole;
use crate::text;

#[component]
pub fn RestoreCard(status: Status) -> impl IntoView {
    let opened = RwSignal::new(None::<(Backup, Restore)>);

    let pick = move |file: File| {
        opened.set(None);
        status.clear();
        spawn_local(async move {
            match open(&file).await {
                Ok(preview) => {
                    opened.try_set(Some(preview));
                    request_animation_frame(|| shell::focus("#preview"));
                }
                Err(problem) => status.say(Tone::Bad, problem),
            }
        });
    };
    let close = move || {
        shell::focus(".file-picker input");
        opened.write().take()
    };
    let restore = move |_| match close().map(|(backup, _)| whole::restore(&backup)) {
        Some(Ok(true)) => {
            storage::ask_to_persist();
            status.say(Tone::Good, "The backup was restored.");
        }
        Some(Ok(false)) => status.say(
            Tone::Plain,
            format!("{} Nothing was changed.", text::backup::NOTHING_NEW),
        ),
        Some(Err(error)) => status.say(Tone::Bad, text::backup::not_restored(error)),
        None => {}
    };

    view! {
        <div class="card">
            <h2>"Bring a copy back"</h2>
            <p>"You see what a backup holds first. It is then merged with what is here, and nothing is lost."</p>
            <div class="row"><FilePicker label="Open a backup" accept=".json,application/json" on_pick=pick /></div>
            {move || opened.read().as_ref().map(|(backup, plan)| view! {
                <section class="restore-preview" aria-labelledby="preview">
                    {preview(backup, plan)}
                    <div class="row">
                        <button class="button primary" on:click=restore>"Restore"</button>
                        <button class="button" on:click=move |_| drop(close())>"Cancel"</button>
                    </div>
                </section>
            })}
        </div>
    }
}

/// The backup in `file` and what restoring it would do, or what to tell the player.
async fn open(file: &File) -> Result<(Backup, Restore), String> {
    if file.size() > Backup::MAX_BYTES as f64 {
        return Err(text::backup::bad_file(BackupError::TooLarge));
    }
    let bytes = files::read(file).await.ok_or(text::backup::UNREADABLE)?;
    let backup = Backup::parse(&bytes).map_err(text::backup::bad_file)?;
    let plan = whole::plan(&backup).map_err(text::backup::not_restored)?;
    Ok((backup, plan))
}

fn preview(backup: &Backup, plan: &Restore) -> AnyView {
    let players = backup
        .players()
        .zip(plan.arrivals())
        .map(|((player, record), arrival)| {
            view! {
                <li>
                    <b>{text::record::name(player)}</b>
                    {format!(": {} ", text::record::summary(record))}
                    <small>{text::backup::arrival(arrival)}</small>
                </li>
            }
        });
    view! {
        <h3 id="preview" tabindex="-1">{format!("Backup of {}", text::daily::date(backup.made()))}</h3>
        {contents(backup)}
        <ul class="points">{players.collect::<Vec<_>>()}</ul>
        <p class="soft">
            {if plan.changes_nothing() { text::backup::NOTHING_NEW } else { "Settings that you have changed here stay as they are." }}
        </p>
    }
    .into_any()
}
