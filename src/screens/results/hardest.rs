//! The words that most of the class missed.

use hangman_core::homework::HardWord;
use leptos::prelude::*;

use super::desk::Desk;
use crate::browser::address;
use crate::components::{Status, StatusLine, kept_list};
use crate::dynamic::{When, dynamic};
use crate::route::Route;
use crate::state::LISTS;
use crate::text::{self, t};

#[component]
pub fn Hardest(desk: Desk) -> impl IntoView {
    let status = Status::default();
    let words = Memo::new(move |_| desk.report.read().hardest());

    let rows = move || {
        let (pupils, list) = (desk.report.read().rows.len(), desk.list.get());
        let row = |word: &HardWord| {
            let slip = |&slip| view! { <span>{text::homework::slip(word, slip, list.alphabet())}</span> " " };
            view! {
                <li>
                    <b dir="auto" translate="no" lang=list.alphabet().tag().to_owned()>{word.word.clone()}</b>
                    " "
                    <small>{t!(hardest_missed, count = word.missed_by, pupils)}</small>
                    <p class="slips">{word.slips.iter().map(slip).collect_view()}</p>
                </li>
            }
        };
        words.read().iter().map(row).collect_view()
    };
    let make_list = move |_| {
        let list = desk.list.get();
        let entries = desk
            .report
            .read()
            .hardest_entries(list.entries(), list.alphabet());
        let name = t!(hardest_name, list = text::lists::name(&list));
        if let Ok(hardest) = list.with_entries(&name, &entries) {
            match LISTS.latest().find(&hardest) {
                Some(id) => address::go_to(&Route::List(id)),
                None => kept_list::keep_and_open(&hardest, status),
            }
        }
    };

    view! {
        <section class="card hardest">
            <h2>{t!(hardest_title)}</h2>
            <When is=move || !words.read().is_empty() fallback=|| view! { <p>{t!(hardest_none)}</p> }>
                <ol>{dynamic(rows)}</ol>
                <button class="button" on:click=make_list>{t!(hardest_make)}</button>
                <StatusLine status />
            </When>
        </section>
    }
}
