//! The words that a reviewed game's secret might have been, narrowing move by move.

use super::board::{Board, Letter, places_of, spell};
use super::guesser::{Guesser, WEIGHTS};
use super::lexicon::Lexicon;
use super::odds::Odds;
use crate::{Entry, Game, Move, Turn};

/// How many fitting words a step names.
const EXAMPLES: usize = 3;

/// What the player knows, and the words that fit it.
pub(super) struct Field<'a> {
    pub board: Board,
    pub is_clue_read: bool,
    words: Vec<(&'a Entry, Vec<Letter>)>,
    /// Dictionary words. They are counted but never named, since nobody has read them.
    unnamed: Vec<&'a [Letter]>,
    /// Words that the player has reason to think of: those of the category, once it is known.
    expected: Lexicon,
    /// Whether the secret could have been any word at all.
    is_open: bool,
}

impl<'a> Field<'a> {
    /// Those of `entries` that are as long as the secret. `None` if it is not among them.
    pub fn among(game: &Game, entries: impl Iterator<Item = &'a Entry>) -> Option<Self> {
        let mut field = Self::of_length(game, entries);
        let answer = game.entry();
        let entries = || field.words.iter().map(|(entry, _)| entry);
        entries().find(|entry| entry.word() == answer.word())?;
        // An evil host names no category, but the player may have chosen one.
        if entries().all(|entry| entry.category() == answer.category()) {
            field.expected = field.lexicon();
        }
        Some(field)
    }

    /// Every word as long as the secret that `english` or `pack` has, and the secret itself.
    pub fn in_dictionary(game: &'a Game, pack: &'a [Entry], english: &'a Guesser) -> Self {
        let mut field = Self::of_length(game, pack.iter());
        let secret = spell(game.language(), game.entry().word());
        if field.words.iter().all(|(_, letters)| *letters != secret) {
            field.words.push((game.entry(), secret));
        }
        field.unnamed = english.words(&field.board);
        for (_, letters) in &field.words {
            if let Ok(place) = field.unnamed.binary_search(&&letters[..]) {
                field.unnamed.remove(place);
            }
        }
        field.is_open = true;
        field
    }

    fn of_length(game: &Game, entries: impl Iterator<Item = &'a Entry>) -> Self {
        let language = game.language();
        let length = spell(language, game.entry().word()).len();
        Self {
            board: Board::new(language, length),
            is_clue_read: game.rules().clue_shown() && !game.is_evil(),
            words: entries
                // The player saw whether there were gaps.
                .filter(|entry| entry.is_phrase() == game.entry().is_phrase())
                .map(|entry| (entry, spell(language, entry.word())))
                .filter(|(_, letters)| letters.len() == length)
                .collect(),
            unnamed: Vec::new(),
            expected: Lexicon::default(),
            is_open: false,
        }
    }

    pub fn count(&self) -> usize {
        self.words.len() + self.unnamed.len()
    }

    pub fn lexicon(&self) -> Lexicon {
        let mut lexicon = Lexicon::default();
        let named = self.words.iter().map(|(_, letters)| &letters[..]);
        for letters in named.chain(self.unnamed.iter().copied()) {
            lexicon.add(letters, 1);
        }
        lexicon
    }

    /// Ordinary English, for someone who is as quick to think of the expected words as of any.
    pub fn odds(&self, english: &Guesser, board: &Board) -> Odds {
        if self.is_open {
            return english.odds_of_any_word(board);
        }
        let mut odds = english.odds(board);
        odds.add(&self.expected.odds(board), WEIGHTS[0] as f32);
        odds
    }

    /// Spread evenly, so that the choice does not favour the secret.
    pub fn examples(&self) -> Vec<String> {
        let count = self.words.len().min(EXAMPLES);
        let example = |index: usize| {
            self.words[index * self.words.len() / count]
                .0
                .word()
                .to_owned()
        };
        (0..count).map(example).collect()
    }

    /// Learns what the host said to `turn`. Even an evil host's last word fits all that it said.
    pub fn follow(&mut self, turn: &Turn, game: &Game) {
        let (language, answer) = (game.language(), game.entry());
        match &turn.played {
            &Move::Letter(key) | &Move::Reveal(key) => {
                self.board
                    .answer(key, &places_of(key, &language.fold(answer.word())));
                let board = self.board.clone();
                self.keep(&|letters| board.fits_letters(letters));
            }
            Move::Word(word) if turn.is_miss => {
                let wrong = spell(language, word);
                self.keep(&|letters| letters != wrong);
            }
            Move::Word(_) => {
                let right = spell(language, answer.word());
                self.keep(&|letters| letters == right);
            }
            // An evil host's clue is its category.
            Move::Clue if game.is_evil() => {
                self.words
                    .retain(|(entry, _)| entry.category() == answer.category());
                self.expected = self.lexicon();
            }
            Move::Clue => self.is_clue_read = true,
            Move::GiveUp => {}
        }
    }

    fn keep(&mut self, fits: &dyn Fn(&[Letter]) -> bool) {
        self.words.retain(|(_, letters)| fits(letters));
        self.unnamed.retain(|letters| fits(letters));
    }
}
