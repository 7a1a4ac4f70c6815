//! Every scene. `docs/scenes.md` says which files go with a row.

use hangman_core::{Outcome, Scene};

use crate::text::t;

pub struct Staging {
    scene: Scene,
    pub name: fn() -> String,
    /// What a screen reader hears in place of the picture. Each guess announces the misses left.
    pub describe: fn(Outcome) -> String,
    pub stepping: Stepping,
}

/// How a scene's twelve numbered parts follow the misses.
#[derive(Clone, Copy)]
pub enum Stepping {
    /// One shows for each miss left.
    Down,
    /// They appear until all show at the loss. At least this many are missing at the start.
    Up { at_least: u8 },
}

const SCENES: [Staging; Scene::ALL.len()] = [
    Staging {
        scene: Scene::Gallows,
        name: || t!(scene_gallows),
        describe: |outcome| t!(scene_gallows_picture, outcome = outcome.slug()),
        stepping: Stepping::Up { at_least: 6 },
    },
    Staging {
        scene: Scene::Tornado,
        name: || t!(scene_tornado),
        describe: |outcome| t!(scene_tornado_picture, outcome = outcome.slug()),
        stepping: Stepping::Down,
    },
    Staging {
        scene: Scene::Balloons,
        name: || t!(scene_balloons),
        describe: |outcome| t!(scene_balloons_picture, outcome = outcome.slug()),
        stepping: Stepping::Down,
    },
];

const _: () = {
    let mut index = 0;
    while index < SCENES.len() {
        assert!(SCENES[index].scene as usize == index, "rows follow `Scene`");
        index += 1;
    }
};

pub fn row(scene: Scene) -> &'static Staging {
    &SCENES[scene as usize]
}
