//! Rules as data: each preset is one value of [`Rules`].

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::slug::slug_enum;
use crate::versioned::{is_default, versioned};

slug_enum! {
    /// A named set of rules.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Preset {
        /// Six misses, and repeats are free.
        #[default]
        Standard = "standard",
        /// Seven misses, and a repeated miss costs again.
        Classic = "classic",
        /// Five misses, and the level is asked for before each game.
        Tornado = "tornado",
        /// The host picks no word, and dodges every guess that it can.
        Evil = "evil",
        /// The word is spelled in order, accents and all, with three misses.
        Spelling = "spelling" since 2,
    }
}

slug_enum! {
    /// The drawing that counts the misses. Any scene goes with any rules.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Scene {
        /// The gallows.
        #[default]
        Gallows = "gallows",
        /// A tornado closing on a house.
        Tornado = "tornado",
        /// Balloons that float away, with no harm in it.
        Balloons = "balloons",
        /// A snowman who melts as the sun climbs.
        Snowman = "snowman" since 2,
        /// A rocket's countdown, and an astronaut who is late for it.
        Rocket = "rocket" since 2,
        /// A crab's sandcastle, and the tide coming in.
        Sandcastle = "sandcastle" since 2,
    }
}

impl Scene {
    /// Whether nobody comes to harm in it.
    pub fn is_gentle(self) -> bool {
        !matches!(self, Self::Gallows | Self::Tornado)
    }
}

impl Preset {
    /// The preset's values.
    pub fn rules(self) -> Rules {
        let standard = Rules {
            preset: self,
            misses: 6,
            blank: '_',
            repeats_cost: false,
            hints: true,
            clue_shown: false,
            spent: 0,
            in_order: false,
        };
        match self {
            Self::Standard => standard,
            Self::Classic => Rules {
                misses: 7,
                blank: '-',
                repeats_cost: true,
                ..standard
            },
            Self::Tornado => Rules {
                misses: 5,
                ..standard
            },
            Self::Evil => Rules {
                misses: 10,
                ..standard
            },
            Self::Spelling => Rules {
                misses: 3,
                repeats_cost: true,
                clue_shown: true,
                in_order: true,
                ..standard
            },
        }
    }

    /// The scene used when the player has chosen none.
    pub fn scene(self) -> Scene {
        match self {
            Self::Tornado => Scene::Tornado,
            Self::Spelling => Scene::Balloons,
            _ => Scene::Gallows,
        }
    }

    /// Whether each game opens with the choice of easy or hard.
    pub fn asks_level(self) -> bool {
        self == Self::Tornado
    }
}

/// The values that one game is played by.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    preset: Preset,
    misses: u8,
    blank: char,
    repeats_cost: bool,
    hints: bool,
    clue_shown: bool,
    /// Misses that were gone before the game began, as on a journey.
    #[serde(default, skip_serializing_if = "is_default")]
    spent: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    in_order: bool,
}

versioned! {
    struct Rules {
        preset, misses, blank, repeats_cost, hints, clue_shown, spent since 2, in_order since 2,
    }
}

impl Default for Rules {
    fn default() -> Self {
        Preset::Standard.rules()
    }
}

impl Rules {
    /// How many misses a game may allow.
    pub const MISSES: RangeInclusive<u8> = 3..=12;

    /// The same rules, lost on miss number `misses`, brought within [`Self::MISSES`].
    #[must_use]
    pub fn with_misses(self, misses: u8) -> Self {
        Self {
            misses: misses.clamp(*Self::MISSES.start(), *Self::MISSES.end()),
            ..self
        }
    }

    /// The same rules with hints on or off.
    #[must_use]
    pub fn with_hints(self, hints: bool) -> Self {
        Self { hints, ..self }
    }

    /// The same rules with the clue shown from the start, or not. Spelling always shows it.
    #[must_use]
    pub fn with_clue_shown(self, clue_shown: bool) -> Self {
        let clue_shown = clue_shown || self.in_order;
        Self { clue_shown, ..self }
    }

    /// The same rules for a game that begins with only `left` of its misses.
    pub(crate) fn starting_with(self, left: u8) -> Self {
        let spent = self.misses().saturating_sub(left);
        Self { spent, ..self }
    }

    /// The misses that a game begins with: [`Self::misses`], less any that a journey has spent.
    pub fn misses_at_start(self) -> u8 {
        self.misses().saturating_sub(self.spent).max(1)
    }

    /// The preset that these rules began as.
    pub fn preset(self) -> Preset {
        self.preset
    }

    /// The game is lost on this miss.
    pub fn misses(self) -> u8 {
        // A stored value may be anything.
        self.with_misses(self.misses).misses
    }

    /// What a hidden letter shows as.
    pub fn blank(self) -> char {
        self.blank
    }

    /// Whether a wrong letter or word costs a miss each time it is guessed.
    pub fn repeats_cost(self) -> bool {
        self.repeats_cost
    }

    /// Whether hints may be asked for.
    pub fn hints(self) -> bool {
        self.hints
    }

    /// Whether the clue is shown from the start.
    pub fn clue_shown(self) -> bool {
        self.clue_shown
    }

    /// Whether the word is spelled from its first letter to its last, with its accents.
    pub fn in_order(self) -> bool {
        self.in_order
    }
}
