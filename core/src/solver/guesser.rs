//! The computer's choice of letter for any English word.

use super::board::{Board, Letter, key_of, spell};
use super::candidates::{Candidate, odds_among, total_weight};
use super::lexicon::Lexicon;
use super::model::LetterModel;
use super::odds::Odds;
use super::search;
use super::vocabulary::{self, RAREST, Rarity, VocabularyError};
use crate::Language;
use crate::characters::is_separator;

/// How likely someone is to think of a word, by its rarity.
pub(super) const WEIGHTS: [u32; RAREST as usize + 1] = [32, 24, 14, 1];
/// Added for a pack word, since those are the things that people think of.
const PACK_WEIGHT: u32 = 16;
/// People seldom think of a plural, so its weight is divided by this.
const PLURAL_DISCOUNT: u32 = 4;
/// The weight of all the words that it does not know, which the letter model shares out.
const UNKNOWN_WEIGHT: f32 = 40_000.0;
/// With more candidates than this, unknown words would not change the choice.
const MANY: usize = 100;
/// It searches the candidates only while unknown words hold less than this share of the weight.
const DOUBT: f32 = 0.2;
/// How many letters back the letter model looks.
const CONTEXT: u8 = 4;

/// Knows ordinary English: many words by how common they are, and how other words are spelled.
///
/// ```
/// use hangman_core::Language;
/// use hangman_core::solver::{Board, Guesser, vocabulary};
///
/// let mut guesser = Guesser::new(["otter"]);
/// for slice in vocabulary::slices("Acat0As1Btle2\n") {
///     guesser.learn(slice)?;
/// }
/// let mut board = Board::new(Language::English, 3);
/// board.answer('C', &[0]);
/// board.answer('T', &[2]);
/// assert_eq!(guesser.next_key(&board, 6), Some('A'));
/// # Ok::<(), vocabulary::VocabularyError>(())
/// ```
#[derive(Debug, Clone)]
pub struct Guesser {
    lexicon: Lexicon,
    model: LetterModel,
}

impl Guesser {
    /// A guesser that knows only the English pack's words so far. Phrases are left out.
    pub fn new<'a>(pack: impl IntoIterator<Item = &'a str>) -> Self {
        let mut lexicon = Lexicon::default();
        for word in pack.into_iter().filter(|word| !word.contains(is_separator)) {
            lexicon.add(&spell(Language::English, word), PACK_WEIGHT);
        }
        Self {
            lexicon,
            model: LetterModel::new(Language::English, CONTEXT),
        }
    }

    /// Learns the vocabulary file, or one of its [`vocabulary::slices`].
    ///
    /// # Errors
    ///
    /// When the text is damaged. The words before the damage are learned.
    pub fn learn(&mut self, lines: &str) -> Result<(), VocabularyError> {
        let mut letters: Vec<Letter> = Vec::new();
        vocabulary::read(lines, |word, rarity: Rarity| {
            letters.clear();
            letters.extend(word.bytes().map(|byte| byte - b'a'));
            self.lexicon.add(&letters, weight(word, rarity));
            self.model.learn_letters(&letters);
        })
    }

    /// Each letter's chance among the words it knows that fit `board`.
    pub(super) fn odds(&self, board: &Board) -> Odds {
        self.lexicon.odds(board)
    }

    /// The same, allowing for words that it does not know.
    pub(super) fn odds_of_any_word(&self, board: &Board) -> Odds {
        self.with_unknown_words(&self.lexicon.candidates(board), board)
    }

    /// The words it knows that fit `board`, sorted, and each once.
    pub(super) fn words(&self, board: &Board) -> Vec<&[Letter]> {
        let candidates = self.lexicon.candidates(board);
        let mut words: Vec<_> = candidates.iter().map(|word| word.letters).collect();
        words.sort_unstable();
        words.dedup();
        words
    }

    /// The word that fits `board`, in capitals, if it knows just one.
    pub(super) fn only_word(&self, board: &Board) -> Option<String> {
        let candidates = self.lexicon.candidates(board);
        let letters = candidates.first()?.letters;
        let is_alone = candidates.iter().all(|word| word.letters == letters);
        let keys = letters.iter().map(|&letter| key_of(board.language, letter));
        is_alone.then(|| keys.flatten().collect())
    }

    /// The key to ask for on an English `board`. `None` once every key is tried.
    pub fn next_key(&self, board: &Board, misses_left: u8) -> Option<char> {
        self.next_key_without(&[], board, misses_left)
    }

    /// The same, when the word is none of `refused`.
    pub(super) fn next_key_without(
        &self,
        refused: &[String],
        board: &Board,
        misses_left: u8,
    ) -> Option<char> {
        let mut candidates = self.lexicon.candidates(board);
        for word in refused {
            let letters = spell(Language::English, word);
            candidates.retain(|word| word.letters != letters);
        }
        let known = total_weight(&candidates) as f32;
        let odds = self.with_unknown_words(&candidates, board);
        if known > odds.total * (1.0 - DOUBT) {
            search::best_key(&candidates, &odds, board, misses_left)
        } else {
            odds.best()
        }
    }

    fn with_unknown_words(&self, candidates: &[Candidate], board: &Board) -> Odds {
        let mut odds = odds_among(candidates, board);
        if candidates.len() <= MANY {
            odds.add(&self.model.odds(board), UNKNOWN_WEIGHT);
        }
        odds
    }
}

fn weight(word: &str, rarity: Rarity) -> u32 {
    let weight = WEIGHTS[usize::from(rarity)];
    match word.as_bytes() {
        [.., b's' | b'u' | b'i', b's'] => weight,
        [.., b's'] => weight.div_ceil(PLURAL_DISCOUNT),
        _ => weight,
    }
}
