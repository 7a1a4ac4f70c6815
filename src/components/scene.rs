//! The picture above the word. The drawings are static SVG; the style sheets move them.

use hangman_core::{Outcome, Scene};
use leptos::prelude::*;

use super::scene_ascii;
use crate::browser::frames;

const LANDSCAPE: &str = include_str!("../../assets/scenes/landscape.svg");

/// The gallows has six pieces of timber, then six of the figure.
const GALLOWS_PIECES: u8 = 12;
const FIGURE_PIECES: u8 = 6;

/// Shows `scene` after `misses` of the `allowed` misses, or its ending. Fills its parent.
#[component]
pub fn SceneView(
    #[prop(into)] scene: Signal<Scene>,
    #[prop(into)] misses: Signal<u8>,
    #[prop(into)] allowed: Signal<u8>,
    #[prop(into)] outcome: Signal<Outcome>,
) -> impl IntoView {
    let latest = move || Frame::new(scene.get(), misses.get(), allowed.get(), outcome.get());
    let shown = RwSignal::new(untrack(latest));
    let frame = move || shown.get();

    // The picture is the slowest part to draw, so it lets the answer to a tap be painted first.
    Effect::new(move || {
        let next = latest();
        if next != shown.get_untracked() {
            frames::after_paint(move || {
                shown.try_set(next);
            });
        }
    });

    view! {
        <div
            class="scene"
            role="img"
            aria-label=move || crate::text::scene::description(scene.get(), outcome.get())
            data-scene=move || frame().scene.slug()
            data-ending=move || frame().outcome.slug()
            data-mood=move || frame().mood().slug()
            style=("--step", move || frame().step().to_string())
            style=("--misses", move || frame().misses.to_string())
            style=("--allowed", move || frame().allowed.to_string())
        >
            <div inner_html=LANDSCAPE></div>
            <div inner_html=move || drawing(frame().scene)></div>
            <pre aria-hidden="true" translate="no">
                {move || scene_ascii::draw(frame())}
            </pre>
        </div>
    }
}

fn drawing(scene: Scene) -> &'static str {
    match scene {
        Scene::Tornado => include_str!("../../assets/scenes/tornado.svg"),
        Scene::Balloons => include_str!("../../assets/scenes/balloons.svg"),
        _ => include_str!("../../assets/scenes/gallows.svg"),
    }
}

/// The face a scene's character wears.
#[derive(Clone, Copy)]
pub(super) enum Mood {
    Calm,
    Uneasy,
    Scared,
    Won,
    Lost,
}

impl Mood {
    fn slug(self) -> &'static str {
        match self {
            Self::Calm => "calm",
            Self::Uneasy => "uneasy",
            Self::Scared => "scared",
            Self::Won => "won",
            Self::Lost => "lost",
        }
    }
}

/// One moment of a scene, with `misses <= allowed` and `allowed` in 1 to 12.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Frame {
    pub scene: Scene,
    pub misses: u8,
    pub allowed: u8,
    pub outcome: Outcome,
}

impl Frame {
    pub fn new(scene: Scene, misses: u8, allowed: u8, outcome: Outcome) -> Self {
        let allowed = allowed.clamp(1, GALLOWS_PIECES);
        // Giving up loses with misses to spare, and still gets the whole ending.
        let misses = match outcome {
            Outcome::Lost => allowed,
            _ => misses.min(allowed),
        };
        Self {
            scene,
            misses,
            allowed,
            outcome,
        }
    }

    /// How many numbered parts show: pieces of the gallows, or balloons still held.
    pub fn step(self) -> u8 {
        let left = self.allowed - self.misses;
        match self.scene {
            Scene::Gallows => {
                GALLOWS_PIECES - left * self.allowed.max(FIGURE_PIECES) / self.allowed
            }
            _ => left,
        }
    }

    pub fn mood(self) -> Mood {
        match self.outcome {
            Outcome::Won => Mood::Won,
            Outcome::Lost => Mood::Lost,
            _ if self.misses + 1 >= self.allowed => Mood::Scared,
            _ if self.misses * 4 >= self.allowed * 3 => Mood::Scared,
            _ if self.misses * 5 >= self.allowed * 2 => Mood::Uneasy,
            _ => Mood::Calm,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SCENES: [Scene; 3] = [Scene::Gallows, Scene::Tornado, Scene::Balloons];

    #[test]
    fn every_miss_changes_the_picture() {
        for scene in SCENES {
            for allowed in 3..=12 {
                for misses in 1..=allowed {
                    let [before, after] = [misses - 1, misses]
                        .map(|misses| Frame::new(scene, misses, allowed, Outcome::Playing));
                    assert_ne!(before.step(), after.step());
                    assert_ne!(scene_ascii::draw(before), scene_ascii::draw(after));
                }
            }
        }
    }

    #[test]
    fn giving_up_completes_the_gallows() {
        for allowed in [0, 3, 6, 12, u8::MAX] {
            let frame = Frame::new(Scene::Gallows, 0, allowed, Outcome::Lost);
            assert_eq!(frame.step(), GALLOWS_PIECES);
        }
    }

    #[test]
    fn a_win_and_a_loss_each_have_their_own_picture() {
        for scene in SCENES {
            let [playing, won, lost] = [Outcome::Playing, Outcome::Won, Outcome::Lost]
                .map(|outcome| scene_ascii::draw(Frame::new(scene, 6, 6, outcome)));
            assert!(playing != won && playing != lost && won != lost);
        }
    }
}
