//! The end of a homework: its result as a link, a QR code and a short code.

use hangman_core::homework::{HandIn, Pupil};
use hangman_core::lists::Run;
use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::{Restarting, SHARING, pupil_name};
use crate::browser::focus::Focus;
use crate::browser::{address, compose};
use crate::components::qr::{self, RoomCode};
use crate::components::{LinkField, Screen, Status, StatusLine, Tone};
use crate::dynamic::dynamic;
use crate::modes::list::source::Source;
use crate::modes::list::summary;
use crate::part;
use crate::route::Route;
use crate::text::{self, t};

type Draw = fn(Source, Restarting) -> AnyView;

pub fn show(source: Source, restarting: Restarting) -> AnyView {
    #[wasm_split(lists, fallible)]
    fn hand_in() -> Result<Draw, SplitLoaderError> {
        Ok(screen)
    }
    part::show(
        SHARING,
        || Box::pin(hand_in()),
        move |screen| screen(source, restarting),
    )
}

fn screen(source: Source, restarting: Restarting) -> AnyView {
    let list = source.list();
    let run = source.with_run(|run| Some(run.clone())).unwrap_or_default();
    let result = Memo::new(move |_| source.with_run(|run| HandIn::of(run, &source.list())));

    view! {
        <Screen title=source.title() class="summary hand-in">
            <section class="card summary-head">
                <p class="summary-result" role="status">{summary::result(&run, &list)}</p>
                <p class="lead" role="status">{t!(homework_now_send)}</p>
            </section>
            {dynamic(move || result.get().map(|result| ways_to_send(source, &result)))}
            {summary::word_cards(&run, &list)}
            <div class="row">
                {summary::practise_missed(source, &run)}
                <button class="button" on:click=move |_| restarting.0.set(true)>{t!(homework_again)}</button>
            </div>
            {name_correction(source)}
        </Screen>
    }
    .into_any()
}

fn ways_to_send(source: Source, result: &HandIn) -> impl IntoView + use<> {
    let link = result
        .to_link()
        .ok()
        .map(|data| address::link_to(&Route::HandedIn(data)));
    let code = link.as_deref().and_then(qr::draw);
    let code = code.map(|drawing| view! { <RoomCode drawing enlarge=t!(homework_show_teacher) /> });
    let intro = text::homework::result_line(result, &source.title());
    let link = link.map(|link| {
        view! { <LinkField label=t!(homework_result) link intro note=t!(homework_result_note, name = result.attempt().name()) /> }
    });
    // The gaps are only drawn, so that what is copied is the code alone.
    let short = result.to_code();
    let groups = short
        .as_bytes()
        .chunks(short.len().div_ceil(short.len().div_ceil(5)));
    let groups =
        groups.map(|group| view! { <span>{String::from_utf8_lossy(group).into_owned()}</span> });

    view! {
        <section class="card sharing">{link} {code}</section>
        <section class="card short-code">
            <h2>{t!(homework_code)}</h2>
            <p data-code=short.clone() translate="no" dir="ltr">
                <code aria-hidden="true">{groups.collect_view()}</code>
                <span class="spoken">{text::game::spell(&short)}</span>
            </p>
            <small>{t!(homework_code_note)}</small>
        </section>
    }
}

fn name_correction(source: Source) -> impl IntoView {
    let (status, name_box) = (Status::default(), Focus::default());
    let correct = move |event: SubmitEvent| {
        event.prevent_default();
        let began = source.with_run(|run: &Run| run.pupil().map(Pupil::began));
        match Pupil::new(&compose(&name_box.text()), began.unwrap_or_default()) {
            Ok(pupil) => {
                status.say(Tone::Good, t!(homework_renamed, name = pupil.name()));
                source.change(&mut |run| run.set_pupil(pupil.clone()));
            }
            Err(error) => status.say(Tone::Bad, text::homework::bad_name(error)),
        }
    };
    view! {
        <details class="fold">
            <summary>{t!(homework_wrong_name)}</summary>
            <form class="input-row" on:submit=correct>
                <input node_ref=name_box type="text" dir="auto" autocomplete="off" aria-label=t!(homework_right_name) value=pupil_name(source) />
                <button class="button">{t!(homework_correct)}</button>
            </form>
            <StatusLine status />
        </details>
    }
}
