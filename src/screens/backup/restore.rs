//! Opening a backup, looking at it, and merging it in.

use hangman_core::backup::{Backup, BackupError, Restore};
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

use super::contents::contents;
use crate::browser::focus::Focus;
use crate::browser::{files, storage};
use crate::components::{FilePicker, Status, Tone};
use crate::state::whole;
use crate::text::{self, t, t_view};

#[component]
pub fn RestoreCard(status: Status) -> impl IntoView {
    let opened = RwSignal::new(None::<(Backup, Restore)>);
    let (picker, heading) = (Focus::default(), Focus::default());

    let pick = move |file: File| {
        opened.set(None);
        status.clear();
        spawn_local(async move {
            match open(&file).await {
                Ok(preview) => {
                    opened.try_set(Some(preview));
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
    let restore = move |_| match close().map(|(backup, _)| whole::restore(&backup)) {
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
            {move || opened.read().as_ref().map(|(backup, plan)| view! {
                <section class="restore-preview" aria-labelledby="preview">
                    {preview(backup, plan, heading)}
                    <div class="row">
                        <button class="button primary" on:click=restore>{t!(restore_confirm)}</button>
                        <button class="button" on:click=move |_| drop(close())>{t!(cancel)}</button>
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
    let bytes = files::read(file)
        .await
        .ok_or_else(|| text::backup::unchanged(t!(restore_unreadable)))?;
    let backup = Backup::parse(&bytes).map_err(text::backup::bad_file)?;
    let plan = whole::plan(&backup).map_err(text::backup::not_restored)?;
    Ok((backup, plan))
}

fn preview(backup: &Backup, plan: &Restore, heading: Focus) -> AnyView {
    let players = backup
        .players()
        .zip(plan.arrivals())
        .map(|((player, record), arrival)| {
            let name = view! { <b>{text::record::name(player)}</b> }.into_any();
            view! {
                <li>
                    {t_view!(restore_player, name, games = record.games(), score = record.score())}
                    " "
                    <small>{text::backup::arrival(arrival)}</small>
                </li>
            }
        });
    view! {
        <h3 node_ref=heading id="preview" tabindex="-1">{t!(restore_preview, date = text::daily::date(backup.made()))}</h3>
        {contents(backup)}
        <ul class="points">{players.collect::<Vec<_>>()}</ul>
        <p class="soft">
            {if plan.changes_nothing() { t!(restore_nothing_new) } else { t!(restore_keeps_settings) }}
        </p>
    }
    .into_any()
}
