//! A round: the computer names a letter, and the player says where it stands.

use hangman_core::solver::Round;
use hangman_core::{Outcome, Pack};
use leptos::prelude::*;

use super::confession::Confession;
use super::misses::RoundMisses;
use super::places::PlaceButtons;
use crate::browser::focus::Focus;
use crate::components::{Status, StatusLine, Tone};
use crate::effect::{effect, on_change};
use crate::knowledge::Knowledge;
use crate::scene::{Frame, SceneView};
use crate::state::SETTINGS;
use crate::text::{self, t};

/// The computer thinks aloud once this few pack words fit.
const HUNCH_WORDS: usize = 3;

#[component]
pub fn Asking(
    length: usize,
    knowledge: Knowledge,
    #[prop(into)] on_leave: Callback<()>,
) -> impl IntoView {
    let Knowledge { pack, english } = knowledge;
    let round = RwSignal::new(Round::new(length));
    let marked = RwSignal::new(Vec::new());
    let status = Status::default();
    let outcome = Memo::new(move |_| round.read().outcome());
    let key = Memo::new(move |_| {
        let round = round.read();
        let english = english
            .as_ref()
            .filter(|_| round.outcome() == Outcome::Playing)?;
        english.next_key(&round.board(), round.misses_left())
    });
    let scene = SETTINGS.latest().choices.scene.unwrap_or_default();
    let (new_word, secret) = (Focus::default(), Focus::default());

    let answer = move |places: &[usize]| {
        if let Some(key) = key.get() {
            round.write().answer(key, places);
            marked.set(Vec::new());
        }
    };
    let done = move |_| match key.get() {
        Some(letter) if marked.read().is_empty() => {
            status.say(Tone::Bad, t!(solver_nothing_marked, letter))
        }
        _ => answer(&marked.get()),
    };
    let undo = move |_| {
        let undone = round.write().undo();
        match undone {
            Some(answer) => marked.set(answer.places),
            None => on_leave.run(()),
        }
    };

    effect(move || {
        let (round, key) = (round.read(), key.get());
        status.say_more(
            Tone::Plain,
            text::solver::prompt(&round, key),
            text::solver::state(&round),
        );
    });
    // No and Done go when the round ends, and the focus must not go with them.
    on_change(
        move || _ = outcome.get(),
        move || match outcome.get() {
            Outcome::Won => new_word.take_when_drawn(),
            Outcome::Lost => secret.take_when_drawn(),
            Outcome::Playing => {}
        },
    );

    view! {
        <div class="round" data-asking=move || key.get().map(String::from) data-round=move || outcome.get().slug()>
            <div class="round-stage">
                <SceneView frame=Signal::derive(move || Frame::new(scene, round.read().board().misses(), Round::MISSES, outcome.get())) />
                {move || hunch(&round.read(), &pack).map(|hunch| view! { <p class="clue">{hunch}</p> })}
            </div>
            <RoundMisses round />
            <StatusLine status />
            <PlaceButtons round key marked />
            {move || match outcome.get() {
                Outcome::Playing => view! {
                    <p class="soft">{move || key.get().map(|letter| t!(solver_how_to_answer, letter))}</p>
                    <div class="answers">
                        <button class="button" on:click=move |_| answer(&[])>{t!(solver_no)}</button>
                        <button class="button primary" on:click=done>{t!(solver_done)}</button>
                    </div>
                }.into_any(),
                Outcome::Lost => view! { <Confession round status secret /> }.into_any(),
                Outcome::Won => ().into_any(),
            }}
            <div class="row">
                <button class="button quiet" on:click=undo>{t!(solver_undo)}</button>
                <button
                    node_ref=new_word
                    id="new-round"
                    class=move || if outcome.get() == Outcome::Won { "button primary" } else { "button quiet" }
                    on:click=move |_| on_leave.run(())
                >
                    {t!(solver_new_word)}
                </button>
            </div>
        </div>
    }
}

/// Whole words come only from the pack, since nobody has read the large vocabulary.
fn hunch(round: &Round, pack: &Pack) -> Option<String> {
    let board = round.board();
    let found = board.keys().iter().flatten().count();
    if round.outcome() != Outcome::Playing || found * 2 < round.length() {
        return None;
    }
    let words = pack.entries().iter().map(|entry| entry.word());
    let fitting = words.filter(|word| word.len() == round.length() && board.fits(word));
    let words: Vec<String> = fitting
        .take(HUNCH_WORDS + 1)
        .map(str::to_ascii_uppercase)
        .collect();
    (1..=HUNCH_WORDS)
        .contains(&words.len())
        .then(|| text::solver::hunch(words))
}
