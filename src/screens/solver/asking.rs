//! A round: the computer asks one question at a time, about a letter or the whole word.

use hangman_core::Outcome;
use hangman_core::solver::{Interview, Question, Round};
use leptos::prelude::*;

use super::change;
use super::confession::Confession;
use super::misses::RoundMisses;
use super::places::PlaceButtons;
use crate::browser::focus::Focus;
use crate::components::{Confirm, Status, StatusLine, Tone};
use crate::dynamic::When;
use crate::effect::{effect, on_change};
use crate::knowledge::Knowledge;
use crate::scene::{Frame, SceneView};
use crate::state::{SETTINGS, SOLVER};
use crate::text::{self, t};

#[component]
pub fn Asking(interview: Memo<Interview>, knowledge: Knowledge) -> impl IntoView {
    let Knowledge { pack, english } = knowledge;
    let status = Status::default();
    let outcome = Memo::new(move |_| interview.read().outcome());
    let question = Memo::new(move |_| interview.read().question(english.as_ref()?, &pack));
    let key = Memo::new(move |_| match question.get()? {
        Question::Letter(key) => Some(key),
        Question::Word(_) => None,
    });
    // A memo, so that marking a place does not have the question read out again.
    let prompt = Memo::new(move |_| text::solver::prompt(&interview.read(), question.get()));
    let has_complaint = StoredValue::new(false);
    let is_leaving = RwSignal::new(false);
    let scene = SETTINGS.latest().choices.scene.unwrap_or_default();
    let [opening, new_word, secret] = [(); 3].map(|()| Focus::default());

    let ask = move || {
        let (shown, spoken) = prompt.get();
        has_complaint.set_value(false);
        status.say_more(Tone::Plain, shown, spoken);
    };
    let on_complaint = Callback::new(move |complaint: String| {
        has_complaint.set_value(true);
        status.say(Tone::Bad, complaint);
    });
    let on_mend = Callback::new(move |()| {
        if has_complaint.get_value() {
            ask();
        }
    });
    let answer = move |is_yes: bool| {
        let marked = interview.read().marked().to_vec();
        match question.get() {
            Some(Question::Letter(letter)) if is_yes && marked.is_empty() => {
                on_complaint.run(t!(solver_nothing_marked, letter));
            }
            Some(Question::Letter(letter)) => {
                let places = if is_yes { &marked[..] } else { &[] };
                change(interview, &|it| it.answer_letter(letter, places));
            }
            Some(Question::Word(word)) => {
                _ = change(interview, &|it| it.answer_word(&word, is_yes))
            }
            None => {}
        }
    };
    let leave = || SOLVER.update(|kept| *kept = None);
    let has_answers = move || interview.read().answered() > 0;
    let undo = move |_| match has_answers() {
        true => _ = change(interview, &Interview::undo),
        false => leave(),
    };
    let start_over = move |_| match has_answers() && outcome.get() == Outcome::Playing {
        true => is_leaving.set(true),
        false => leave(),
    };
    let on_answer = move |is_sure| {
        is_leaving.set(false);
        if is_sure {
            leave();
        }
    };

    effect(ask);
    // A live region is not read when it first appears, so the focus brings the first question.
    effect(move || opening.take_when_drawn());
    // The answer buttons go when the round ends, and the focus must not go with them.
    on_change(
        move || _ = outcome.get(),
        move || match outcome.get() {
            Outcome::Won => new_word.take_when_drawn(),
            Outcome::Lost => secret.take_when_drawn(),
            Outcome::Playing => {}
        },
    );

    let help = move || match key.get() {
        Some(letter) => t!(solver_how_to_answer, letter),
        None => t!(solver_word_help),
    };
    view! {
        <div class="round" data-asking=move || question.get().map(text::solver::asked) data-round=move || outcome.get().slug()>
            <div class="round-stage">
                <SceneView frame=Signal::derive(move || Frame::new(scene, interview.read().misses(), Round::MISSES, outcome.get())) />
            </div>
            <RoundMisses interview />
            <div node_ref=opening id="asked" class="asked" role="group" aria-labelledby="asked" tabindex="-1">
                <StatusLine status />
            </div>
            <PlaceButtons interview key on_mark=on_mend />
            {move || match outcome.get() {
                Outcome::Playing => view! {
                    <p class="soft">{help}</p>
                    <div class="answers">
                        <button class="button" on:click=move |_| answer(false)>{t!(solver_no)}</button>
                        <button class="button primary" on:click=move |_| answer(true)>
                            {move || if key.get().is_some() { t!(solver_done) } else { t!(solver_yes) }}
                        </button>
                    </div>
                }.into_any(),
                Outcome::Lost => view! { <Confession interview status secret on_complaint on_mend /> }.into_any(),
                Outcome::Won => ().into_any(),
            }}
            <div class="row">
                <button class="button quiet" on:click=undo>{t!(solver_undo)}</button>
                <button
                    node_ref=new_word
                    id="new-round"
                    class=move || if outcome.get() == Outcome::Won { "button primary" } else { "button quiet" }
                    on:click=start_over
                >
                    {t!(solver_new_word)}
                </button>
            </div>
            <When is=move || is_leaving.get()>
                <Confirm question=t!(solver_leave_question) detail=t!(solver_leave_detail) yes=t!(solver_leave) no=t!(solver_stay) on_answer />
            </When>
        </div>
    }
}
