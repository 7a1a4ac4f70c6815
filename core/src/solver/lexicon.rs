//! Weighted words, grouped by length so that those which fit a board are found quickly.

use super::board::{Board, Letter, Letters, spell};
use super::candidates::{Candidate, odds_among};
use super::odds::Odds;
use super::search;
use crate::Language;

/// The words of one length.
#[derive(Debug, Clone, Default)]
struct WordsOfLength {
    /// Every word's letters, end to end.
    letters: Vec<Letter>,
    /// Each word's set of letters and its weight.
    words: Vec<(Letters, u32)>,
}

/// A list of words that a guesser knows.
///
/// ```
/// use hangman_core::Language;
/// use hangman_core::solver::{Board, Lexicon};
///
/// let lexicon = Lexicon::new(Language::English, ["cat", "cot", "dog", "otter"]);
/// let mut board = Board::new(Language::English, 3);
/// board.answer('T', &[2]);
/// assert_eq!(lexicon.count(&board), 2);
/// assert_eq!(lexicon.odds(&board).chance('A'), 0.5);
/// ```
#[derive(Debug, Clone, Default)]
pub struct Lexicon {
    by_length: Vec<WordsOfLength>,
}

impl Lexicon {
    /// The given words of `language`, each as likely as the others.
    pub fn new<'a>(language: Language, words: impl IntoIterator<Item = &'a str>) -> Self {
        let mut lexicon = Self::default();
        for word in words {
            lexicon.add(&spell(language, word), 1);
        }
        lexicon
    }

    /// Adds a word. Adding it twice adds up its weights.
    pub(super) fn add(&mut self, letters: &[Letter], weight: u32) {
        if self.by_length.len() <= letters.len() {
            self.by_length
                .resize(letters.len() + 1, WordsOfLength::default());
        }
        let same_length = &mut self.by_length[letters.len()];
        same_length.letters.extend_from_slice(letters);
        same_length.words.push((
            letters.iter().fold(0, |set, letter| set | 1 << letter),
            weight,
        ));
    }

    pub(super) fn candidates(&self, board: &Board) -> Vec<Candidate<'_>> {
        let length = board.places.len();
        let words = self
            .by_length
            .get(length)
            .map_or(&[][..], |same_length| &same_length.words);
        let mut candidates = Vec::new();
        for (index, &(set, weight)) in words.iter().enumerate() {
            // The sets rule out most words without a look at their letters.
            if set & board.tried == board.found {
                let letters = &self.by_length[length].letters[index * length..][..length];
                if board.found == 0 || board.fits_letters(letters) {
                    candidates.push(Candidate {
                        letters,
                        set,
                        weight,
                    });
                }
            }
        }
        candidates
    }

    /// How many of the words fit `board`.
    pub fn count(&self, board: &Board) -> usize {
        self.candidates(board).len()
    }

    /// Each letter's chance among the words that fit `board`.
    pub fn odds(&self, board: &Board) -> Odds {
        odds_among(&self.candidates(board), board)
    }

    /// The key that loses the fewest words, found by playing the likeliest few to the end.
    /// `None` once every key is tried.
    pub fn search(&self, board: &Board, misses_left: u8) -> Option<char> {
        let candidates = self.candidates(board);
        search::best_key(
            &candidates,
            &odds_among(&candidates, board),
            board,
            misses_left,
        )
    }
}
