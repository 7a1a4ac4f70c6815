//! Choosing, opening, saving and deleting boards.

use hangman_core::dots::{Board, Example, InvalidBoard, Shelf, ShortRows};
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

use super::editor::Draft;
use super::play::Source;
use super::table::Table;
use crate::browser::{files, geometry, shell, storage};
use crate::components::{Confirm, FilePicker, Select, Switch, Tone};
use crate::store::BOARDS;
use crate::text::dots as text;
use crate::text::storage::not_saved;

#[component]
pub fn Picker(table: Table) -> impl IntoView {
    let sources = Memo::new(move |_| {
        let shelf = table.shelf.read();
        let own = shelf
            .boards()
            .iter()
            .map(|own| Source::Own(own.name().to_owned()));
        let mut sources: Vec<_> = Example::ALL
            .into_iter()
            .map(Source::Example)
            .chain(own)
            .collect();
        // A file, or a board that another tab has deleted.
        if !sources.contains(&table.source.read()) {
            sources.push(table.source.get());
        }
        sources
    });
    let options = Signal::derive(move || {
        let option = |source: &Source| (key(source), source.name().to_owned());
        sources.read().iter().map(option).collect::<Vec<_>>()
    });

    let choose = move |chosen: String| match sources
        .get()
        .into_iter()
        .find(|source| key(source) == chosen)
    {
        Some(Source::Example(example)) => table.lay_example(example, table.is_challenge()),
        Some(Source::Own(name)) => {
            if let Some(board) = table.shelf.get().board(&name) {
                table.lay(Source::Own(name), board.clone());
            }
        }
        Some(Source::File(_)) | None => {}
    };
    let set_challenge = move |is_on| {
        if let Some(example) = table.source.get().example() {
            table.lay_example(example, is_on);
        }
    };

    view! {
        <div class="dots-picker">
            <Select label="Board" options value=Signal::derive(move || key(&table.source.read())) on_change=choose />
            <Show when=move || table.source.read().example().is_some()>
                <Switch label="Challenge" value=Signal::derive(move || table.is_challenge()) on_change=set_challenge />
            </Show>
        </div>
    }
}

/// Tells boards apart in the picker, where an own board may share an example's name.
fn key(source: &Source) -> String {
    let kind = match source {
        Source::Example(_) => "example",
        Source::Own(_) => "own",
        Source::File(_) => "file",
    };
    format!("{kind}:{}", source.name())
}

/// A file that was refused, with the board that padding its rows would give.
#[derive(Clone)]
struct Refusal {
    message: String,
    padded: Option<(Source, Board)>,
}

#[component]
pub fn Library(table: Table, on_edit: Callback<Draft>) -> impl IntoView {
    let refusal = RwSignal::new(None::<Refusal>);
    let is_deleting = RwSignal::new(false);
    let name = move || table.source.read().name().to_owned();

    let lay = move |(source, board)| {
        refusal.set(None);
        table.lay(source, board);
        geometry::reveal(".dots-picker");
    };
    let open = move |file: File| {
        spawn_local(async move {
            let opened = read(&file).await;
            match opened {
                _ if refusal.is_disposed() => {}
                Ok(opened) => untrack(|| lay(opened)),
                Err(why) => {
                    refusal.set(Some(why));
                    request_animation_frame(|| geometry::reveal(".dots .notice"));
                }
            }
        });
    };
    let keep = move |_| {
        let name = BOARDS.read().free_name(&name());
        match keep_board(&name, &table.settled.get(), None) {
            Ok(()) => {
                table.status.say(Tone::Good, text::kept(&name));
                table.source.set(Source::Own(name));
            }
            Err(message) => table.status.say(Tone::Bad, message),
        }
        shell::focus("#select-Board");
    };
    let delete = move |is_sure: bool| {
        is_deleting.set(false);
        if !is_sure {
            return;
        }
        let name = name();
        match BOARDS.try_update(|shelf| shelf.remove(&name)) {
            Ok(()) => {
                table.lay_example(Example::default(), false);
                table.status.say(Tone::Plain, text::deleted(&name));
            }
            Err(error) => table.status.say(Tone::Bad, not_saved(error)),
        }
        shell::focus("#select-Board");
    };
    let edit = move |_| {
        on_edit.run(Draft::of(
            &table.source.get(),
            &table.settled.get(),
            &table.shelf.get(),
        ))
    };

    let notice = move |Refusal { message, padded }| {
        let offer = padded.map(|padded| {
            let pad = move |_| {
                lay(padded.clone());
                shell::focus("#select-Board");
            };
            view! { <button class="button small" on:click=pad>"Pad the short rows"</button> }
        });
        view! { <div class="notice"><p role="alert">{message}</p>{offer}</div> }
    };
    view! {
        <section class="card">
            <h2>"Your own boards"</h2>
            <div class="pair">
                <button class="button" on:click=move |_| on_edit.run(Draft::blank(&table.shelf.get()))>"New board"</button>
                <button class="button" on:click=edit>"Edit board"</button>
                <FilePicker label="Open a file" on_pick=open />
                <button class="button" on:click=move |_| save_file(&name(), &table.settled.read())>"Save as file"</button>
                <Show when=move || matches!(*table.source.read(), Source::File(_))>
                    <button class="button" on:click=keep>"Keep board"</button>
                </Show>
                <Show when=move || matches!(*table.source.read(), Source::Own(_))>
                    <button class="button danger" on:click=move |_| is_deleting.set(true)>"Delete board"</button>
                </Show>
            </div>
            {move || refusal.get().map(notice)}
            <Show when=move || is_deleting.get()>
                <Confirm question=text::delete_question(&name()) detail=text::DELETE_DETAIL yes="Delete" on_answer=delete />
            </Show>
        </section>
    }
}

/// Stores an own board, or says why it was not stored.
pub fn keep_board(name: &str, board: &Board, replacing: Option<&str>) -> Result<(), &'static str> {
    let keep = |shelf: &mut Shelf| shelf.keep(name, board, replacing);
    BOARDS
        .try_update(keep)
        .map_err(not_saved)?
        .map_err(text::bad_name)?;
    storage::ask_to_persist();
    Ok(())
}

pub fn save_file(name: &str, board: &Board) {
    files::save(&format!("{}.txt", stem(name)), "text/plain", &board.save());
}

async fn read(file: &File) -> Result<(Source, Board), Refusal> {
    let name = file.name();
    let refuse = |cause: String, padded| Refusal {
        message: text::not_opened(&name, &cause),
        padded,
    };
    if file.size() > Board::MAX_FILE_BYTES as f64 {
        return Err(refuse(text::file_too_large(), None));
    }
    let bytes = files::read(file)
        .await
        .ok_or_else(|| refuse(text::UNREADABLE.into(), None))?;
    let source = Source::File(stem(&name).to_owned());
    match Board::read(&bytes, ShortRows::Refuse) {
        Ok(board) => Ok((source, board)),
        Err(error @ InvalidBoard::UnevenRow { .. }) => {
            let padded = Board::read(&bytes, ShortRows::Pad).ok();
            Err(refuse(
                text::invalid(error),
                padded.map(|board| (source, board)),
            ))
        }
        Err(error) => Err(refuse(text::invalid(error), None)),
    }
}

/// A file's name without `.txt`, and never blank.
fn stem(name: &str) -> &str {
    match name.strip_suffix(".txt").unwrap_or(name).trim() {
        "" => text::NEW_NAME,
        stem => stem,
    }
}
