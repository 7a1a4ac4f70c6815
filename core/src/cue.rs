//! The moments of a game that are heard and felt.

use crate::slug::slug_enum;
use crate::{Game, Outcome, Reply};

slug_enum! {
    /// A moment with a sound and a vibration of its own.
    #[non_exhaustive]
    pub enum Cue {
        /// A guess found a letter.
        Hit = "hit",
        /// A guess or a hint cost a miss.
        Miss = "miss",
        /// That miss left only one more.
        LastChance = "last",
        /// The game was won.
        Win = "win",
        /// The game was lost.
        Loss = "loss",
    }
}

impl Cue {
    /// The cue for `reply`, given `game` as the reply left it. What cost nothing and found nothing has none.
    pub fn after(reply: &Reply, game: &Game) -> Option<Self> {
        if !reply.counted() {
            return None;
        }
        match (game.outcome(), reply) {
            (Outcome::Won, _) => Some(Self::Win),
            (Outcome::Lost, _) => Some(Self::Loss),
            (_, Reply::Hit(_)) => Some(Self::Hit),
            (_, Reply::Clue) => None,
            _ if game.misses_left() == 1 => Some(Self::LastChance),
            _ => Some(Self::Miss),
        }
    }
}
