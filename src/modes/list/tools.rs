//! The buttons above a list's game.

use leptos::prelude::*;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::keep::keep_list;
use super::projector::Projector;
use super::source::{Purpose, Source};
use super::{homework, teams};
use crate::browser::focus::{self, Focus};
use crate::browser::speech;
use crate::components::{Status, study_list};
use crate::dynamic::when;
use crate::part::{self, Meanwhile};
use crate::text::t;

pub fn tools(source: Source, projector: Projector, status: Status) -> AnyView {
    if source.is_challenge() {
        return ().into_any();
    }
    let is_spelling = move || source.list().setup().rules.in_order();
    let has_voice = speech::has_voice(move || source.list().alphabet().clone());
    let has_teams = Memo::new(move |_| source.with_run(|run| run.teams().map(drop)).is_some());
    // Spelling has a button of its own, beside the word.
    let may_hear = Memo::new(move |_| {
        let list = source.list();
        has_voice.get()
            && !is_spelling()
            && list
                .hearing()
                .is_offered(list.setup().rules, has_teams.get())
    });
    let has_more = Memo::new(move |_| is_spelling() || source.purpose == Purpose::Homework);

    let hear = move |_| {
        source.with_run(|run| {
            run.game()
                .map(|game| speech::say(game.entry().word(), game.alphabet()))
        });
    };
    let hear =
        move || view! { <button class="button small" on:click=hear>{t!(hear_word)}</button> };
    // The style sheet keeps it off phones.
    let switch = move || {
        view! {
            <button class="button small for-room" aria-pressed=move || projector.is_on().to_string() on:click=move |_| projector.toggle()>
                {t!(projector_view)}
            </button>
        }
    };

    view! {
        // A tool that kept the focus would be pressed again by the next Enter.
        <div class="run-tools" on:click=|_| focus::to_game()>
            {when(move || has_more.get(), move || more(source))}
            {when(move || may_hear.get(), hear)}
            {keep_list(source, "button small", status)}
            {when(move || matches!(source.purpose, Purpose::Own | Purpose::Shared), switch)}
        </div>
        {when(move || has_teams.get(), move || teams::show(source))}
    }
    .into_any()
}

fn more(source: Source) -> AnyView {
    #[wasm_split(spelling, fallible)]
    fn spelling_tools() -> Result<fn(Source) -> AnyView, SplitLoaderError> {
        Ok(|source| match source.purpose {
            Purpose::Homework => homework::other_pupil_button(source),
            _ => study_button(source),
        })
    }
    let draw = move |button: fn(Source) -> AnyView| button(source);
    part::show_or(
        Meanwhile::Nothing,
        part::SPELLING,
        || Box::pin(spelling_tools()),
        draw,
    )
}

/// The words can be studied until the first letter. Then the button keeps its room, unseen.
fn study_button(source: Source) -> AnyView {
    let (dialog, is_open) = (Focus::default(), RwSignal::new(false));
    let class = move || match source.with_run(|run| Some(run.is_under_way())) {
        Some(true) => "button small spent",
        _ => "button small",
    };
    let open = move |_| {
        is_open.set(true);
        dialog.open_dialog();
    };
    view! {
        <button class=class on:click=open>{t!(study_words)}</button>
        <dialog node_ref=dialog class="confirm study-dialog" tabindex="-1" aria-label=t!(study_words)
            on:close=move |_: leptos::ev::Event| is_open.set(false)>
            {when(move || is_open.get(), move || study_list(&source.list()))}
            <button class="button primary" on:click=move |_| dialog.close_dialog()>{t!(close)}</button>
        </dialog>
    }
    .into_any()
}
