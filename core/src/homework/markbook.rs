//! The results that a device keeps: a markbook for each list that was set as homework.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::hand_in::words_of;
use super::pupil::tidy_name;
use super::{Fate, MAX_WORDS, Marks, NameError, Pupil, roll};
use crate::lists::List;
use crate::versioned::{is_default, versioned};

/// One pupil's one pass through a homework.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    /// As it arrived, so that the same message is known again after a change of name.
    name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    filed_as: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    began: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    guessed: bool,
    marks: Marks,
}

versioned! { struct Attempt { name, filed_as, began, guessed, marks } }

impl Attempt {
    pub(super) fn new(pupil: &Pupil, is_spelling: bool, marks: Marks) -> Self {
        Self {
            name: pupil.name().to_owned(),
            filed_as: None,
            began: pupil.began(),
            guessed: !is_spelling,
            marks,
        }
    }

    /// The name that it is shown under.
    pub fn name(&self) -> &str {
        self.filed_as.as_ref().unwrap_or(&self.name)
    }

    /// When it was begun, in seconds since 1970 by the pupil's clock. It is 0 for a short code.
    pub fn began(&self) -> u32 {
        self.began
    }

    /// Whether it was played under Spelling rules.
    pub fn is_spelling(&self) -> bool {
        !self.guessed
    }

    /// What came of each word.
    pub fn marks(&self) -> &Marks {
        &self.marks
    }

    pub(super) fn as_filed(&self) -> Self {
        Self {
            name: self.name().to_owned(),
            filed_as: None,
            ..self.clone()
        }
    }

    /// A code has no time, so it is the same attempt as any of its pupil's with its marks.
    fn is_same_as(&self, other: &Self) -> bool {
        let names = |attempt: &Self| [&attempt.name, attempt.name()].map(roll::key);
        (self.began == other.began || self.began == 0 || other.began == 0)
            && self.guessed == other.guessed
            && self.marks.agree_with(&other.marks)
            && names(self).iter().any(|name| names(other).contains(name))
    }
}

/// A list's words as they once stood, and the results for them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "UncheckedWording")]
pub struct Wording {
    words: Vec<String>,
    attempts: Vec<Attempt>,
}

versioned! { struct Wording { words, attempts } }

#[derive(Deserialize)]
struct UncheckedWording {
    words: Vec<String>,
    attempts: Vec<Attempt>,
}

impl TryFrom<UncheckedWording> for Wording {
    type Error = &'static str;

    fn try_from(
        UncheckedWording { words, attempts }: UncheckedWording,
    ) -> Result<Self, &'static str> {
        let fits = |attempt: &Attempt| attempt.marks.all().len() == words.len();
        ((1..=MAX_WORDS).contains(&words.len()) && attempts.iter().all(fits))
            .then_some(Self { words, attempts })
            .ok_or("marks that don't fit their words")
    }
}

impl Wording {
    /// The most results that are added for one wording.
    pub const MAX_ATTEMPTS: usize = 400;

    /// The words, in order.
    pub fn words(&self) -> &[String] {
        &self.words
    }

    /// The results, as they arrived.
    pub fn attempts(&self) -> &[Attempt] {
        &self.attempts
    }

    /// Whether `list` has these words now.
    pub fn is_of(&self, list: &List) -> bool {
        list.entries()
            .iter()
            .map(|entry| entry.word())
            .eq(&self.words)
    }

    pub(super) fn add(&mut self, attempt: Attempt) -> Fate {
        let is_full = self.attempts.len() >= Self::MAX_ATTEMPTS;
        match self
            .attempts
            .iter_mut()
            .find(|here| here.is_same_as(&attempt))
        {
            Some(here) => {
                // A link knows more than the code that came first.
                if here.began == 0 && attempt.began != 0 {
                    (here.began, here.marks) = (attempt.began, attempt.marks);
                }
                Fate::Repeat
            }
            None if is_full => Fate::Full,
            None => {
                self.attempts.push(attempt);
                Fate::Added
            }
        }
    }

    /// Files the attempts that `is_meant` picks under `name`. Two that turn out to be one, as a
    /// link and its code may, become one.
    fn refile(&mut self, is_meant: &dyn Fn(&Attempt) -> bool, name: &str) {
        let mut kept: Vec<Attempt> = Vec::new();
        for mut attempt in std::mem::take(&mut self.attempts) {
            if is_meant(&attempt) {
                attempt.filed_as = Some(name.to_owned()).filter(|name| *name != attempt.name);
            }
            let is_twin = |here: &&mut Attempt| {
                here.is_same_as(&attempt) && roll::key(here.name()) == roll::key(attempt.name())
            };
            match kept.iter_mut().find(is_twin) {
                Some(twin) if twin.began == 0 => *twin = attempt,
                Some(_) => {}
                None => kept.push(attempt),
            }
        }
        self.attempts = kept;
    }
}

/// All that is kept about one list's homework.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Markbook {
    list: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    keeps_rules: bool,
    /// `None` until a class list is given or cleared for this list.
    #[serde(default, skip_serializing_if = "is_default")]
    roll: Option<Vec<String>>,
    wordings: Vec<Wording>,
}

versioned! { struct Markbook { list, keeps_rules, roll, wordings } }

impl Markbook {
    /// Whether the homework is played by the list's own rules, in place of Spelling.
    pub fn keeps_rules(&self) -> bool {
        self.keeps_rules
    }

