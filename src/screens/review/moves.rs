//! The game, move by move.

use hangman_core::solver::{Basis, Grade, Judgement, Step};
use leptos::prelude::*;

use super::move_key::MoveKey;
use crate::text::{self, t, t_view};

#[component]
pub fn Moves(
    steps: Vec<Step>,
    basis: Basis,
    lang: &'static str,
    direction: &'static str,
) -> impl IntoView {
    let is_judged = steps.iter().any(|step| step.judgement.is_some());
    let basis = text::review::basis_key(basis);
    view! {
        <section class="card">
            <h2>{t!(review_moves_title)}</h2>
            {is_judged.then(|| view! { <p class="soft">{t!(review_chances_note, basis)}</p> })}
            <ol class="review-moves">{steps.into_iter().map(|step| step_view(step, basis, lang, direction)).collect_view()}</ol>
        </section>
    }
}

fn step_view(
    step: Step,
    basis: &str,
    lang: &'static str,
    direction: &'static str,
) -> impl IntoView + use<> {
    view! {
        <li>
            <MoveKey turn=step.turn.clone() lang />
            <h3>{text::review::played(&step.turn)}</h3>
            {step.judgement.map(judgement_view)}
            <p class="soft">
                <span class="so-far" translate="no" dir=direction aria-hidden="true">{step.pattern.clone()}</span>
                {fitted(&step, basis, lang)}
            </p>
        </li>
    }
}

/// How many words fitted before the step, with some or all of them.
fn fitted(step: &Step, basis: &str, lang: &'static str) -> AnyView {
    let examples = step.examples.join(&t!(review_list_separator));
    let words = view! { <i translate="no" lang=lang>{examples}</i> }.into_any();
    let count = step.words_before;
    if count > step.examples.len() {
        t_view!(review_fitted_some, basis, count, words)
    } else {
        t_view!(review_fitted_all, basis, count, words)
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
