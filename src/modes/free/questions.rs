//! What may be asked before a free game is dealt. A first game needs none of it.

use hangman_core::{Level, Outcome};
use leptos::prelude::*;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::dealing::{Dealing, GameOrder};
use crate::components::{Confirm, Quit, Screen, Typed};
use crate::part;
use crate::scene::{Frame, SceneView};
use crate::text::{self, t};

type Ask = fn(GameOrder, Dealing) -> AnyView;

#[derive(Clone, Copy)]
pub struct Questions {
    pub level: Ask,
    pub consent: Ask,
}

pub fn ask(which: fn(Questions) -> Ask, order: GameOrder, dealing: Dealing) -> AnyView {
    #[wasm_split(later, fallible)]
    fn questions() -> Result<Questions, SplitLoaderError> {
        Ok(Questions { level, consent })
    }
    let draw = move |all| which(all)(order.clone(), dealing);
    part::show(part::LATER, || Box::pin(questions()), draw)
}

/// How Tornado opens: its rules, and the choice of easy or hard.
fn level(order: GameOrder, dealing: Dealing) -> AnyView {
    let preset = order.choices.preset;
    let scene = order.choices.scene.unwrap_or(preset.scene());
    let misses = preset.rules().misses();

    let level_button = move |level: Level| {
        let mut order = GameOrder {
            needs_level: false,
            ..order.clone()
        };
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
            <p class="lead"><Typed text=t!(tornado_introduction, misses) /></p>
            <div class="row">
                {level_button(Level::Easy)}
                {level_button(Level::Hard)}
                <Quit class="button" />
            </div>
        </Screen>
    }
    .into_any()
}

fn consent(order: GameOrder, dealing: Dealing) -> AnyView {
    let on_answer = move |is_yes| match is_yes {
        true => dealing.start(GameOrder {
            needs_consent: false,
            ..order.clone()
        }),
        false => dealing.drop_order(),
    };
    view! {
        <Confirm
            question=t!(replace_game_question)
            detail=t!(replace_game_detail)
            yes=t!(replace_game_yes)
            no=t!(replace_game_no)
            on_answer
        />
    }
    .into_any()
}
