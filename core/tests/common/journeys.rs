//! Journeys played by someone who can see the answers.

use hangman_core::journey::{Journey, Journeys, Trail};
use hangman_core::{Choices, Game, KeyState, Language, SeededRandom, Seen};

pub fn trail(seed: u64) -> Trail {
    let pack = super::pack(Language::German);
    let random = &mut SeededRandom::new(seed);
    Trail::deal(&pack, &Choices::default(), &Seen::default(), random).unwrap()
}

pub fn started(trail: Trail) -> Journeys {
    let mut journeys = Journeys::default();
    journeys.start(trail);
    journeys
}

pub fn current(journeys: &Journeys) -> &Journey {
    journeys.current().unwrap()
}

pub fn pick(journeys: &mut Journeys) {
    let random = &mut SeededRandom::new(current(journeys).stage() as u64);
    journeys.pick(0, &mut Seen::default(), random);
}

pub fn miss(journeys: &mut Journeys, count: u8) {
    for _ in 0..count {
        journeys.play(|game| game.guess(&super::nth_word(game.turns().len())));
    }
}

/// Guesses letters of whichever word the host could still claim.
pub fn solve(journeys: &mut Journeys) {
    journeys.play(|game: &mut Game| {
        while !game.is_over() {
            let keys = game.language().fold(game.entry().word());
            let is_unused = |key: &char| game.key_state(*key) == KeyState::Unused;
            game.guess_letter(keys.chars().find(is_unused).unwrap());
        }
    });
}

/// Solves this many words, and moves on from each.
pub fn walk(journeys: &mut Journeys, words: usize) {
    for _ in 0..words {
        pick(journeys);
        solve(journeys);
        journeys.advance();
    }
}

/// Gives up on the next word.
pub fn give_up(journeys: &mut Journeys) {
    pick(journeys);
    journeys.play(Game::give_up);
}
