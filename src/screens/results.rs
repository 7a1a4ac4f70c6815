//! A list's homework results.

mod class;
mod desk;
mod grid;
mod hardest;
mod intake;
mod merge;
pub mod opened;
mod pupil;

use std::sync::Arc;

use hangman_core::homework::{HandIn, Markbook};
use hangman_core::lists::List;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::share::{self, Shared};
use crate::browser::{address, files, focus};
use crate::components::{Question, Screen, Select, Status, StatusLine, Tone, kept_list};
use crate::dynamic::{When, dynamic};
use crate::route::Route;
use crate::text::{self, t};
use class::{ClassList, Missing};
use desk::Desk;
use grid::Grid;
use hardest::Hardest;
use intake::{Intake, News};
use merge::Merge;

pub fn screen(id: u32) -> AnyView {
    kept_list::with_list(id, move |list| view! { <Results id list /> }.into_any())
}

#[component]
fn Results(id: u32, list: Memo<Arc<List>>) -> impl IntoView {
    let desk = Desk::new(id, list);
    let has_rows = move || !desk.report.read().rows.is_empty();
    let empty = move || match desk.book.read().count() {
        0 => t!(results_empty),
        _ => t!(results_empty_wording),
    };

    view! {
        <Screen title=t!(results_title) back=kept_list::back_to_list(id) class="results">
            <p class="lead subject" dir="auto">{dynamic(move || text::lists::name(&list.read()))}</p>
            <Intake desk news=News::from_link() />
            <WordingChoice desk />
            <When is=has_rows fallback=move || view! { <p class="empty">{dynamic(empty)}</p> }>
                <section class="card">
                    <Grid desk />
                    <Exports desk />
                </section>
            </When>
            <div class="cards">
                <Missing desk />
                <When is=has_rows><Hardest desk /></When>
            </div>
            <Merge desk />
            <ClassList desk />
            <p class="soft">{t!(results_self_reported)}</p>
            {desk.consent.dialog()}
        </Screen>
    }
}

/// It is there only if an older wording has results.
#[component]
fn WordingChoice(desk: Desk) -> impl IntoView {
    let options = Memo::new(move |_| {
        let (book, list) = (desk.book.get(), desk.list.get());
        let now = book.wordings().iter().find(|each| each.is_of(&list));
        let count = now.map_or(0, |now| now.attempts().len());
        let mut options = vec![(String::new(), t!(results_wording_now, count))];
        for (place, wording) in book.wordings().iter().enumerate() {
            let count = wording.attempts().len();
            if count > 0 && !wording.is_of(&list) {
                options.push((
                    place.to_string(),
                    t!(results_wording_older, number = options.len(), count),
                ));
            }
        }
        options
    });
    view! {
        <When is=move || { options.read().len() > 1 }>
            <Select
                label=t!(results_wording)
                options
                value=Signal::derive(move || desk.older.get().map(|place| place.to_string()).unwrap_or_default())
                on_change=move |place: String| desk.older.set(place.parse().ok())
            />
        </When>
    }
}

#[component]
fn Exports(desk: Desk) -> impl IntoView {
    let status = Status::default();
    let download = move |_| {
        let name = t!(
            results_file_name,
            list = text::lists::name(&desk.list.read())
        );
        files::save(
            &name,
            "text/csv;charset=utf-8",
            &desk.report.read().to_csv(&text::homework::csv_labels()),
        );
    };
    let copy = move |_| {
        let (report, list) = (desk.report.get(), desk.list.get());
        let attempts = report.rows.iter().flat_map(|row| &row.attempts);
        let data = attempts
            .filter_map(|attempt| HandIn::again(attempt, &report.words, &list).to_link().ok());
        let links: Vec<String> = data
            .map(|data| address::link_to(&Route::HandedIn(data)))
            .collect();
        spawn_local(async move {
            match share::copy(&links.join("\n")).await {
                Shared::Copied => status.say(Tone::Good, t!(results_copied)),
                _ => status.say(Tone::Bad, t!(results_copy_failed)),
            }
        });
    };
    let delete = move |_| {
        let question = Question {
            question: t!(results_delete_question),
            detail: t!(results_delete_detail, count = desk.book.read().count()),
            yes: t!(results_delete_yes),
        };
        desk.consent.before(Some(question), move || {
            if desk.change(desk.status, Markbook::clear).is_some() {
                desk.status.say(Tone::Plain, t!(results_deleted));
                focus::to_heading();
            }
        });
    };

    view! {
        <div class="row">
            <button class="button" on:click=download>{t!(results_csv)}</button>
            <button class="button" on:click=copy>{t!(results_copy)}</button>
            <button class="button danger" on:click=delete>{t!(results_delete_all)}</button>
        </div>
        <StatusLine status />
    }
}
