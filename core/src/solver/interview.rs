//! A round as the player sits through it: one question at a time, and an answer half given.

use serde::{Deserialize, Serialize};

use super::board::{Board, places_of};
use super::guesser::Guesser;
use super::round::{Answer, Round};
use crate::versioned::{is_default, versioned};
use crate::{Language, Outcome, Pack};

/// What the computer asks.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Question {
    /// Where this capital stands, if anywhere.
    Letter(char),
    /// Whether the word is this one, in capitals.
    Word(String),
}

/// What the player said to one question.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Reply {
    Letter(Answer),
    RightWord(String),
    WrongWord(String),
}

versioned! { enum Reply { Letter(answer), RightWord(word), WrongWord(word) } }

/// A [`Round`] in which the computer may also name the word. A wrong word is a miss.
///
/// It is stored as its replies, and checked by giving them again.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "StoredInterview")]
pub struct Interview {
    length: usize,
    replies: Vec<Reply>,
    /// The places picked so far for the letter being asked.
    #[serde(skip_serializing_if = "is_default")]
    marked: Option<Answer>,
    #[serde(skip_serializing_if = "is_default")]
    typed: String,
}

versioned! { struct Interview { length, replies, marked, typed } since 2 }

impl Interview {
    /// An interview about a word of `length` letters, brought within [`Round::LENGTHS`].
    pub fn new(length: usize) -> Self {
        Self {
            length: Round::new(length).length(),
            replies: Vec::new(),
            marked: None,
            typed: String::new(),
        }
    }

    /// The answers about letters alone.
    pub fn letters(&self) -> Round {
        let mut round = Round::new(self.length);
        for reply in &self.replies {
            if let Reply::Letter(answer) = reply {
                round.answer(answer.key, &answer.places);
            }
        }
        round
    }

    /// How many letters the word has.
    pub fn length(&self) -> usize {
        self.length
    }

    /// How many questions have been answered.
    pub fn answered(&self) -> usize {
        self.replies.len()
    }

    /// What the computer knows.
    pub fn board(&self) -> Board {
        let mut board = self.letters().board();
        if let Some(Reply::RightWord(word)) = self.replies.last() {
            for key in word.chars() {
                board.answer(key, &places_of(key, word));
            }
        }
        board
    }

    /// The letters and words that the player said no to, in order.
    pub fn wrong_guesses(&self) -> Vec<String> {
        let wrong = |reply: &Reply| match reply {
            Reply::Letter(answer) if answer.places.is_empty() => Some(answer.key.into()),
            Reply::WrongWord(word) => Some(word.clone()),
            _ => None,
        };
        self.replies.iter().filter_map(wrong).collect()
    }

    /// How many of the computer's guesses were wrong.
    pub fn misses(&self) -> u8 {
        self.wrong_guesses().len() as u8
    }

    /// The computer loses when this reaches 0.
    pub fn misses_left(&self) -> u8 {
        Round::MISSES.saturating_sub(self.misses())
    }

    /// How it stands, for the computer.
    pub fn outcome(&self) -> Outcome {
        self.board().outcome(self.misses_left())
    }

    /// The question to answer, until it is over.
    ///
    /// The computer names a word only when it knows no other that fits, so that costs it none of
    /// the words that it knows. It names only words of `pack`, since nobody has read the others.
    pub fn question(&self, guesser: &Guesser, pack: &Pack) -> Option<Question> {
        if self.outcome() != Outcome::Playing {
            return None;
        }
        if let Some(marked) = &self.marked {
            return Some(Question::Letter(marked.key));
        }
        let (board, refused) = (self.board(), self.wrong_guesses());
        let is_half_found = board.keys().iter().flatten().count() * 2 >= self.length;
        let is_fit_to_name = |word: &String| {
            let mut entries = pack.entries().iter();
            !refused.contains(word) && entries.any(|entry| entry.word().eq_ignore_ascii_case(word))
        };
        let word = is_half_found.then(|| guesser.only_word(&board)).flatten();
        word.filter(is_fit_to_name).map(Question::Word).or_else(|| {
            let key = guesser.next_key_without(&refused, &board, self.misses_left());
            key.map(Question::Letter)
        })
    }

