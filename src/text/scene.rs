//! What a screen reader hears in place of the picture.

use hangman_core::{Outcome, Scene};

/// Describes the picture. The count of misses is announced with each guess, so it is left out.
pub fn description(scene: Scene, outcome: Outcome) -> &'static str {
    match (scene, outcome) {
        (Scene::Tornado, Outcome::Won) => "The tornado is gone. The house smiles by a rainbow.",
        (Scene::Tornado, Outcome::Lost) => "The tornado lifts the house, and its roof flies off.",
        (Scene::Tornado, _) => "A tornado comes closer to a house with each miss.",
        (Scene::Balloons, Outcome::Won) => "The bear floats happily into the sky.",
        (Scene::Balloons, Outcome::Lost) => "The balloons are gone. The bear sits down and shrugs.",
        (Scene::Balloons, _) => "A bear holds one balloon for each miss left.",
        (_, Outcome::Won) => "The man is free, and jumps for joy.",
        (_, Outcome::Lost) => "The man dangles from the gallows by one boot.",
        _ => "A gallows and a worried man appear in a meadow, piece by piece.",
    }
}
