//! One pupil's attempts, each to rename or delete.

use hangman_core::homework::{Attempt, PupilRow};
use leptos::ev::{Event, SubmitEvent};
use leptos::prelude::*;

use super::desk::Desk;
use crate::browser::focus::{self, Focus};
use crate::browser::{compose, intl};
use crate::components::{Question, Status, StatusLine, Tone};
use crate::dynamic::dynamic;
use crate::effect::effect;
use crate::text::{self, t};

/// It is open while a name is `chosen`.
#[component]
pub fn PupilDialog(desk: Desk, chosen: RwSignal<Option<String>>) -> impl IntoView {
    let row = Memo::new(move |_| {
        let name = chosen.get()?;
        desk.report
            .read()
            .rows
            .iter()
            .find(|row| row.name == name)
            .cloned()
    });
    dynamic(move || row.get().map(|row| dialog(desk, row, chosen)))
}

fn dialog(desk: Desk, row: PupilRow, chosen: RwSignal<Option<String>>) -> impl IntoView {
    let (dialog, status) = (Focus::default(), Status::default());
    let done = Callback::new(move |news: String| {
        chosen.set(None);
        desk.status.say(Tone::Plain, news);
        request_animation_frame(focus::to_heading);
    });
    let attempts = row.attempts.into_iter().zip(1..);
    let attempts = attempts.map(|(each, number)| attempt(desk, each, number, status, done));
    effect(move || dialog.open_dialog());

    view! {
        <dialog node_ref=dialog class="confirm pupil" tabindex="-1" aria-labelledby="pupil-name" on:close=move |_: Event| chosen.set(None)>
            <h2 id="pupil-name" dir="auto">{row.name}</h2>
            {attempts.collect_view()}
            <StatusLine status />
            <button class="button primary" on:click=move |_| dialog.close_dialog()>{t!(close)}</button>
        </dialog>
    }
}

fn attempt(
    desk: Desk,
    attempt: Attempt,
    number: usize,
    status: Status,
    done: Callback<String>,
) -> impl IntoView {
    let marks = attempt.marks();
    let heading = t!(
        pupil_attempt,
        number,
        right = marks.score(),
        count = marks.all().len()
    );
    let when = match attempt.began() {
        0 => t!(pupil_by_code),
        seconds => intl::local_time(seconds),
    };
    let (name, name_box) = (attempt.name().to_owned(), Focus::default());
    let attempt = StoredValue::new(attempt);

    let rename = move |event: SubmitEvent| {
        event.prevent_default();
        let name = compose(&name_box.text());
        match desk.change(status, |book| book.rename(&attempt.read_value(), &name)) {
            Some(Ok(())) => done.run(t!(pupil_renamed, name = name.trim())),
            Some(Err(error)) => status.say(Tone::Bad, text::homework::bad_name(error)),
            None => {}
        }
    };
    let delete = move |_| {
        let (attempt, words) = (attempt.get_value(), desk.report.read().words.clone());
        let question = Question {
            question: t!(pupil_delete_question, name = attempt.name()),
            detail: t!(results_delete_detail, count = 1_usize),
            yes: t!(results_delete_yes),
        };
        desk.consent.before(Some(question), move || {
            if desk
                .change(status, |book| book.remove(&words, &attempt))
                .is_some()
            {
                done.try_run(t!(results_deleted));
            }
        });
    };

    view! {
        <form on:submit=rename>
            <h3>{heading} " " <small>{when}</small></h3>
            <input node_ref=name_box type="text" dir="auto" autocomplete="off" aria-label=t!(pupil_name_label, number) value=name />
            <div class="row">
                <button class="button">{t!(pupil_rename)}</button>
                <button class="button danger" type="button" on:click=delete>{t!(pupil_delete)}</button>
            </div>
        </form>
    }
}
