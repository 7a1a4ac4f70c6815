//! Every scene. `docs/scenes.md` says which files go with a row.

use hangman_core::Scene;

/// How a scene's twelve numbered parts follow the misses.
#[derive(Clone, Copy)]
pub enum Stepping {
    /// One shows for each miss left.
    Down,
    /// They appear until all show at the loss. At least this many are missing at the start.
    Up { at_least: u8 },
}

const SCENES: [(Scene, Stepping); Scene::ALL.len()] = [
    (Scene::Gallows, Stepping::Up { at_least: 6 }),
    (Scene::Tornado, Stepping::Down),
    (Scene::Balloons, Stepping::Down),
    (Scene::Snowman, Stepping::Up { at_least: 12 }),
    (Scene::Rocket, Stepping::Down),
    (Scene::Sandcastle, Stepping::Up { at_least: 12 }),
];

const _: () = {
    let mut index = 0;
    while index < SCENES.len() {
        assert!(SCENES[index].0 as usize == index, "rows follow `Scene`");
        index += 1;
    }
};

pub fn stepping(scene: Scene) -> Stepping {
    SCENES[scene as usize].1
}
