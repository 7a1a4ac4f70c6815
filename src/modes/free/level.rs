//! How Tornado opens: its rules, and the choice of easy or hard.

use hangman_core::{Level, Outcome};
use leptos::prelude::*;

use super::dealing::{Dealing, Order};
use crate::components::{Quit, Screen, Typed};
use crate::scene::{Frame, SceneView};
use crate::text::{self, t};

#[component]
pub fn ChooseLevel(order: Order, dealing: Dealing) -> impl IntoView {
    let preset = order.choices.preset;
    let scene = order.choices.scene.unwrap_or(preset.scene());
    let misses = preset.rules().misses();

    let level_button = move |level: Level| {
        let mut order = Order {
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
}
