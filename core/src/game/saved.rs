//! A game as it is stored: what it began with and its moves, checked by replaying them.

use serde::{Deserialize, Serializer};

use super::{Game, GameError};
use crate::{Alphabet, Entry, Move, Rules, Turn};

#[derive(Deserialize)]
pub(super) struct SavedGame {
    id: u32,
    language: Alphabet,
    rules: Rules,
    words: Vec<Entry>,
    moves: Vec<Move>,
}

pub(super) fn write_moves<S: Serializer>(turns: &[Turn], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(turns.iter().map(Turn::played))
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