    /// The places picked so far for the letter being asked, counted from 0.
    pub fn marked(&self) -> &[usize] {
        self.marked.as_ref().map_or(&[], |marked| &marked.places)
    }

    /// Picks `place` for `key`, or drops it again. False, with nothing changed, where
    /// [`Round::answer`] would refuse that place.
    pub fn toggle(&mut self, key: char, place: usize) -> bool {
        let mut places = self.marked().to_vec();
        match places.iter().position(|&each| each == place) {
            Some(index) => _ = places.remove(index),
            None => places.push(place),
        }
        let Some(answer) = self.checked(key, &places) else {
            return false;
        };
        self.marked = Some(answer).filter(|answer| !answer.places.is_empty());
        true
    }

    /// As [`Round::answer`].
    pub fn answer_letter(&mut self, key: char, places: &[usize]) -> bool {
        let answer = self.checked(key, places);
        answer
            .map(|answer| self.add(Reply::Letter(answer)))
            .is_some()
    }

    /// Says whether the word is `word`. False, with nothing changed, when it is over, or `word` is
    /// not in capitals, was refused before or does not fit the answers.
    pub fn answer_word(&mut self, word: &str, is_right: bool) -> bool {
        let word = word.to_owned();
        let is_valid = self.outcome() == Outcome::Playing
            && word.bytes().all(|byte| byte.is_ascii_uppercase())
            && self.board().fits(&word)
            && !self.wrong_guesses().contains(&word);
        match (is_valid, is_right) {
            (true, true) => self.add(Reply::RightWord(word)),
            (true, false) => self.add(Reply::WrongWord(word)),
            (false, _) => {}
        }
        is_valid
    }

    /// Takes back the last answer, and leaves its places picked. False if there is none.
    pub fn undo(&mut self) -> bool {
        self.marked = match self.replies.pop() {
            Some(Reply::Letter(answer)) if !answer.places.is_empty() => Some(answer),
            Some(_) => None,
            None => return false,
        };
        true
    }

    /// What the player has typed as their word, after the computer lost.
    pub fn typed(&self) -> &str {
        &self.typed
    }

    /// Notes what the player has typed as their word.
    pub fn type_word(&mut self, text: &str) {
        text.clone_into(&mut self.typed);
    }

    /// `secret` in capitals, if the computer named it and the player said no.
    pub fn denied(&self, secret: &str) -> Option<String> {
        let word = Language::English.fold(secret);
        let denial = Reply::WrongWord(word.clone());
        self.replies.contains(&denial).then_some(word)
    }

    fn checked(&self, key: char, places: &[usize]) -> Option<Answer> {
        let mut round = self.letters();
        let is_valid = self.outcome() == Outcome::Playing && round.answer(key, places);
        round.undo().filter(|_| is_valid)
    }

    fn add(&mut self, reply: Reply) {
        self.replies.push(reply);
        self.marked = None;
    }
}

/// An interview as it is written down, not yet checked.
#[derive(Deserialize)]
struct StoredInterview {
    length: usize,
    replies: Vec<Reply>,
    marked: Option<Answer>,
    #[serde(default)]
    typed: String,
}

impl TryFrom<StoredInterview> for Interview {
    type Error = &'static str;

    fn try_from(stored: StoredInterview) -> Result<Self, Self::Error> {
        let mut interview = Self::new(stored.length);
        let is_possible = interview.length == stored.length
            && stored.replies.iter().all(|reply| match reply {
                Reply::Letter(answer) => interview.answer_letter(answer.key, &answer.places),
                Reply::RightWord(word) => interview.answer_word(word, true),
                Reply::WrongWord(word) => interview.answer_word(word, false),
            })
            && stored.marked.iter().all(|Answer { key, places }| {
                places.iter().all(|&place| interview.toggle(*key, place))
            });
        interview.typed = stored.typed;
        is_possible
            .then_some(interview)
            .ok_or("no round can go like this")
    }
}
