//! The game, move by move.

use hangman_core::solver::{Grade, Judgement, Step};
use hangman_core::{Move, Turn};
use leptos::prelude::*;

use crate::text;

#[component]
pub fn Moves(steps: Vec<Step>, lang: &'static str) -> impl IntoView {
    let is_judged = steps.iter().any(|step| step.judgement.is_some());
    view! {
        <section class="card">
            <h2>"Move by move"</h2>
            {is_judged.then(|| view! { <p class="soft">{text::review::CHANCES}</p> })}
            <ol class="review-moves">{steps.into_iter().map(|step| step_view(step, lang)).collect_view()}</ol>
        </section>
    }
}

fn step_view(step: Step, lang: &'static str) -> impl IntoView {
    view! {
        <li>
            <Sign turn=step.turn.clone() lang />
            <h3>{text::review::played(&step.turn)}</h3>
            {step.judgement.map(judgement_view)}
            <p class="soft">
                <span class="so-far" translate="no" aria-hidden="true">{step.pattern.clone()}</span>
                {text::review::fitted(&step)}
                <i translate="no" lang=lang>{step.examples.join(", ")}</i>
            </p>
        </li>
    }
}

fn judgement_view(judgement: Judgement) -> impl IntoView {
    let class = match judgement.grade() {
        Grade::Best | Grade::Good => "grade sound",
        Grade::Risky | Grade::LongShot => "grade bold",
        Grade::AfterClue => "grade",
    };
    view! {
        <span class=class>{text::review::grade(judgement.grade())}</span>
        <div
            class="chance"
            style:--chosen=judgement.percent().to_string()
            style:--best=judgement.best_percent().to_string()
        ></div>
        <p>{text::review::chance(&judgement)}</p>
    }
}

/// Hints and giving up are neither hits nor misses to look at, whatever they cost.
pub fn class_of(turn: &Turn) -> &'static str {
    match turn.played() {
        Move::Letter(_) | Move::Word(_) if turn.is_miss() => "missed",
        Move::Letter(_) | Move::Word(_) => "found",
        _ => "neutral",
    }
}

/// A move as a small key. It is only a picture: the words go beside it.
#[component]
pub fn Sign(turn: Turn, lang: &'static str) -> impl IntoView {
    view! {
        <span class=format!("sign {}", class_of(&turn)) aria-hidden="true" translate="no" lang=lang>
            {text::review::sign(&turn).to_string()}
        </span>
    }
}
