//! A result's link, opened. Where its list is kept, it is filed at once and leads to the grid.

use hangman_core::homework::{HandIn, Mark};
use leptos::prelude::*;

use super::desk;
use super::intake::News;
use crate::browser::{address, random};
use crate::components::{Screen, Status, StatusLine, Tone, kept_list};
use crate::effect::effect;
use crate::route::Route;
use crate::state::{LISTS, RESULTS};
use crate::text::{self, t};

pub fn screen(data: &str) -> AnyView {
    let content = match HandIn::from_link(data) {
        Ok(result) => view! { <Opened result /> }.into_any(),
        Err(error) => {
            view! { <p class="empty lead" role="alert">{text::homework::bad_result(error)}</p> }
                .into_any()
        }
    };
    view! { <Screen title=t!(opened_title) back=kept_list::back_to_lists() class="summary">{content}</Screen> }.into_any()
}

#[component]
fn Opened(result: HandIn) -> impl IntoView {
    let status = Status::default();
    let line = text::homework::result_line(&result, &text::homework::list_name(&result));
    let words = words(&result);
    // A trial on a copy, so that looking at a result stores nothing.
    let has_list = (*RESULTS.latest())
        .clone()
        .take_link(result.clone(), &LISTS.latest())
        .list
        .is_some();
    let result = StoredValue::new(result);

    let file = move || {
        let receipt = desk::save(status, |books| {
            books.take_link(result.get_value(), &LISTS.latest())
        });
        if let Some((id, receipt)) = receipt.and_then(|receipt| Some((receipt.list?, receipt))) {
            News::leave(receipt);
            // The pupil's name leaves the address and the tab's history.
            address::replace_with(&Route::Results(id));
        }
    };
    let keep = move |_| {
        let Some(list) = result.read_value().to_list() else {
            return;
        };
        match LISTS.try_update(|lists| lists.add(list, &mut random::generator())) {
            Ok(_) => file(),
            Err(error) => status.say(Tone::Bad, text::trouble::not_saved(error)),
        }
    };
    if has_list {
        effect(move || untrack(file));
    }

    view! {
        <section class="card summary-head">
            <p class="summary-result">{line}</p>
            {(!has_list).then(|| view! {
                <p role="status">{t!(opened_unknown)}</p>
                <div class="row"><button class="button primary" on:click=keep>{t!(opened_keep)}</button></div>
            })}
            <StatusLine status />
        </section>
        {words}
        <p class="soft">{t!(results_self_reported)}</p>
    }
}

fn words(result: &HandIn) -> Option<impl IntoView + use<>> {
    let list = result.to_list()?;
    let marks = result.attempt().marks().all().iter().map(Mark::is_right);
    let missed = list
        .entries()
        .iter()
        .zip(marks)
        .filter(|(_, is_right)| !is_right);
    let items: Vec<_> = missed
        .map(|(entry, _)| view! { <li>{entry.word().to_owned()}</li> })
        .collect();
    (!items.is_empty()).then(|| {
        view! {
            <section class="card">
                <h2>{t!(summary_missed)}</h2>
                <ul class="facts summary-words" translate="no" lang=list.alphabet().tag().to_owned() dir=list.alphabet().direction()>{items}</ul>
            </section>
        }
    })
}
