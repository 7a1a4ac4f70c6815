//! One saved list, by what there is to do with it.

use std::sync::Arc;

use hangman_core::homework::Markbook;
use hangman_core::lists::{Hearing, LinkKind, List, RunKey};
use leptos::prelude::*;

use super::embed::Embed;
use super::homework::Homework;
use super::play_link::{PlayLink, start_over};
use super::sharing::{self, Sharing};
use super::{deleted, words};
use crate::browser::{interface, scratch};
use crate::components::{Consent, Screen, Select, Status, StatusLine, kept_list};
use crate::dynamic::dynamic;
use crate::effect::effect;
use crate::route::Route;
use crate::scene;
use crate::state::{LISTS, RESULTS, RUNS};
use crate::text::{self, names, t};

/// The ways to hand a list out. One is shown at a time, so that there is never a second QR code.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Handout {
    Link,
    Homework,
    Embed,
}

/// Holds the id of the list whose homework link this tab last showed.
const HOMEWORK_OPEN: &str = "homework-open";

pub fn screen(id: u32) -> AnyView {
    // After a reload, the ordinary link must not pass for the homework's.
    let was_homework = scratch::mark_visit() && scratch::get(HOMEWORK_OPEN) == Some(id.to_string());
    opened_at(
        id,
        if was_homework {
            Handout::Homework
        } else {
            Handout::Link
        },
    )
}

pub fn as_homework(id: u32) -> AnyView {
    opened_at(id, Handout::Homework)
}

fn opened_at(id: u32, first: Handout) -> AnyView {
    kept_list::with_list(id, move |list| {
        view! { <ListPage id list first /> }.into_any()
    })
}

#[component]
fn ListPage(id: u32, list: Memo<Arc<List>>, first: Handout) -> impl IntoView {
    let status = Status::default();
    let consent = Consent::default();
    let handout = RwSignal::new(first);
    let language = Memo::new(move |_| LISTS.read().interface(id).to_owned());

    let facts = move || {
        let facts = facts(&list.read()).into_iter();
        facts.map(|fact| view! { <li>{fact}</li> }).collect_view()
    };
    let progress = move || {
        let all_runs = RUNS.read();
        let run = all_runs
            .get(RunKey::List(id))
            .filter(|run| run.is_under_way())?;
        let number = run.number();
        let total = number + run.waiting(&list.read()).len();
        Some(view! {
            <button class="button" on:click=move |_| start_over(id, list.get(), consent)>{t!(list_start_over)}</button>
            <span class="soft">{t!(list_progress, number, total)}</span>
        })
    };
    let choice = move |chosen: Handout, name: String| {
        view! {
            <button class="button" aria-pressed=move || (handout.get() == chosen).to_string() on:click=move |_| handout.set(chosen)>{name}</button>
        }
    };
    let results = move || {
        t!(
            list_results,
            count = RESULTS.read().get(id).map_or(0, Markbook::count)
        )
    };
    let panel = move || {
        let list = List::clone(&list.read());
        match handout.get() {
            Handout::Link => {
                view! { <Sharing list kind=LinkKind::List language=language.get() /> }.into_any()
            }
            Handout::Homework => view! { <Homework id list /> }.into_any(),
            Handout::Embed => view! { <Embed list language=language.get() /> }.into_any(),
        }
    };
    let mut languages = interface::all();
    languages.insert(0, (String::new(), t!(sharing_language_own)));
    let set_language = move |tag: String| LISTS.update(|lists| lists.set_interface(id, &tag));
    let duplicate = move |_| kept_list::keep_and_open(&list.read(), status);
    let delete = move |_| {
        consent.before(deleted::question(id), move || {
            deleted::delete(id, List::clone(&list.read()), status)
        })
    };

    effect(move || {
        let open = (handout.get() == Handout::Homework).then(|| id.to_string());
        scratch::set(HOMEWORK_OPEN, open.as_deref());
    });

    view! {
        <Screen title=Signal::derive(move || text::lists::name(&list.read())) back=kept_list::back_to_lists() class="list-page">
            <div class="list-jobs">
                <section class="card">
                    <div class="row">
                        <PlayLink id class="button primary list-play" list />
                        {dynamic(progress)}
                    </div>
                    <div class="jobs">
                        <a class="button" href=Route::Projector(id)>{t!(list_projector)}</a>
                        <a class="button" href=Route::Print(id)>{t!(list_print)}</a>
                        <a class="button" href=Route::Results(id)>{dynamic(results)}</a>
                    </div>
                </section>
                <div class="jobs handouts" role="group" aria-label=t!(list_handouts)>
                    {choice(Handout::Link, t!(list_send))}
                    {choice(Handout::Homework, t!(list_homework))}
                    {choice(Handout::Embed, t!(list_embed))}
                </div>
                <div class="link-language">
                    <Select label=t!(sharing_language) options=languages value=language on_change=set_language />
                </div>
                {dynamic(panel)}
            </div>
            <section class="card">
                <ul class="facts">{dynamic(facts)}</ul>
                {words::of(list)}
                <div class="row">
                    <a class="button" href=Route::EditList(id)>{t!(list_edit)}</a>
                    <button class="button" on:click=duplicate>{t!(list_duplicate)}</button>
                    <button class="button" on:click=move |_| sharing::export(&list.read())>{t!(list_export)}</button>
                    <button class="button danger" on:click=delete>{t!(list_delete)}</button>
                </div>
                <StatusLine status />
            </section>
            {consent.dialog()}
        </Screen>
    }
}

/// What a player can expect, a few words each.
fn facts(list: &List) -> Vec<String> {
    let setup = list.setup();
    let mut facts = vec![
        t!(list_word_count, count = list.entries().len()),
        names::alphabet(list.alphabet()),
        names::preset(setup.rules.preset()),
        text::lists::order(setup.order),
        t!(list_misses_allowed, count = setup.rules.misses()),
        scene::name(setup.scene),
    ];
    let do_accents_count = list.alphabet().do_accents_count();
    facts.extend(do_accents_count.map(|is_on| {
        if is_on || setup.rules.in_order() {
            t!(list_accents_count)
        } else {
            t!(list_accents_free)
        }
    }));
    facts.extend(setup.rules.clue_shown().then(|| t!(list_clues_shown)));
    facts.extend((!setup.rules.hints()).then(|| t!(list_no_hints)));
    facts.extend(match list.hearing() {
        Hearing::Always => Some(t!(list_always_heard)),
        Hearing::Never => Some(t!(list_never_heard)),
        _ => None,
    });
    facts
}
