//! The button that starts a journey, once its words are here and nothing would be lost unasked.

use hangman_core::journey::{Journey, Trail};
use hangman_core::{DealError, Pack};
use leptos::prelude::*;

use crate::browser::{address, random};
use crate::components::{Consent, Download, Question, Status, StatusLine, Tone};
use crate::dynamic::{dynamic, when};
use crate::effect::effect;
use crate::game::Credit;
use crate::packs;
use crate::route::Route;
use crate::state::{JOURNEY, SEEN, SETTINGS};
use crate::text::t;

/// Starts on a friend's trail, or else on one dealt by the player's New game choices.
pub fn button(label: String, class: &'static str, friends: Option<Trail>) -> AnyView {
    let friends = StoredValue::new(friends);
    let language = Memo::new(move |_| match &*friends.read_value() {
        Some(trail) => trail.language(),
        None => SETTINGS.read().choices.applied().language,
    });
    dynamic(move || {
        let language = language.get();
        let pack = untrack(|| Download::new(move || packs::load(language)));
        let (status, consent) = (Status::default(), Consent::default());
        let is_wanted = RwSignal::new(false);

        let ask = move |_| consent.before(question(), move || is_wanted.set(true));

        effect(move || {
            if let Some(pack) = pack.get().filter(|_| is_wanted.get()) {
                is_wanted.set(false);
                match untrack(|| trail(friends.get_value(), &pack)) {
                    Ok(trail) => start(trail),
                    Err(_) => status.say(Tone::Bad, t!(journey_too_few_words)),
                }
            }
        });

        let waiting = move || pack.waiting(t!(journey_loading), t!(journey_failed));
        view! {
            <div class="journey-start">
                <button class=class on:click=ask>{label.clone()}</button>
                {when(move || is_wanted.get(), waiting)}
                <StatusLine status />
                {consent.dialog()}
            </div>
        }
    })
}

fn question() -> Option<Question> {
    let journeys = JOURNEY.latest();
    let journey = journeys.current().filter(|it| it.is_under_way())?;
    let (stage, stages) = (journey.stage(), Journey::STAGES);
    let detail = match journey.game().is_some_and(|game| game.is_under_way()) {
        true => t!(journey_replace_detail_word, stage, stages),
        false => t!(journey_replace_detail, stage, stages),
    };
    Some(Question {
        question: t!(journey_replace_question),
        detail,
        yes: t!(journey_replace_yes),
    })
}

fn trail(friends: Option<Trail>, pack: &Pack) -> Result<Trail, DealError> {
    let choices = SETTINGS.latest().choices.applied();
    match friends {
        Some(trail) => Ok(trail.with_clues_from(pack)),
        None => Trail::deal(pack, &choices, &SEEN.latest(), &mut random::generator()),
    }
}

fn start(trail: Trail) {
    if let Some(abandoned) = JOURNEY.update(|journeys| journeys.start(trail)) {
        Credit::Player.count(&abandoned);
    }
    address::go_to(&Route::Journey);
}
