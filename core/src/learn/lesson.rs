//! A player's course and the word in hand. It is kept apart from the cards, so that a tap stores little.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::{Card, Cards, Course, Grade, Plan, Syllabus, Term};
use crate::daily::Date;
use crate::versioned::versioned;
use crate::{Game, Language, Preset, Random};

/// What a player learns, and where they are in the day.
///
/// No queue is stored: each word is chosen from the cards as they then are, so an edit, a restore
/// or another tab changes nothing but what comes next.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lesson {
    course: Option<Course>,
    clues: Option<Language>,
    /// The day that `requests` and `again` belong to.
    day: Option<Date>,
    requests: u8,
    again: Vec<String>,
    game: Option<Game>,
    is_showing: bool,
    /// The games after this one.
    left: usize,
}

versioned! {
    struct Lesson { course, clues, day, requests, again, game, is_showing, left } since 2
}

impl Lesson {
    /// The course, if one has been chosen.
    pub fn course(&self) -> Option<&Course> {
        self.course.as_ref()
    }

    /// The language of the clues, if one has been chosen.
    pub fn clues(&self) -> Option<Language> {
        self.clues
    }

    /// Chooses both. A new course drops the word in hand, which stays due. New clues drop it only
    /// before its first guess, as misses are the grade.
    pub fn choose(&mut self, course: Course, clues: Language) {
        if self.course.as_ref() != Some(&course) {
            *self = Self {
                course: Some(course),
                ..Self::default()
            };
        } else if self.clues != Some(clues) && !self.game().is_some_and(Game::is_under_way) {
            self.close();
        }
        self.clues = Some(clues);
    }

    /// The game of the word in hand, which may still be [showing](Self::is_showing).
    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    /// The same, unless it is of another course than that of `syllabus`, or its word has left it.
    pub fn game_in(&self, cards: &Cards, syllabus: &Syllabus) -> Option<&Game> {
        let game = self
            .game()
            .filter(|_| self.course() == Some(syllabus.course()))?;
        let word = game.entry().word();
        let is_added = || {
            cards
                .get(syllabus.course(), word)
                .is_some_and(|card| syllabus.has(card))
        };
        (syllabus.teaches(word) || is_added()).then_some(game)
    }

    /// Whether the word is on show, before its game.
    pub fn is_showing(&self) -> bool {
        self.is_showing
    }

    /// The games that follow this one, if none is lost.
    pub fn games_left(&self) -> usize {
        self.left
    }

    /// Whether `word` has a second try to come.
    pub fn comes_again(&self, word: &str) -> bool {
        self.again.iter().any(|each| each == word)
    }

    /// Whether today has a word in hand that is not finished, or a second try to come.
    pub fn is_under_way(&self, today: Date) -> bool {
        let has_word = self.game().is_some_and(|game| !game.is_over());
        self.day == Some(today) && (has_word || !self.again.is_empty())
    }

    /// What is left of today in the course of `syllabus`.
    pub fn plan(&self, cards: &Cards, syllabus: &Syllabus, today: Date) -> Plan {
        let is_current = self.day == Some(today) && self.course() == Some(syllabus.course());
        let requests = if is_current { self.requests } else { 0 };
        let unmet = syllabus.unmet(cards).count();
        let mut plan = Plan::new(&mut syllabus.cards(cards), unmet, requests, today);
        let again = self.again.iter().filter(|_| is_current);
        plan.again = again
            .filter_map(|word| second_try(cards, syllabus, word))
            .count();
        plan
    }

    /// Makes today longer, by at least one word if the course has any left.
    pub fn ask_for_more(&mut self, cards: &Cards, syllabus: &Syllabus, today: Date) {
        self.turn_to(today);
        let before = self.plan(cards, syllabus, today);
        let has_more = before.waiting > 0 || syllabus.unmet(cards).nth(before.new).is_some();
        // Another tab or device may have had more already.
        while has_more && self.requests < u8::MAX && self.plan(cards, syllabus, today) == before {
            self.requests += 1;
        }
    }

