//! Between two words: the path so far, and a pick of two categories.

use hangman_core::journey::{Journey, Offer};
use leptos::prelude::*;

use super::map::{self, Mood};
use super::{standing, start};
use crate::browser::random;
use crate::components::Screen;
use crate::state::{JOURNEY, SEEN};
use crate::text::{self, t};

/// With no more lives than this, the bear looks worried.
const FEW_LIVES: u8 = 4;

pub fn screen(journey: &Journey) -> AnyView {
    let (stage, stages) = (journey.stage(), Journey::STAGES);
    let offers = journey.fork().into_iter().flatten();
    let signs: Vec<_> = offers.enumerate().map(sign).collect();
    let (headline, prompt) = match stage == stages {
        true => (t!(journey_fork_last), t!(journey_fork_last_prompt)),
        false => (t!(journey_fork, stage, stages), t!(journey_fork_prompt)),
    };
    let mood = match journey.lives() {
        ..=FEW_LIVES => Mood::Uneasy,
        _ => Mood::Calm,
    };
    let map = map::view(stage, journey.solved(), mood);
    let hearts = standing::hearts(journey);

    view! {
        <Screen title=t!(journey_title) class="journey">
            {map}
            <div class="journey-panel">
                {hearts}
                <div role="status"><h2>{headline}</h2><p class="journey-prompt">{prompt}</p></div>
                <div class="journey-signs">{signs}</div>
                {start::button(t!(journey_start_again), "button quiet", None)}
            </div>
        </Screen>
    }
    .into_any()
}

fn sign((way, offer): (usize, &Offer)) -> AnyView {
    let pick = move |_| {
        let random = &mut random::generator();
        SEEN.update(|seen| JOURNEY.update(|journeys| journeys.pick(way, seen, random)));
    };
    let level = text::names::level(offer.level());
    view! {
        <button class="journey-sign" data-category=offer.category().to_owned() on:click=pick>
            <b>{text::names::category(offer.category())}</b>
            <span>{t!(journey_offer, letters = offer.letters(), level)}</span>
        </button>
    }
    .into_any()
}
