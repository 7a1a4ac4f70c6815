//! What a player keeps: the journey in hand, and the best of those before it.

use serde::{Deserialize, Serialize};

use super::{Impossible, Journey, Trail};
use crate::versioned::versioned;
use crate::{Game, Random, Seen};

/// How many trails are remembered, to tell a replay from a first try.
const KNOWN_TRAILS: usize = 100;

/// How far a journey got. More words are better, and then more lives.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "SavedBest")]
pub struct Best {
    words: usize,
    lives: u8,
}

versioned! { struct Best { words, lives } }

#[derive(Deserialize)]
struct SavedBest {
    words: usize,
    lives: u8,
}

impl TryFrom<SavedBest> for Best {
    type Error = Impossible;

    fn try_from(SavedBest { words, lives }: SavedBest) -> Result<Self, Impossible> {
        let is_sound = words <= Journey::STAGES && lives <= Journey::LIVES;
        is_sound.then_some(Self { words, lives }).ok_or(Impossible)
    }
}

impl Best {
    /// The words solved.
    pub fn words(self) -> usize {
        self.words
    }

    /// The lives left at the finish, or 0 if it was not reached.
    pub fn lives(self) -> u8 {
        self.lives
    }

    /// Whether every word was solved.
    pub fn is_finished(self) -> bool {
        self.words == Journey::STAGES
    }
}

impl Journey {
    /// How far it has got, to compare with a personal best.
    pub fn reach(&self) -> Best {
        Best {
            words: self.solved(),
            lives: if self.is_finished() { self.lives() } else { 0 },
        }
    }
}

/// One object, so that it is salvaged whole from beside a damaged journey.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
struct Honours {
    best: Best,
    finished: u32,
}

versioned! { struct Honours { best, finished } }

/// One player's journeys.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Journeys {
    honours: Option<Honours>,
    current: Option<Journey>,
    /// The ids of the trails that a word was picked on, oldest first.
    #[serde(default)]
    known: Vec<u32>,
}

versioned! { struct Journeys { honours, current, known } since 2 }

impl Journeys {
    /// The journey under way, or else the last one.
    pub fn current(&self) -> Option<&Journey> {
        self.current.as_ref()
    }

    /// The personal best, once a journey with a solved word has ended.
    pub fn best(&self) -> Option<Best> {
        self.honours.map(|honours| honours.best)
    }

    /// How many journeys were finished, replays aside.
    pub fn finished(&self) -> u32 {
        self.honours.map_or(0, |honours| honours.finished)
    }

    /// Whether the player has met words of `trail`, so that a journey on it would be a replay.
    pub fn knows(&self, trail: &Trail) -> bool {
        self.known.contains(&trail.id())
    }

    /// Starts a journey, and ends one that is under way where it stands.
    /// If that one had a word with guesses in it, returns its game, given up, to count as a loss.
    pub fn start(&mut self, trail: Trail) -> Option<Game> {
        let give_up = |game: &mut Game| {
            game.is_under_way().then(|| {
                game.give_up();
                game.clone()
            })
        };
        let abandoned = self.play(give_up).flatten();
        if self.current().is_some_and(Journey::is_under_way) {
            self.honour();
        }
        let is_replay = self.knows(&trail);
        self.current = Some(Journey::new(trail, is_replay));
        abandoned
    }

    /// Takes way 0 or 1 at a fork, and notes its word in `seen`. Does nothing anywhere else.
    pub fn pick(&mut self, way: usize, seen: &mut Seen, random: &mut impl Random) {
        let Some(journey) = &mut self.current else {
            return;
        };
        let id = journey.trail().id();
        let Some(game) = journey.pick(way, random) else {
            return;
        };
        if !game.is_evil() {
            seen.add(game.language(), game.entry().word());
        }
        if !self.known.contains(&id) {
            self.known.push(id);
            let excess = self.known.len().saturating_sub(KNOWN_TRAILS);
            self.known.drain(..excess);
        }
    }

    /// Acts on the game, if there is one, and keeps the personal best.
    pub fn play<T>(&mut self, action: impl FnOnce(&mut Game) -> T) -> Option<T> {
        let journey = self.current.as_mut()?;
        let was_over = journey.is_over();
        let reply = action(journey.game.as_mut()?);
        if journey.is_over() && !was_over {
            self.honour();
        }
        Some(reply)
    }

    /// Moves on from a game that has ended, to the next fork or to the result.
    pub fn advance(&mut self) {
        self.current.iter_mut().for_each(Journey::advance);
    }

    /// Adds `other`. The better best stands, and a journey under way here is never replaced.
    pub fn merge(&mut self, other: &Self) {
        let is_wanted = |theirs: &&Journey| match self.current() {
            Some(ours) => {
                !ours.is_under_way() && theirs.is_under_way() && !self.knows(theirs.trail())
            }
            None => true,
        };
        if let Some(theirs) = other.current().filter(is_wanted) {
            self.current = Some(theirs.clone());
        }
        // Two devices may have counted the same journeys, so the counts can't be added.
        let finished = self.finished().max(other.finished());
        let best = self.best().max(other.best());
        self.honours = best.map(|best| Honours { best, finished });
        for id in other.known.iter().rev() {
            if self.known.len() < KNOWN_TRAILS && !self.known.contains(id) {
                self.known.insert(0, *id);
            }
        }
    }

    /// Counts the journey in hand, which is at its end.
    fn honour(&mut self) {
        let (before, finished) = (self.best(), self.finished());
        let counts = |journey: &&mut Journey| !journey.is_replay() && journey.solved() > 0;
        let Some(journey) = self.current.as_mut().filter(counts) else {
            return;
        };
        let reached = journey.reach();
        journey.is_new_best = Some(reached) > before;
        self.honours = Some(Honours {
            best: before.map_or(reached, |best| best.max(reached)),
            finished: finished.saturating_add(journey.is_finished().into()),
        });
    }
}
