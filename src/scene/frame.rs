//! One moment of a scene.

use hangman_core::{Outcome, Scene};

use super::table::{self, Stepping};

/// The numbered parts that a drawing may have.
const PARTS: u8 = 12;

/// The face a scene's character wears.
#[derive(Clone, Copy)]
pub enum Mood {
    Calm,
    Uneasy,
    Scared,
    Won,
    Lost,
}

impl Mood {
    pub fn slug(self) -> &'static str {
        match self {
            Self::Calm => "calm",
            Self::Uneasy => "uneasy",
            Self::Scared => "scared",
            Self::Won => "won",
            Self::Lost => "lost",
        }
    }
}

/// Always has `misses <= allowed`, and `allowed` in 1 to 12.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Frame {
    pub(super) scene: Scene,
    pub(super) misses: u8,
    pub(super) allowed: u8,
    pub(super) outcome: Outcome,
    pub(super) is_hurried: bool,
}

impl Frame {
    pub fn new(scene: Scene, misses: u8, allowed: u8, outcome: Outcome) -> Self {
        let allowed = allowed.clamp(1, PARTS);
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
            is_hurried: false,
        }
    }

    /// The same moment, reached with or without motion.
    pub fn hurried(self, is_hurried: bool) -> Self {
        Self { is_hurried, ..self }
    }

    /// How many numbered parts show, such as pieces of the gallows or balloons still held.
    pub(super) fn step(self) -> u8 {
        let left = self.allowed - self.misses;
        match table::stepping(self.scene) {
            Stepping::Down => left,
            Stepping::Up { at_least } => PARTS - left * self.allowed.max(at_least) / self.allowed,
        }
    }

    /// Flips with each miss.
    pub(super) fn sway(self) -> &'static str {
        if self.misses.is_multiple_of(2) {
            "1"
        } else {
            "-1"
        }
    }

    pub(super) fn mood(self) -> Mood {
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
