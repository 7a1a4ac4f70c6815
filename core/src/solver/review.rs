//! Looking back over a finished game, with only what its player could see at each move.

use super::board::{Board, spell};
use super::field::Field;
use super::guesser::Guesser;
use super::verdict::{Judgement, Verdict};
use crate::{Game, Language, Move, Outcome, Pack, Turn, Words, classic_words};

/// Whether there is something to judge `game` against, once it is over: the list that its word
/// came from, or the English dictionary. The solver knows nothing of how phrases are put together,
/// and in spelling nothing is guessed.
pub fn can_review(game: &Game) -> bool {
    let entry = game.entry();
    let is_english = game.alphabet().built_in() == Some(Language::English);
    !game.rules().in_order() && !entry.is_phrase() && (entry.category().is_some() || is_english)
}

/// Which words a review counts. All are as long as the secret.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Basis {
    /// The pack's words in the secret's category.
    Category,
    /// The words that an evil host began with.
    Host,
    /// The Classic list.
    Classic,
    /// Every English word that the computer knows, and the secret.
    Dictionary,
}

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
    /// How many words fitted before it.
    pub words_before: usize,
    /// How many fitted after it.
    pub words_after: usize,
    /// A few of the words that fitted before it.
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
    /// Which words the steps count.
    pub basis: Basis,
    /// Every move but giving up.
    pub steps: Vec<Step>,
    /// `None` unless a letter was graded.
    pub verdict: Option<Verdict>,
    /// The computer always taking the likeliest letter in ordinary English. Only for English.
    pub by_english: Option<Attempt>,
    /// The computer knowing the counted words by heart, and searching them.
    pub by_heart: Attempt,
}

impl Review {
    /// Checks what [`Self::new`] can check before any data is loaded.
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
        let review = Self::of_any_game(game, pack, english)?;
        if review.basis == Basis::Dictionary {
            return Err(ReviewError::LeftPack);
        }
        Ok(review)
    }

    /// As [`Self::new`], but for a word from anywhere. [`Self::basis`] says what it was judged against.
    ///
    /// # Errors
    ///
    /// When the game is not over, or its word is on no list and can't be looked for in `english`.
    pub fn of_any_game(
        game: &Game,
        pack: &Pack,
        english: Option<&Guesser>,
    ) -> Result<Self, ReviewError> {
        if !game.is_over() {
            return Err(ReviewError::NotOver);
        }
        let english = english.filter(|_| game.language() == Language::English);
        let (category, classic) = (game.entry().category(), classic_words());
        let (basis, entries) = match category {
            _ if game.is_evil() => (Basis::Host, game.entries()),
            Some(slug) if slug == Words::Classic.slug() => (Basis::Classic, &classic[..]),
            _ => (Basis::Category, pack.entries()),
        };
        let listed = entries
            .iter()
            .filter(|entry| game.is_evil() || entry.category() == category);
        let (basis, field) = match (Field::among(game, listed), english) {
            (Some(field), _) => (basis, field),
            (None, Some(english)) if can_review(game) => (
                Basis::Dictionary,
                Field::in_dictionary(game, pack.entries(), english),
            ),
            (None, _) if category.is_some() => return Err(ReviewError::LeftPack),
            (None, _) => return Err(ReviewError::NotFromPack),
        };
        Ok(Self::replay(game, basis, field, english))
    }

    fn replay(game: &Game, basis: Basis, mut field: Field, english: Option<&Guesser>) -> Self {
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
                (field.board.pattern(), field.count(), field.examples());
            let judgement = match (&turn.played, english) {
                (&Move::Letter(key), Some(english)) => {
                    Judgement::new(key, &field.odds(english, &field.board), field.is_clue_read)
                }
                _ => None,
            };
            field.follow(turn, game);
            let words_after = field.count();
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
        Self {
            basis,
            verdict: Verdict::new(judged, game.is_evil()),
            steps,
            by_english,
            by_heart,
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
