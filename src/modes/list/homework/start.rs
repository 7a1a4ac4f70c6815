//! Before a homework: the pupil's name, and the words to study.

use hangman_core::homework::{MAX_WORDS, Pupil};
use hangman_core::lists::Run;
use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::{Restarting, pupil_name};
use crate::browser::focus::Focus;
use crate::browser::{clock, compose, random, scratch, storage};
use crate::components::{Screen, Status, StatusLine, Tone, study_list};
use crate::dynamic::when;
use crate::modes::list::source::Source;
use crate::text::{self, t};

/// Holds a half-typed name through a reload.
const TYPED: &str = "pupil";

pub fn screen(source: Source, restarting: Restarting) -> AnyView {
    let list = source.list();
    let (count, is_spelling) = (list.entries().len(), list.setup().rules.in_order());
    let (status, name_box) = (Status::default(), Focus::default());
    let is_studying = RwSignal::new(false);

    let start = move |event: SubmitEvent| {
        event.prevent_default();
        let name = compose(&name_box.text());
        match Pupil::new(&name, clock::seconds()) {
            // Only a link that this page did not write has so many.
            Ok(_) if count > MAX_WORDS => {
                status.say(Tone::Bad, t!(homework_too_many, most = MAX_WORDS, count))
            }
            Ok(pupil) => {
                let fresh = Run::for_pupil(pupil, &source.list(), &mut random::generator());
                scratch::set(TYPED, None);
                storage::ask_to_persist();
                source.change(&mut |run| run.clone_from(&fresh));
                restarting.0.set(false);
            }
            Err(error) => {
                status.say(Tone::Bad, text::homework::bad_name(error));
                name_box.take();
            }
        }
    };
    let study = move || {
        view! {
            <button class="button" aria-expanded=move || is_studying.get().to_string() on:click=move |_| is_studying.set(!is_studying.get())>
                {t!(study_words)}
            </button>
            {when(move || is_studying.get(), move || study_list(&source.list()))}
        }
    };

    view! {
        <Screen title=source.title() class="homework-start">
            {when(move || restarting.0.get(), move || earlier_work(source, restarting))}
            <form class="card" on:submit=start>
                <h2>{if is_spelling { t!(homework_to_spell, count) } else { t!(homework_to_guess, count) }}</h2>
                <p>{if is_spelling { t!(homework_how_spelling) } else { t!(homework_how_guessing) }}</p>
                <div class="field">
                    <label for="pupil">{t!(homework_your_name)}</label>
                    <input node_ref=name_box id="pupil" type="text" dir="auto" autocomplete="off" autocapitalize="words" spellcheck="false"
                        aria-describedby="pupil-note" value=scratch::get(TYPED).unwrap_or_default()
                        on:input=move |_| scratch::set(TYPED, Some(&name_box.text())) />
                    <small id="pupil-note">{t!(homework_name_note)}</small>
                </div>
                <button class="button primary">{t!(homework_start)}</button>
                <StatusLine status />
            </form>
            {when(move || is_spelling, study)}
        </Screen>
    }
    .into_any()
}

fn earlier_work(source: Source, restarting: Restarting) -> impl IntoView {
    view! {
        <div class="notice">
            <p role="alert">{t!(homework_replaces, name = pupil_name(source))}</p>
            <button class="button small" on:click=move |_| restarting.0.set(false)>{t!(homework_go_back)}</button>
        </div>
    }
}
