//! Looking back over a finished game, with only what its player could see at each move.

use super::board::{Board, Letter, places_of, spell};
use super::guesser::{Guesser, WEIGHTS};
use super::lexicon::Lexicon;
use super::odds::Odds;
use super::verdict::{Judgement, Verdict};
use crate::{Entry, Game, Language, Move, Outcome, Pack, Turn, Words};

/// How many fitting words a step names.
const EXAMPLES: usize = 3;

/// Why a game can't be reviewed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReviewError {
    /// A review would give the word away.
    #[error("the game is not over")]
    NotOver,
    /// The word was a friend's, the player's own or some list's.
    #[error("the word did not come from a pack")]
    NotFromPack,
    /// The pack has changed since the game was dealt.
    #[error("the word is no longer in the pack")]
    LeftPack,
}

/// One move, and what could be known just before it.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Step {
    /// The move, and whether it cost a miss.
    pub turn: Turn,
    /// The keys found before it, with `_` for each hidden one.
    pub pattern: String,
    /// How many pack words fitted before it.
    pub words_before: usize,
    /// How many fitted after it.
    pub words_after: usize,
    /// A few of the pack words that fitted before it.
    pub examples: Vec<String>,
    /// Only a letter guess in English has one.
    pub judgement: Option<Judgement>,
}

/// The computer's game under the same rules, against the same host.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attempt {
    /// Its letter guesses, in order.
    pub turns: Vec<Turn>,
    /// How many of them missed.
    pub misses: u8,
    /// The word that it played against. An evil host may end on another than the player's.
    pub word: String,
    /// Whether it found the word.
    pub is_won: bool,
}

/// A finished game, move by move.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// Every move but giving up.
    pub steps: Vec<Step>,
    /// `None` unless a letter was graded.
    pub verdict: Option<Verdict>,
    /// The computer always taking the likeliest letter in ordinary English. Only for English.
    pub by_english: Option<Attempt>,
    /// The computer knowing the pack by heart, and searching it.
    pub by_heart: Attempt,
}

impl Review {
    /// Checks what can be checked before any data is loaded.
    ///
    /// # Errors
    ///
    /// When the game is not over, or its word came from no pack.
    pub fn check(game: &Game) -> Result<(), ReviewError> {
        if !game.is_over() {
            Err(ReviewError::NotOver)
        } else if game
            .entry()
            .category()
            .is_none_or(|slug| slug == Words::Classic.slug())
        {
            Err(ReviewError::NotFromPack)
        } else {
            Ok(())
        }
    }

    /// Reviews `game` against its language's `pack`. Letters are judged only in an English game,
    /// and only with `english`.
    ///
    /// # Errors
    ///
    /// Those of [`Self::check`], or when `pack` lacks the word.
    pub fn new(game: &Game, pack: &Pack, english: Option<&Guesser>) -> Result<Self, ReviewError> {
        Self::check(game)?;
        let english = english.filter(|_| game.language() == Language::English);
        let mut field = Field::new(game, pack)?;
        let by_english =
            english.map(|english| attempt(game, |board, _| field.odds(english, board).best()));
        let known = field.lexicon();
        let by_heart = attempt(game, |board, misses_left| known.search(board, misses_left));

        let mut steps = Vec::new();
        for turn in game
            .turns()
            .iter()
            .filter(|turn| turn.played != Move::GiveUp)
        {
            let (pattern, words_before, examples) =
                (field.board.pattern(), field.words.len(), field.examples());
            let judgement = match (&turn.played, english) {
                (&Move::Letter(key), Some(english)) => {
                    Judgement::new(key, &field.odds(english, &field.board), field.is_clue_read)
                }
                _ => None,
            };
            field.follow(turn, game);
            let words_after = field.words.len();
            steps.push(Step {
                turn: turn.clone(),
                pattern,
                words_before,
                words_after,
                examples,
                judgement,
            });
        }
        let judged = steps
            .iter()
            .filter_map(|step| Some((step.judgement?, step.turn.is_miss)));
        Ok(Self {
            verdict: Verdict::new(judged, game.is_evil()),
            steps,
            by_english,
            by_heart,
        })
    }
}

