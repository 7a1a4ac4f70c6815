//! Shared by the test files, each of which uses only some of it.
#![allow(dead_code)]

pub mod device;
pub mod journeys;
pub mod lists;
pub mod progress;
pub mod store;

use hangman_core::{Entry, Game, Language, Pack, Rules, SeededRandom};
use proptest::test_runner::{Config, RngSeed};

/// Quick, and the same cases on every run.
pub fn config() -> Config {
    Config {
        cases: 128,
        rng_seed: RngSeed::Fixed(20_261_201),
        failure_persistence: None,
        ..Config::default()
    }
}

pub fn game_in(language: Language, word: &str, clue: &str, rules: Rules) -> Game {
    let entry = Entry::new(word, clue, language).unwrap();
    Game::new(entry, language, rules, &mut SeededRandom::new(1)).unwrap()
}

pub fn game(word: &str, rules: Rules) -> Game {
    game_in(Language::English, word, "", rules)
}

/// The text of a file under `assets/`.
pub fn asset(path: &str) -> String {
    std::fs::read_to_string(format!("{}/../assets/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn pack(language: Language) -> Pack {
    Pack::parse(&asset(&format!("words/{}.tsv", language.slug())), language).unwrap()
}

/// A different made-up word for each number below 26⁴.
pub fn nth_word(number: usize) -> String {
    let letter = |place| char::from(b'a' + (number / 26_usize.pow(place) % 26) as u8);
    std::iter::once('z').chain((0..4).map(letter)).collect()
}
