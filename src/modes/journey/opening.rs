//! Before a journey: what it is, and the way in.

use hangman_core::journey::{Journey, Trail};
use leptos::prelude::*;

use super::map::{self, Mood};
use super::standing::HEART;
use super::start;
use crate::components::Screen;
use crate::dynamic::dynamic;
use crate::route::Route;
use crate::state::JOURNEY;
use crate::text::{self, t};

const SIGNPOST: &str = "M12 21V3M12 5h6l3 2.5-3 2.5h-6M12 12H6l-3 2.5 3 2.5h6";
const TOP_HAT: &str = "M3 19h18M7 19 6 5h12l-1 14M7 14h10";
const BIG_BUTTON: &str = "button primary";

/// For a player with no journey in hand.
pub fn first() -> AnyView {
    let way_in = start::button(t!(journey_start), BIG_BUTTON, None);
    screen(t!(journey_headline), way_in)
}

/// For a friend's link. Opening it changes nothing until the player starts.
pub fn invitation(trail: Trail) -> AnyView {
    let language = text::names::language(trail.language());
    let trail = StoredValue::new(trail);
    let id = trail.read_value().id();
    let is_in_hand = Memo::new(move |_| {
        let is_it = |journey: &Journey| journey.trail().id() == id && !journey.is_over();
        JOURNEY.read().current().is_some_and(is_it)
    });
    let note = move || match JOURNEY.read().knows(&trail.read_value()) {
        _ if is_in_hand.get() => t!(journey_invitation_in_hand),
        true => t!(journey_invitation_known),
        false => t!(journey_invitation_words, language = language.clone()),
    };
    let way_in = move || match is_in_hand.get() {
        true => {
            view! { <a class=BIG_BUTTON href=Route::Journey>{t!(journey_go_on)}</a> }.into_any()
        }
        false => start::button(t!(journey_start), BIG_BUTTON, Some(trail.get_value())),
    };
    let way_in = view! { <p class="soft">{dynamic(note)}</p> {dynamic(way_in)} };
    // It may be the player's own link.
    let headline = match JOURNEY.latest().knows(&trail.read_value()) {
        true => t!(journey_headline),
        false => t!(journey_invitation),
    };
    screen(headline, way_in.into_any())
}

fn screen(headline: String, way_in: AnyView) -> AnyView {
    let lives = t!(
        journey_rule_lives,
        lives = Journey::LIVES,
        refill = Journey::REFILL
    );
    let best = || match JOURNEY.read().best() {
        Some(best) => view! { <p class="journey-best">{text::journey::best(best)}</p> }.into_any(),
        None => ().into_any(),
    };
    view! {
        <Screen title=t!(journey_title) class="journey">
            {map::view(1, 0, Mood::Calm)}
            <div class="journey-panel">
                <h2>{headline}</h2>
                <ul class="journey-rules">
                    {rule(SIGNPOST, t!(journey_rule_pick))}
                    {rule(HEART, lives)}
                    {rule(TOP_HAT, t!(journey_rule_host))}
                </ul>
                {dynamic(best)}
                {way_in}
            </div>
        </Screen>
    }
    .into_any()
}

fn rule(icon: &'static str, rule: String) -> AnyView {
    view! { <li><svg class="icon" aria-hidden="true" viewBox="0 0 24 24"><path d=icon /></svg>{rule}</li> }
        .into_any()
}
