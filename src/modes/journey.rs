//! The Journey: ten words on one pool of lives, with a fork in the path before each.

mod fork;
mod host;
mod map;
mod opening;
mod result;
mod standing;
mod start;

use hangman_core::journey::{Journey, Journeys, Trail};
use hangman_core::lists::LinkError;
use hangman_core::{Game, Scene};
use leptos::prelude::*;

use super::list::bad_link;
use crate::components::Status;
use crate::dynamic::dynamic;
use crate::game::{self, Credit, Heading, Mode};
use crate::packs;
use crate::state::{JOURNEY, SETTINGS};
use crate::text::game::Chances;
use crate::text::{self, t};

pub fn screen() -> AnyView {
    view! { <div class="journey-play">{game::screen(OnJourney)}</div> }.into_any()
}

/// The invitation in a friend's link.
pub fn shared(data: &str) -> AnyView {
    match Trail::from_link(data) {
        Ok(trail) => opening::invitation(trail),
        // No journey's link is that large, so it has been changed on its way.
        Err(LinkError::TooLarge) => bad_link::screen(LinkError::Damaged),
        Err(error) => bad_link::screen(error),
    }
}

/// Something about the player's journey, if they have one. Reactive.
fn of_journey<T>(read: impl FnOnce(&Journey) -> T) -> Option<T> {
    JOURNEY.read().current().map(read)
}

struct OnJourney;

impl Mode for OnJourney {
    fn game(&self) -> Option<Game> {
        of_journey(|journey| journey.game().cloned())?
    }

    fn change(&self, change: &mut dyn FnMut(&mut Game)) {
        JOURNEY.update(|journeys| journeys.play(change));
    }

    fn credit(&self) -> Credit {
        Credit::Player
    }

    fn heading(&self, game: &Game) -> Heading {
        let category = game.entry().category().filter(|_| game.is_evil());
        let stage = of_journey(Journey::stage).unwrap_or(1);
        Heading {
            // The screen keeps an evil host's category back, but here the player picked it.
            title: category.map_or_else(|| t!(journey_heading), text::names::category),
            standing: t!(journey_standing, stage, stages = Journey::STAGES),
        }
    }

    fn next(&self, _: Status) -> AnyView {
        let label = || match of_journey(Journey::is_over) {
            Some(true) => t!(journey_see_result),
            _ => t!(next_word),
        };
        let advance = |_| JOURNEY.update(Journeys::advance);
        view! { <button class="button primary" on:click=advance>{dynamic(label)}</button> }
            .into_any()
    }

    fn without_game(&self) -> AnyView {
        let journeys = Memo::new(|_| JOURNEY.read());
        dynamic(move || {
            let journeys = journeys.get();
            untrack(|| match journeys.current() {
                None => opening::first(),
                Some(journey) if journey.game().is_some() => ().into_any(),
                Some(journey) if journey.is_over() => result::screen(journey, &journeys),
                Some(journey) => fork::screen(journey),
            })
        })
    }

    fn opening(&self, game: &Game) -> Option<String> {
        let lives = game.misses_left();
        (!game.is_evil()).then(|| t!(journey_word_opening, lives))
    }

    fn chances(&self, _: &Game) -> Chances {
        Chances::Lives(of_journey(Journey::lives).unwrap_or_default())
    }

    fn ending_note(&self, _: &Game) -> Option<String> {
        of_journey(|journey| match journey.is_over() {
            true if journey.is_finished() => t!(journey_won),
            true => t!(journey_note_lost),
            false => t!(journey_note_won, lives = journey.lives_won_back()),
        })
    }

    fn give_up_detail(&self) -> Option<String> {
        Some(t!(journey_give_up_detail))
    }

    fn clue_file(&self, game: &Game) -> String {
        match of_journey(|journey| journey.trail().has_clues()) {
            // A friend's word has left this pack, which has no other file of clues to say so.
            Some(true) => packs::file(game.language()),
            _ => packs::clue_file(game),
        }
    }

    fn scene(&self) -> Option<Scene> {
        // The first is the bear's own, as it is the bear who walks the path.
        let turn = Scene::Balloons as usize + of_journey(Journey::stage)? - 1;
        let in_turn = Scene::in_turn(turn as u32);
        Some(SETTINGS.read().choices.scene.unwrap_or(in_turn))
    }

    fn tools(&self, _: Status) -> AnyView {
        vec![standing::strip(), host::over_the_scene()].into_any()
    }
}
