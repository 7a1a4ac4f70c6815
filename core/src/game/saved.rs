//! A game as it is stored: what it began with and its moves, checked by replaying them.

use serde::{Deserialize, Serialize, Serializer};

use super::{Game, GameError};
use crate::{Entry, Language, Move, Rules};

#[derive(Serialize, Deserialize)]
pub(super) struct SavedGame {
    id: u32,
    language: Language,
    rules: Rules,
    words: Vec<Entry>,
    moves: Vec<Move>,
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SavedGame {
            id: self.id,
            language: self.language,
            rules: self.rules,
            words: self.entries.clone(),
            moves: self.turns.iter().map(|turn| turn.played.clone()).collect(),
        }
        .serialize(serializer)
    }
}

impl TryFrom<SavedGame> for Game {
    type Error = GameError;

    fn try_from(saved: SavedGame) -> Result<Self, GameError> {
        let mut game = Self::with_id(saved.id, saved.words, saved.language, saved.rules)?;
        for played in saved.moves {
            let is_second_clue = played == Move::Clue && game.is_clue_shown();
            if is_second_clue || !game.play(played).counted() {
                return Err(GameError::Move);
            }
        }
        Ok(game)
    }
}
