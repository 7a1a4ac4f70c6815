//! A round: the computer names a letter, and the player says where it stands.

use hangman_core::solver::Round;
use hangman_core::{Outcome, Pack};
use leptos::prelude::*;

use super::confession::Confession;
use crate::browser::shell;
use crate::components::{SceneView, Status, StatusLine, Tone};
use crate::knowledge::Knowledge;
use crate::{store, text};

/// A longer word takes two rows, so that its places stay wide enough to tap.
const ONE_ROW: usize = 8;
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
    let scene = store::SETTINGS.read().choices.scene.unwrap_or_default();

    let answer = move |places: &[usize]| {
        if let Some(key) = key.get() {
            round.write().answer(key, places);
            marked.set(Vec::new());
        }
    };
    let done = move |_| match key.get() {
        Some(key) if marked.read().is_empty() => {
            status.say(Tone::Bad, text::solver::nothing_marked(key))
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

    Effect::new(move || {
        let (round, key) = (round.read(), key.get());
        status.say_more(
            Tone::Plain,
            text::solver::prompt(&round, key),
            text::solver::state(&round),
        );
    });
    // No and Done go when the round ends, and the focus must not go with them.
    Effect::watch(
        move || outcome.get(),
        |outcome, _, _| match outcome {
            Outcome::Won => request_animation_frame(|| shell::focus("#new-round")),
            Outcome::Lost => request_animation_frame(|| shell::focus("#secret")),
            Outcome::Playing => {}
        },
        false,
    );

    view! {
        <div class="round" data-asking=move || key.get().map(String::from) data-round=move || outcome.get().slug()>
            <div class="round-stage">
                <SceneView scene misses=Signal::derive(move || round.read().board().misses()) allowed=Round::MISSES outcome />
                {move || hunch(&round.read(), &pack).map(|hunch| view! { <p class="clue">{hunch}</p> })}
            </div>
            <Tally round />
            <StatusLine status />
            <Places round key marked />
            {move || match outcome.get() {
                Outcome::Playing => view! {
                    <p class="soft">{move || key.get().map(text::solver::how_to_answer)}</p>
                    <div class="answers">
                        <button class="button" on:click=move |_| answer(&[])>"No"</button>
                        <button class="button primary" on:click=done>"Done"</button>
                    </div>
                }.into_any(),
                Outcome::Lost => view! { <Confession round status /> }.into_any(),
                Outcome::Won => ().into_any(),
            }}
            <div class="row">
                <button class="button quiet" on:click=undo>"Undo"</button>
                <button
                    id="new-round"
                    class=move || if outcome.get() == Outcome::Won { "button primary" } else { "button quiet" }
                    on:click=move |_| on_leave.run(())
                >
                    "New word"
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
        .then(|| text::solver::hunch(&words))
}

#[component]
fn Tally(round: RwSignal<Round>) -> impl IntoView {
    let pip =
        move |number| view! { <i class:spent={move || number >= round.read().misses_left()}></i> };
    let wrong = move || {
        let round = round.read();
        let missed = round
            .answers()
            .iter()
            .filter(|answer| answer.places.is_empty());
        missed
            .flat_map(|answer| [' ', answer.key])
            .collect::<String>()
    };
    view! {
        <div class="tally">
            <p class="misses-left">
                <span class="pips" aria-hidden="true">{(0..Round::MISSES).map(pip).collect_view()}</span>
                {move || text::solver::misses_left(&round.read())}
            </p>
            <p class="wrong"><span class="spoken">"Wrong guesses:"</span><span translate="no">{wrong}</span></p>
        </div>
    }
}

/// The word, as a button a place. A blank one can be marked as holding the letter asked for.
#[component]
fn Places(
    round: RwSignal<Round>,
    key: Memo<Option<char>>,
    marked: RwSignal<Vec<usize>>,
) -> impl IntoView {
    let length = round.read_untracked().length();
    let columns = if length > ONE_ROW {
        length.div_ceil(2)
    } else {
        length
    };
    let keys = Memo::new(move |_| round.read().board().keys());

    let button = move |place: usize| {
        let found = move || keys.read()[place];
        let is_marked = move || marked.read().contains(&place);
        let toggle = move |_| match is_marked() {
            true => marked.write().retain(|&each| each != place),
            false => marked.write().push(place),
        };
        let label = move || match found() {
            Some(found) => format!("Letter {} is {found}", place + 1),
            None => format!("Letter {}", place + 1),
        };
        view! {
            <button
                class="place"
                class:found=move || found().is_some()
                aria-label=label
                aria-pressed=move || is_marked().to_string()
                disabled=move || found().is_some() || key.get().is_none()
                on:click=toggle
            >
                {move || found().or(key.get().filter(|_| is_marked())).map(String::from)}
            </button>
        }
    };

    view! {
        <div class="places" role="group" aria-label="Places" translate="no" style:--columns=columns.to_string()>
            {(0..length).map(button).collect_view()}
        </div>
    }
}