    fn turn_to(&mut self, today: Date) {
        if self.day != Some(today) {
            (self.day, self.requests, self.again) = (Some(today), 0, Vec::new());
        }
    }

    /// Takes the next word in hand, unless one is under way: a review, then a new word, then a
    /// second try. With nothing left today there is no game.
    pub fn advance(
        &mut self,
        cards: &Cards,
        syllabus: &Syllabus,
        today: Date,
        random: &mut impl Random,
    ) {
        let is_open = self
            .game_in(cards, syllabus)
            .is_some_and(|game| !game.is_over());
        if is_open || self.course() != Some(syllabus.course()) {
            return;
        }
        self.turn_to(today);
        self.close();
        self.again
            .retain(|word| second_try(cards, syllabus, word).is_some());
        let plan = self.plan(cards, syllabus, today);
        let term = if plan.due > 0 {
            let due = syllabus.cards(cards).filter(|card| card.is_due(today));
            // The least known are the soonest forgotten.
            due.min_by_key(|card| (card.in_box, card.seen))
                .and_then(|card| syllabus.term_of(card))
        } else if plan.new > 0 {
            syllabus.unmet(cards).next().cloned()
        } else {
            self.again
                .first()
                .and_then(|word| second_try(cards, syllabus, word))
        };
        if let Some(term) = term {
            self.deal(
                &term,
                cards.get(syllabus.course(), &term.word),
                syllabus,
                random,
            );
            self.left = plan.games() - 1;
        }
    }

    fn deal(
        &mut self,
        term: &Term,
        card: Option<&Card>,
        syllabus: &Syllabus,
        random: &mut impl Random,
    ) {
        let is_known = card.is_some_and(Card::is_known);
        let preset = if is_known {
            Preset::Spelling
        } else {
            Preset::Standard
        };
        let (rules, alphabet) = (preset.rules().with_clue_shown(true), syllabus.alphabet());
        let entry = term.entry(alphabet).ok();
        self.game = entry.and_then(|entry| Game::in_alphabet(entry, alphabet, rules, random).ok());
        // With no meaning, nothing else tells the word. Spelling rules have their own prompt.
        self.is_showing =
            card.is_none_or(|card| card.games == 0) || (term.meaning.is_empty() && !is_known);
    }

    /// Covers the word on show, so that its game begins.
    pub fn cover(&mut self) {
        self.is_showing = false;
    }

    /// Changes the game, and says whether that ended it. If so, it is to be [filed](Self::file).
    pub fn play(&mut self, change: &mut dyn FnMut(&mut Game)) -> bool {
        let Some(game) = self.game.as_mut().filter(|_| !self.is_showing) else {
            return false;
        };
        let was_over = game.is_over();
        change(game);
        game.is_over() && !was_over
    }

    /// Grades the word of a finished game, once a day. A new or forgotten one gets a second try.
    pub fn file(&mut self, cards: &mut Cards, today: Date) {
        self.turn_to(today);
        let (Some(course), Some(game)) = (
            &self.course,
            self.game.as_ref().filter(|game| game.is_over()),
        ) else {
            return;
        };
        let (word, grade) = (game.entry().word(), Grade::of(game));
        let is_new = cards.get(course, word).is_none();
        self.again
            .retain(|other| course.key(other) != course.key(word));
        if cards.grade(course, word, grade, today) && (is_new || grade == Grade::Forgotten) {
            self.again.push(word.to_owned());
            self.left = self.left.saturating_add(usize::from(!is_new));
        }
    }

    /// Puts the word in hand away.
    pub fn close(&mut self) {
        (self.game, self.is_showing, self.left) = (None, false, 0);
    }

    /// Takes a backup's choices, if none have been made here.
    pub(crate) fn restore(&mut self, theirs: &Self, list_ids: &HashMap<u32, u32>) {
        if self.course.is_none() {
            self.course = theirs.course().and_then(|course| course.moved(list_ids));
            self.clues = self.clues.or(theirs.clues);
        }
    }
}

fn second_try(cards: &Cards, syllabus: &Syllabus, word: &str) -> Option<Term> {
    syllabus.term_of(cards.get(syllabus.course(), word)?)
}
