//! Which scene a game is played in.
//!
//! Under Surprise me, the scene follows from the game's id. So a game keeps it through a reload, in
//! another tab and in a backup, with nothing more to store.

use crate::{Choices, Game, Scene};

const SCENES: u32 = Scene::ALL.len() as u32;

impl Scene {
    /// The scene for game number `turn` of a series. Each comes once before any comes again.
    pub fn in_turn(turn: u32) -> Self {
        Self::ALL[(turn % SCENES) as usize]
    }
}

impl Game {
    /// The same game, with an id that gives it `scene` under Surprise me.
    #[must_use]
    pub fn with_surprise(mut self, scene: Scene) -> Self {
        let round = (self.id() / SCENES).clamp(1, u32::MAX / SCENES - 1);
        self.set_id(round * SCENES + scene as u32);
        self
    }
}

impl Choices {
    /// Chooses one scene for every game, or with `None` the one that goes with the rules.
    pub fn choose_scene(&mut self, scene: Option<Scene>) {
        (self.scene, self.surprise) = (scene, false);
    }

    /// Chooses Surprise me: each new game has the next scene.
    pub fn choose_surprise(&mut self) {
        (self.scene, self.surprise) = (None, true);
    }

    /// The scene that `game` is shown in.
    pub fn scene_of(&self, game: &Game) -> Scene {
        self.scene.unwrap_or(match self.surprise {
            true => Scene::in_turn(game.id()),
            false => game.rules().preset().scene(),
        })
    }

    /// The scene for the game after `last`, where `usual` goes with its rules. Give it to
    /// [`Game::with_surprise`] whatever is chosen, so that a first surprise is a change too.
    pub fn scene_after(&self, last: Option<&Game>, usual: Scene) -> Scene {
        self.scene.unwrap_or(match self.surprise {
            true => Scene::in_turn(last.map_or(0, Game::id) % SCENES + 1),
            false => usual,
        })
    }
}
