//! One scene, the one that goes with the rules, or each in turn.

use hangman_core::{Choices, Scene};
use leptos::prelude::*;

use super::change;
use crate::components::Chips;
use crate::dynamic::dynamic;
use crate::scene;
use crate::text::t;

#[derive(Clone, Copy, PartialEq)]
enum Pick {
    Usual,
    Surprise,
    Always(Scene),
}

#[component]
pub fn SceneChoice(choices: Memo<Choices>) -> impl IntoView {
    let picked = Signal::derive(move || match choices.read().scene {
        Some(scene) => Pick::Always(scene),
        None if choices.read().surprise => Pick::Surprise,
        None => Pick::Usual,
    });
    let pick = |pick| {
        change(|choices| match pick {
            Pick::Usual => choices.choose_scene(None),
            Pick::Surprise => choices.choose_surprise(),
            Pick::Always(scene) => choices.choose_scene(Some(scene)),
        });
    };
    let note = move || match picked.get() {
        Pick::Surprise => t!(new_game_surprise_note),
        _ => t!(new_game_gentle_scene),
    };

    let mut options = vec![
        (Pick::Usual, t!(new_game_usual_scene)),
        (Pick::Surprise, t!(new_game_surprise)),
    ];
    options.extend(
        Scene::ALL
            .iter()
            .map(|&scene| (Pick::Always(scene), scene::name(scene))),
    );

    view! {
        <div class="card">
            <div class="explained scene-choices">
                <Chips legend=t!(choice_scene) options value=picked on_change=pick />
                <small>{dynamic(note)}</small>
            </div>
        </div>
    }
}
