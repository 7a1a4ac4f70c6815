//! The card of things to do with own boards.

use hangman_core::dots::{Board, BoardSource, Cell, Drawing, Example};
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

use super::board_file::{self, Refusal};
use super::draft;
use super::shelf::keep_board;
use super::table::Table;
use crate::browser::focus::Focus;
use crate::browser::geometry;
use crate::components::{Confirm, FilePicker, Tone};
use crate::dynamic::When;
use crate::effect::on_change;
use crate::state::{BOARDS, DRAWING};
use crate::text::t;
use crate::text::trouble::not_saved;

#[component]
pub fn Library(
    table: Table,
    /// Takes the focus from a button that goes once it is pressed.
    picker: Focus,
    on_edit: Callback<()>,
) -> impl IntoView {
    let refusal = RwSignal::new(None::<Refusal>);
    // The board as it was when the question was asked: another tab may change the table meanwhile.
    let doomed = RwSignal::new(None::<(String, Board)>);
    // A drawing that waits for leave to take the place of an unsaved one.
    let waiting = RwSignal::new(None::<Drawing>);
    let name = move || table.name();
    let is_kept = move || match &*table.source.read() {
        BoardSource::Own(name) => BOARDS.read().board(name).is_some(),
        _ => false,
    };

    let lay = move |(source, board)| {
        table.lay(source, board);
        geometry::reveal(".dots-picker");
    };
    let open = move |file: File| {
        spawn_local(async move {
            let opened = board_file::read(&file).await;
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
        let name = BOARDS.latest().free_name(&name());
        match keep_board(&name, &table.settled.get(), None) {
            Ok(()) => {
                table.status.say(Tone::Good, t!(dots_kept, name = &name));
                table.source.set(BoardSource::Own(name));
            }
            Err(message) => table.status.say(Tone::Bad, message),
        }
        picker.take();
    };
    let ask_to_delete =
        move |_| doomed.set(Some((name(), table.settled.read().without(Cell::Dot))));
    let delete = move |is_sure: bool| {
        let asked_about = doomed.write().take();
        if let Some((name, board)) = asked_about.filter(|_| is_sure) {
            delete_board(table, name, &board);
            picker.take();
        }
    };
    let begin = move |new: Drawing| {
        DRAWING.update(|drawing| *drawing = Some(new));
        on_edit.run(());
    };
    let edit = move |new: Drawing| match &*DRAWING.latest() {
        Some(old) if old.has_changes() => waiting.set(Some(new)),
        _ => begin(new),
    };
    let discard = move |is_sure: bool| {
        let new = waiting.write().take();
        if let Some(new) = new.filter(|_| is_sure) {
            begin(new);
        }
    };

    on_change(move || table.source.track(), move || refusal.set(None));

    let notice = move |Refusal { message, padded }| {
        let offer = padded.map(|padded| {
            let pad = move |_| {
                lay(padded.clone());
                picker.take();
            };
            view! { <button class="button small" on:click=pad>{t!(dots_pad_rows)}</button> }
        });
        view! { <div class="notice"><p role="alert">{message}</p>{offer}</div> }
    };
    view! {
        <section class="card">
            <h2>{t!(dots_own_boards)}</h2>
            <When is=|| DRAWING.read().is_some()>
                <button class="button" on:click=move |_| on_edit.run(())>{t!(dots_resume_drawing)}</button>
            </When>
            <div class="pair">
                <button class="button" on:click=move |_| edit(draft::blank())>{t!(dots_new_board)}</button>
                <button class="button" on:click=move |_| edit(draft::of(&table.source.get(), &table.settled.get()))>{t!(dots_edit_board)}</button>
                <FilePicker label=t!(dots_open_file) on_pick=open />
                <button class="button" on:click=move |_| board_file::save(&name(), &table.settled.read())>{t!(dots_save_file)}</button>
                <When is=move || table.source.read().example().is_none() && !is_kept()>
                    <button class="button" on:click=keep>{t!(dots_keep_board)}</button>
                </When>
                <When is=is_kept>
                    <button class="button danger" on:click=ask_to_delete>{t!(dots_delete_board)}</button>
                </When>
            </div>
            {move || refusal.get().map(notice)}
            {move || doomed.get().map(|(name, _)| view! {
                <Confirm question=t!(dots_delete_question, name) detail=t!(dots_delete_detail) yes=t!(dots_delete) on_answer=delete />
            })}
            <When is=move || waiting.read().is_some()>
                <Confirm question=t!(dots_replace_question) detail=t!(dots_replace_detail) yes=t!(dots_discard) on_answer=discard />
            </When>
        </section>
    }
}

/// Deletes an own board, unless it is no longer the one that the player has `seen`.
fn delete_board(table: Table, name: String, seen: &Board) {
    if let Some(newer) = BOARDS.latest().board(&name).filter(|&kept| kept != seen) {
        table.lay(BoardSource::Own(name.clone()), newer.clone());
        return table.status.say(Tone::Bad, t!(dots_not_deleted, name));
    }
    match BOARDS.try_update(|shelf| shelf.remove(&name)) {
        Ok(()) => {
            if table.source.get() == BoardSource::Own(name.clone()) {
                table.lay_example(Example::default(), false);
                table.put_aside.set(None);
            }
            table.status.say(Tone::Plain, t!(dots_deleted, name));
        }
        Err(error) => table.status.say(Tone::Bad, not_saved(error)),
    }
}
