//! The card of things to do with own boards.

use hangman_core::dots::Example;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

use super::board_file::{self, Refusal};
use super::draft::BoardDraft;
use super::shelf::keep_board;
use super::source::BoardSource;
use super::table::Table;
use crate::browser::focus::Focus;
use crate::browser::geometry;
use crate::components::{Confirm, FilePicker, Tone};
use crate::state::BOARDS;
use crate::text::t;
use crate::text::trouble::not_saved;

#[component]
pub fn Library(
    table: Table,
    /// Takes the focus from a button that goes once it is pressed.
    picker: Focus,
    on_edit: Callback<BoardDraft>,
) -> impl IntoView {
    let refusal = RwSignal::new(None::<Refusal>);
    let is_deleting = RwSignal::new(false);
    let name = move || table.source.read().name();

    let lay = move |(source, board)| {
        refusal.set(None);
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
    let delete = move |is_sure: bool| {
        is_deleting.set(false);
        if !is_sure {
            return;
        }
        let name = name();
        match BOARDS.try_update(|shelf| shelf.remove(&name)) {
            Ok(()) => {
                table.lay_example(Example::default(), false);
                table.status.say(Tone::Plain, t!(dots_deleted, name));
            }
            Err(error) => table.status.say(Tone::Bad, not_saved(error)),
        }
        picker.take();
    };
    let edit = move |_| on_edit.run(BoardDraft::of(&table.source.get(), &table.settled.get()));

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
            <div class="pair">
                <button class="button" on:click=move |_| on_edit.run(BoardDraft::blank())>{t!(dots_new_board)}</button>
                <button class="button" on:click=edit>{t!(dots_edit_board)}</button>
                <FilePicker label=t!(dots_open_file) on_pick=open />
                <button class="button" on:click=move |_| board_file::save(&name(), &table.settled.read())>{t!(dots_save_file)}</button>
                <Show when=move || matches!(*table.source.read(), BoardSource::File(_))>
                    <button class="button" on:click=keep>{t!(dots_keep_board)}</button>
                </Show>
                <Show when=move || matches!(*table.source.read(), BoardSource::Own(_))>
                    <button class="button danger" on:click=move |_| is_deleting.set(true)>{t!(dots_delete_board)}</button>
                </Show>
            </div>
            {move || refusal.get().map(notice)}
            <Show when=move || is_deleting.get()>
                <Confirm question=t!(dots_delete_question, name = name()) detail=t!(dots_delete_detail) yes=t!(dots_delete) on_answer=delete />
            </Show>
        </section>
    }
}
