//! The end of a journey: how far it got, something to share, and another go.

use hangman_core::journey::{Journey, Journeys, Leg};
use leptos::prelude::*;

use super::map::{self, Mood};
use super::start;
use crate::browser::address;
use crate::browser::focus::Focus;
use crate::components::{Screen, ShareButton, Status, StatusLine};
use crate::route::Route;
use crate::text::{self, t};

pub fn screen(journey: &Journey, journeys: &Journeys) -> AnyView {
    let status = Status::default();
    let link = match journey.trail().to_link() {
        Ok(data) => address::link_to(&Route::SharedJourney(data)),
        Err(_) => address::link_to(&Route::Journey),
    };
    let share_line = text::journey::share_line(journey, link.clone());
    let (solved, stages, lives) = (journey.solved(), Journey::STAGES, journey.lives());
    let (mood, headline, detail) = match journey.is_finished() {
        true => (
            Mood::Won,
            t!(journey_won),
            t!(journey_won_detail, stages, lives),
        ),
        false => (
            Mood::Lost,
            t!(journey_lost),
            t!(journey_lost_detail, solved, stages),
        ),
    };
    let map = map::view(journey.stage(), solved, mood);
    let (standing, words) = (standing(journey, journeys), words(journey));

    view! {
        <Screen title=t!(journey_title) class="journey journey-result">
            {map}
            <div class="journey-panel">
                <div role="status"><h2>{headline}</h2><p class="journey-prompt">{detail}</p></div>
                {standing}
                <div class="journey-actions">
                    {start::button(t!(journey_start), "button primary", None)}
                    <ShareButton text=share_line status />
                </div>
                <StatusLine status />
            </div>
            {words}
            {friend_link(link)}
        </Screen>
    }
    .into_any()
}

/// What the journey did for the personal best.
fn standing(journey: &Journey, journeys: &Journeys) -> AnyView {
    // A restored backup may have brought a better one since.
    let stands = journeys.best() == Some(journey.reach());
    let (class, line) = match journeys.best() {
        _ if journey.is_replay() => ("soft", t!(journey_replayed)),
        _ if journey.is_new_best() && stands => ("journey-best new", t!(journey_new_best)),
        Some(best) => ("journey-best", text::journey::best(best)),
        None => return ().into_any(),
    };
    view! { <p class=class>{line}</p> }.into_any()
}

fn words(journey: &Journey) -> AnyView {
    let language = journey.trail().language().slug();
    let row = |leg: &Leg| {
        let (class, how) = match leg.is_won() {
            true if leg.misses() == 0 => ("clean", t!(journey_leg_clean)),
            true => ("won", t!(journey_leg_won, lives = leg.misses())),
            false => ("lost", t!(journey_leg_lost)),
        };
        view! {
            <li class=class>
                <span>
                    <b translate="no" lang=language>{leg.word().to_owned()}</b>
                    <small>{text::names::category(leg.category())}</small>
                </span>
                <span>{how}</span>
            </li>
        }
        .into_any()
    };
    let rows: Vec<_> = journey.legs().iter().map(row).collect();
    view! { <section class="card journey-words"><h2>{t!(journey_words)}</h2><ol>{rows}</ol></section> }
        .into_any()
}

fn friend_link(link: String) -> AnyView {
    let field = Focus::default();
    view! {
        <section class="card journey-link">
            <h2>{t!(journey_friend)}</h2>
            <p>{t!(journey_friend_detail)}</p>
            <input type="text" readonly="" aria-label=t!(journey_link) value=link node_ref=field on:click=move |_| field.take_and_select() />
        </section>
    }
    .into_any()
}
