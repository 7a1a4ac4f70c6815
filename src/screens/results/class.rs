//! The class list, and those on it who have not handed in.

use hangman_core::homework::{Markbooks, read_roll};
use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::desk::{self, Desk};
use crate::browser::focus::Focus;
use crate::browser::{compose, scratch};
use crate::components::{Question, Status, StatusLine, Tone};
use crate::dynamic::{When, dynamic};
use crate::state::LISTS;
use crate::text::{self, t};

#[component]
pub fn Missing(desk: Desk) -> impl IntoView {
    let status = Status::default();
    let names = Memo::new(move |_| desk.report.read().missing.clone());
    // The row after one that has gone takes the focus, so that a pile of books is typed straight through.
    let next = StoredValue::new(None);
    let heading = Focus::default();

    let rows = move || {
        let names = names.get();
        let focused = next.try_update_value(Option::take).flatten();
        let focused = focused.map(|place: usize| place.min(names.len().saturating_sub(1)));
        if focused.is_some() && names.is_empty() {
            heading.take();
        }
        let row = |(place, name)| {
            code_row(
                desk,
                name,
                status,
                focused == Some(place),
                move |has_gone| next.set_value(Some(place).filter(|_| has_gone)),
            )
        };
        names.into_iter().enumerate().map(row).collect_view()
    };

    view! {
        <When is=move || !desk.roll.read().is_empty()>
            <section class="card missing">
                <h2 node_ref=heading tabindex="-1">{dynamic(move || t!(roll_missing, count = names.read().len()))}</h2>
                <ul>{dynamic(rows)}</ul>
                <StatusLine status />
            </section>
        </When>
    }
}

fn code_row(
    desk: Desk,
    name: String,
    status: Status,
    is_focused: bool,
    on_added: impl Fn(bool) + 'static,
) -> impl IntoView {
    let (label, shown, code_box) = (
        t!(roll_code_label, name = &name),
        name.clone(),
        Focus::default(),
    );
    let add = move |event: SubmitEvent| {
        event.prevent_default();
        let (code, lists) = (code_box.text(), LISTS.latest());
        if code.trim().is_empty() {
            return code_box.take();
        }
        let Some(receipt) = desk::save(status, |books| {
            books.take_code(&name, &code, &lists, desk.id)
        }) else {
            return;
        };
        let remark = text::homework::remark(&receipt, desk.id, &lists);
        on_added(remark.is_none());
        match remark {
            Some(remark) => status.say(Tone::Bad, remark),
            None => status.say(Tone::Good, text::homework::totals(&[receipt], desk.id)),
        }
    };
    if is_focused {
        code_box.take_when_drawn();
    }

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
