//! The class list, and those on it who have not handed in.

use hangman_core::homework::{Markbooks, read_roll};
use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::desk::{self, Desk};
use crate::browser::focus::Focus;
use crate::browser::{compose, scratch};
use crate::components::{Question, Status, StatusLine, Tone};
use crate::dynamic::{When, dynamic};
use crate::effect::on_change;
use crate::state::LISTS;
use crate::text::{self, t};

#[component]
pub fn Missing(desk: Desk) -> impl IntoView {
    let status = Status::default();
    let names = Memo::new(move |_| desk.report.read().missing.clone());
    let (focused, heading) = (RwSignal::new(None), Focus::default());

    // The row after one that goes takes the focus, so that a pile of books is typed straight through.
    let move_on = Callback::new(move |from: usize| {
        let names = names.read();
        match names.get(from).or(names.last()) {
            Some(next) => focused.set(Some(next.clone())),
            None => heading.take(),
        }
    });
    let row = move |name| code_row(desk, name, status, focused, move_on);

    view! {
        <When is=move || !desk.roll.read().is_empty()>
            <section class="card missing">
                <h2 node_ref=heading tabindex="-1">{dynamic(move || t!(roll_missing, count = names.read().len()))}</h2>
                // Keyed, so that a half-typed code stays beside its pupil when a row above it goes.
                <ul><For each=move || names.get() key=String::clone children=row /></ul>
                <StatusLine status />
            </section>
        </When>
    }
}

fn code_row(
    desk: Desk,
    name: String,
    status: Status,
    focused: RwSignal<Option<String>>,
    move_on: Callback<usize>,
) -> impl IntoView {
    let (label, shown, code_box) = (
        t!(roll_code_label, name = &name),
        name.clone(),
        Focus::default(),
    );
    let own = Some(name.clone());
    let add = move |event: SubmitEvent| {
        event.prevent_default();
        let (code, lists) = (code_box.text(), LISTS.latest());
        if code.trim().is_empty() {
            return code_box.take();
        }
        let place = desk
            .report
            .read()
            .missing
            .iter()
            .position(|each| *each == name);
        let Some(receipt) = desk::save(status, |books| {
            books.take_code(&name, &code, &lists, desk.id)
        }) else {
            return;
        };
        match text::homework::remark(&receipt, desk.id, &lists) {
            Some(remark) => status.say(Tone::Bad, remark),
            None => {
                status.say(Tone::Good, text::homework::totals(&[receipt], desk.id));
                move_on.run(place.unwrap_or_default());
            }
        }
    };
    on_change(
        move || focused.track(),
        move || {
            if *focused.read() == own {
                code_box.take();
            }
        },
    );

    view! {
        <li>
            <form on:submit=add>
                <b dir="auto">{shown}</b>
                <input node_ref=code_box type="text" dir="ltr" autocomplete="off" autocapitalize="characters" spellcheck="false"
                    aria-label=label placeholder=t!(roll_code_placeholder) />
                <button class="button small">{t!(roll_code_add)}</button>
            </form>
        </li>
    }
}

#[component]
pub fn ClassList(desk: Desk) -> impl IntoView {
    let (status, names_box) = (Status::default(), Focus::default());
    let place = StoredValue::new(format!("class:{}", desk.id));
    let unsaved = RwSignal::new(scratch::get(&place.read_value()));
    let text = Memo::new(move |_| unsaved.get().unwrap_or_else(|| desk.roll.read().join("\n")));

    let set_unsaved = move |text: Option<String>| {
        scratch::set(&place.read_value(), text.as_deref());
        unsaved.set(text);
    };
    let save = move |event: SubmitEvent| {
        event.prevent_default();
        match read_roll(&compose(&text.read())) {
            Ok(names) => {
                let count = names.len();
                if desk::save(status, |books| books.set_roll(desk.id, names)).is_some() {
                    set_unsaved(None);
                    status.say(Tone::Good, t!(roll_saved, count));
                }
            }
            Err(error) => status.say(Tone::Bad, text::homework::bad_roll(error)),
        }
    };
    let forget = move |_| {
        let question = Question {
            question: t!(roll_forget_question),
            detail: t!(roll_forget_detail),
            yes: t!(results_delete_yes),
        };
        desk.consent.before(Some(question), move || {
            if desk::save(status, Markbooks::forget_rolls).is_some() {
                set_unsaved(None);
                status.say(Tone::Plain, t!(results_deleted));
                names_box.take();
            }
        });
    };

    view! {
        <details class="fold" open={desk.roll.read_untracked().is_empty() || unsaved.read_untracked().is_some()}>
            <summary>{t!(roll_title)}</summary>
            <form on:submit=save>
                <textarea node_ref=names_box rows="4" dir="auto" spellcheck="false" aria-label=t!(roll_box) placeholder=t!(roll_box) aria-describedby="roll-help"
                    prop:value=text on:input=move |event| set_unsaved(Some(event_target_value(&event))) />
                <small id="roll-help">{t!(roll_help)}</small>
                <div class="row">
                    <button class="button">{t!(roll_save)}</button>
                    <When is=move || !desk.roll.read().is_empty()>
                        <button class="button danger" type="button" on:click=forget>{t!(roll_forget)}</button>
                    </When>
                </div>
                <StatusLine status />
            </form>
        </details>
    }
}
