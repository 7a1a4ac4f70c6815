//! The simulated player, who grades the words' levels and tunes the Journey.

use std::collections::{HashMap, HashSet};
use std::error::Error;

use hangman_core::solver::{Board, LetterModel, Odds};
use hangman_core::{Language, Random};

use crate::words::{read_vocabulary, stems};

/// How many letters back the player looks in English.
const ENGLISH_CONTEXT: u8 = 3;
/// The player picks a letter with odds in proportion to its chance raised to this power.
const FOCUS: i32 = 4;

/// A model of the large vocabulary, less `pack` and its inflections.
///
/// # Errors
///
/// When the vocabulary can't be read.
pub fn english_without(pack: &[String]) -> Result<LetterModel, Box<dyn Error>> {
    let pack: HashSet<String> = pack
        .iter()
        .map(|word| Language::English.fold(word).to_lowercase())
        .collect();
    let mut model = LetterModel::new(Language::English, ENGLISH_CONTEXT);
    for (word, _) in read_vocabulary()? {
        // Plurals and tenses would teach it endings that no pack word has.
        let is_inflected = ["s", "ed", "ing"]
            .iter()
            .any(|ending| word.ends_with(ending))
            && !word.ends_with("ss");
        if !is_inflected && !stems(&word).iter().any(|stem| pack.contains(stem)) {
            model.learn(&word);
        }
    }
    Ok(model)
}

/// Knows how words are spelled, and mostly but not always picks the likeliest letter.
pub struct SimulatedPlayer<'a> {
    model: &'a LetterModel,
    language: Language,
    /// Games often pass through the same boards.
    known: HashMap<Board, Odds>,
}

impl<'a> SimulatedPlayer<'a> {
    /// A player who spells by `model`.
    pub fn new(model: &'a LetterModel, language: Language) -> Self {
        Self {
            model,
            language,
            known: HashMap::new(),
        }
    }

    /// Plays `entry` until it is solved or `limit` is reached. A phrase is a board for each of its words.
    pub fn misses_on(&mut self, entry: &str, limit: u8, random: &mut impl Random) -> u8 {
        let words: Vec<&str> = entry.split([' ', '-']).collect();
        let blank =
            |word: &&str| Board::new(self.language, self.language.fold(word).chars().count());
        let mut boards: Vec<Board> = words.iter().map(blank).collect();
        let mut misses = 0;
        while !boards.iter().all(Board::is_solved) && misses < limit {
            let Some(key) = self.pick(&boards, random) else {
                break;
            };
            let mut is_hit = false;
            for (board, word) in boards.iter_mut().zip(&words) {
                is_hit |= board.answer_from(key, word);
            }
            misses += u8::from(!is_hit);
        }
        misses
    }

    /// Its next letter, given a board for each word of the secret.
    pub fn pick(&mut self, boards: &[Board], random: &mut impl Random) -> Option<char> {
        let unsolved = || boards.iter().filter(|board| !board.is_solved());
        for board in unsolved() {
            self.known
                .entry(board.clone())
                .or_insert_with(|| self.model.odds(board));
        }
        let odds: Vec<&Odds> = unsolved().map(|board| &self.known[board]).collect();
        let chance_in_any = |key| {
            let chances = odds.iter().map(|odds| f64::from(odds.chance(key)));
            chances.fold(0.0, |any, chance| any + chance - any * chance)
        };
        // Whole tickets, and no `powi`, so that every platform draws the same letter.
        let tickets =
            |key| (0..FOCUS).fold(1e15, |tickets, _| tickets * chance_in_any(key)) as usize;
        let keys: Vec<(char, usize)> = self
            .language
            .keys()
            .chars()
            .map(|key| (key, tickets(key)))
            .collect();
        let mut drawn = random.below(keys.iter().map(|key| key.1).sum());
        for (key, tickets) in keys {
            if drawn < tickets {
                return Some(key);
            }
            drawn -= tickets;
        }
        odds.first()?.best()
    }
}