/// What the player knows, and the pack words that fit it.
struct Field<'a> {
    board: Board,
    words: Vec<(&'a Entry, Vec<Letter>)>,
    /// The words of the category, once the player knows it.
    category: Lexicon,
    is_clue_read: bool,
}

impl<'a> Field<'a> {
    fn new(game: &'a Game, pack: &'a Pack) -> Result<Self, ReviewError> {
        let (language, answer) = (game.language(), game.entry());
        let is_in_category = |entry: &Entry| entry.category() == answer.category();
        let source = if game.is_evil() {
            game.entries()
        } else {
            pack.entries()
        };
        let length = spell(language, answer.word()).len();
        let words: Vec<_> = source
            .iter()
            .filter(|entry| game.is_evil() || is_in_category(entry))
            .map(|entry| (entry, spell(language, entry.word())))
            .filter(|(_, letters)| letters.len() == length)
            .collect();
        if !words.iter().any(|(entry, _)| entry.word() == answer.word()) {
            return Err(ReviewError::LeftPack);
        }
        let mut field = Self {
            board: Board::new(language, length),
            words,
            category: Lexicon::default(),
            is_clue_read: game.rules().clue_shown() && !game.is_evil(),
        };
        // An evil host names no category, but the player may have chosen one.
        if field.words.iter().all(|(entry, _)| is_in_category(entry)) {
            field.category = field.lexicon();
        }
        Ok(field)
    }

    fn lexicon(&self) -> Lexicon {
        let mut lexicon = Lexicon::default();
        for (_, letters) in &self.words {
            lexicon.add(letters, 1);
        }
        lexicon
    }

    /// Ordinary English, for someone who is as quick to think of the category's words as of any.
    fn odds(&self, english: &Guesser, board: &Board) -> Odds {
        let mut odds = english.odds(board);
        odds.add(&self.category.odds(board), WEIGHTS[0] as f32);
        odds
    }

    /// Spread evenly, so that the choice owes nothing to the secret.
    fn examples(&self) -> Vec<String> {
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
    fn follow(&mut self, turn: &Turn, game: &Game) {
        let (language, answer) = (game.language(), game.entry());
        match &turn.played {
            &Move::Letter(key) | &Move::Reveal(key) => {
                self.board
                    .answer(key, &places_of(key, &language.fold(answer.word())));
                self.words
                    .retain(|(_, letters)| self.board.fits_letters(letters));
            }
            Move::Word(word) if turn.is_miss => {
                let wrong = spell(language, word);
                self.words.retain(|(_, letters)| *letters != wrong);
            }
            Move::Word(_) => self
                .words
                .retain(|(entry, _)| entry.word() == answer.word()),
            // An evil host's clue is its category.
            Move::Clue if game.is_evil() => {
                self.words
                    .retain(|(entry, _)| entry.category() == answer.category());
                self.category = self.lexicon();
            }
            Move::Clue => self.is_clue_read = true,
            Move::GiveUp => {}
        }
    }
}

/// Plays `game` afresh with the keys that `choose` picks from the board and the misses left.
fn attempt(game: &Game, choose: impl Fn(&Board, u8) -> Option<char>) -> Attempt {
    let mut game = game.restarted();
    let language = game.language();
    let mut board = Board::new(language, spell(language, game.entry().word()).len());
    while !game.is_over() {
        let Some(key) = choose(&board, game.misses_left()) else {
            break;
        };
        game.guess_letter(key);
        board.answer_from(key, game.entry().word());
    }
    Attempt {
        turns: game.turns().to_vec(),
        misses: game.misses(),
        word: game.entry().word().to_owned(),
        is_won: game.outcome() == Outcome::Won,
    }
}