    /// Sets [`Self::keeps_rules`].
    pub fn set_keeps_rules(&mut self, keeps_rules: bool) {
        self.keeps_rules = keeps_rules;
    }

    /// Each wording that was set or has results, oldest first.
    pub fn wordings(&self) -> &[Wording] {
        &self.wordings
    }

    /// How many results it has.
    pub fn count(&self) -> usize {
        self.wordings.iter().map(|each| each.attempts.len()).sum()
    }

    /// Notes that `list` has been handed out, so that its codes are still known after an edit.
    pub fn note_set(&mut self, list: &List) {
        if list.entries().len() <= MAX_WORDS {
            self.wording(&words_of(list));
        }
    }

    /// Shows all results of the pupil called `from` under the name `to`.
    ///
    /// # Errors
    ///
    /// When `to` is no name.
    pub fn merge_names(&mut self, from: &str, to: &str) -> Result<(), NameError> {
        let from = roll::key(from);
        self.refile(&|attempt| roll::key(attempt.name()) == from, to)
    }

    /// Shows one result under another name, as when two pupils gave the same.
    ///
    /// # Errors
    ///
    /// When `to` is no name.
    pub fn rename(&mut self, attempt: &Attempt, to: &str) -> Result<(), NameError> {
        self.refile(&|each| each == attempt, to)
    }

    fn refile(&mut self, is_meant: &dyn Fn(&Attempt) -> bool, to: &str) -> Result<(), NameError> {
        let to = tidy_name(to)?;
        for wording in &mut self.wordings {
            wording.refile(is_meant, &to);
        }
        Ok(())
    }

    /// Deletes one result for these words.
    pub fn remove(&mut self, words: &[String], attempt: &Attempt) {
        for wording in self.wordings.iter_mut().filter(|each| each.words == words) {
            wording.attempts.retain(|each| each != attempt);
        }
    }

    /// Deletes every result. The class list stays, and codes can still be read.
    pub fn clear(&mut self) {
        for wording in &mut self.wordings {
            wording.attempts.clear();
        }
    }

    /// `words` must be between one and [`MAX_WORDS`].
    pub(super) fn wording(&mut self, words: &[String]) -> &mut Wording {
        let place = self.wordings.iter().position(|each| each.words == words);
        let place = place.unwrap_or_else(|| {
            let (words, attempts) = (words.to_vec(), Vec::new());
            self.wordings.push(Wording { words, attempts });
            self.wordings.len() - 1
        });
        &mut self.wordings[place]
    }
}

/// A device's markbooks.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Markbooks(Vec<Markbook>);

versioned! { struct Markbooks(books) since 2 }

impl Markbooks {
    /// The markbook of the list with this id.
    pub fn get(&self, list: u32) -> Option<&Markbook> {
        self.0.iter().find(|book| book.list == list)
    }

    /// The same to change, which starts one if there is none. A new one has the latest class list.
    pub fn open(&mut self, list: u32) -> &mut Markbook {
        let place = self.0.iter().position(|book| book.list == list);
        let place = place.unwrap_or_else(|| {
            let roll = self.latest_roll().cloned();
            self.0.push(Markbook {
                list,
                roll,
                ..Markbook::default()
            });
            self.0.len() - 1
        });
        &mut self.0[place]
    }

    /// Deletes a list's results and its class list.
    pub fn remove(&mut self, list: u32) {
        self.0.retain(|book| book.list != list);
    }

    /// How many results they have in all.
    pub fn count(&self) -> usize {
        self.0.iter().map(Markbook::count).sum()
    }

    /// The class that is to hand in a list: its own, or else the one given last.
    pub fn roll(&self, list: u32) -> &[String] {
        let own = self.get(list).and_then(|book| book.roll.as_ref());
        own.or(self.latest_roll()).map_or(&[], Vec::as_slice)
    }

    /// Sets a list's class, from [`read_roll`](super::read_roll). Later lists start with it.
    pub fn set_roll(&mut self, list: u32, names: Vec<String>) {
        let mut book = self.open(list).clone();
        book.roll = Some(names);
        self.remove(list);
        self.0.push(book);
    }

    /// Deletes every class list, with the names in it.
    pub fn forget_rolls(&mut self) {
        self.0.iter_mut().for_each(|book| book.roll = None);
    }

    fn latest_roll(&self) -> Option<&Vec<String>> {
        self.0.iter().rev().find_map(|book| book.roll.as_ref())
    }

    /// Adds what a backup has. `ids` gives the id here of each list there.
    pub(crate) fn restore(&mut self, other: &Self, ids: &HashMap<u32, u32>) {
        for theirs in &other.0 {
            let list = ids.get(&theirs.list).copied().unwrap_or(theirs.list);
            let Some(ours) = self.0.iter_mut().find(|book| book.list == list) else {
                self.0.push(Markbook {
                    list,
                    ..theirs.clone()
                });
                continue;
            };
            if ours.roll.is_none() {
                ours.roll.clone_from(&theirs.roll);
            }
            for Wording { words, attempts } in &theirs.wordings {
                let wording = ours.wording(words);
                for attempt in attempts {
                    // The limit is for what arrives from pupils: a backup loses nothing.
                    if wording.add(attempt.clone()) == Fate::Full {
                        wording.attempts.push(attempt.clone());
                    }
                }
            }
        }
    }
}
