//! What may be asked or refused before a free game is dealt. A first game needs none of it.

use hangman_core::{Level, Outcome, Scene};
use leptos::prelude::*;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::dealing::{Dealing, GameOrder, Holdup, Refusal};
use crate::components::{Confirm, Quit, Screen, Typed};
use crate::part;
use crate::route::Route;
use crate::scene::{Frame, SceneView};
use crate::state::GAME;
use crate::text::{self, t};

type Ask = fn(Holdup, Dealing) -> AnyView;

pub fn ask(holdup: Holdup, dealing: Dealing) -> AnyView {
    #[wasm_split(later, fallible)]
    fn questions() -> Result<Ask, SplitLoaderError> {
        Ok(|holdup, dealing| match holdup {
            Holdup::Level(order) => level(order, dealing),
            Holdup::Consent(order) => consent(order, dealing),
            Holdup::Refused(reason) => refusal(&reason, dealing),
            Holdup::Pack(_) => ().into_any(),
        })
    }
    let draw = move |ask: Ask| ask(holdup.clone(), dealing);
    part::show(part::LATER, || Box::pin(questions()), draw)
}

/// How Tornado opens: its rules, and the choice of easy or hard. Words that lack a level offer
/// the levels that they have.
fn level(order: GameOrder, dealing: Dealing) -> AnyView {
    let preset = order.choices.preset;
    let scene = order.scene();
    let misses = preset.rules().misses();
    let mut levels = order
        .pack()
        .map(|pack| order.choices.levels_in(&pack))
        .unwrap_or_default();
    if levels == Level::ALL {
        levels = vec![Level::Easy, Level::Hard];
    }
    let question = match levels[..] {
        [Level::Easy, Level::Hard] => t!(tornado_easy_or_hard),
        _ => t!(tornado_other_levels),
    };
    let story = match scene {
        Scene::Tornado => t!(tornado_introduction, misses),
        _ => t!(tornado_in_another_scene, misses),
    };
    let introduction = text::sentences(&[story, question]);

    let level_button = move |level: Level| {
        let mut order = order.clone();
        order.choices.level = Some(level);
        view! {
            <button class="button primary" on:click=move |_| dealing.start(order.clone())>
                {text::names::level(level)}
            </button>
        }
    };

    view! {
        <Screen title=text::names::preset(preset) class="centred">
            <div class="picture">
                <SceneView frame=Frame::new(scene, 0, misses, Outcome::Playing) />
            </div>
            <p class="lead"><Typed text=introduction /></p>
            <div class="row">
                {levels.into_iter().map(level_button).collect_view()}
                <Quit class="button" />
            </div>
            <small>{t!(level_meaning)}</small>
        </Screen>
    }
    .into_any()
}

fn consent(order: GameOrder, dealing: Dealing) -> AnyView {
    let on_answer = move |is_yes| match is_yes {
        true => dealing.start(order.clone()),
        false => dealing.drop_order(),
    };
    let detail = match Option::as_ref(&GAME.latest()).is_some_and(|game| game.rules().in_order()) {
        true => t!(replace_spelling_detail),
        false => t!(replace_game_detail),
    };
    view! {
        <Confirm
            question=t!(replace_game_question)
            detail
            yes=t!(replace_game_yes)
            no=t!(replace_game_no)
            on_answer
        />
    }
    .into_any()
}

fn refusal(reason: &Refusal, dealing: Dealing) -> AnyView {
    let reason = match reason {
        Refusal::Unknown(unknown) => text::new_game::unknown_value(unknown),
        Refusal::NoWord(error, choices) => text::new_game::no_game(*error, choices),
    };
    view! {
        <div class="notice">
            <p role="alert">{reason}</p>
            <a class="button small" href=Route::NewGame>{t!(new_game)}</a>
            <button class="button small" on:click=move |_| dealing.drop_order()>{t!(dismiss)}</button>
        </div>
    }
    .into_any()
}
