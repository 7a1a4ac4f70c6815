//! One pupil's result, with enough of its list to be read on any device.

use super::{Attempt, MAX_WORDS, Mark, Marks, Pupil, code};
use crate::lists::{LinkError, List, Run, Setup, seal, unseal};
use crate::{Alphabet, Entry, Preset, Scene};

const VERSION: u32 = 1;
const SPELLING: &str = "spelling";
const GUESSING: &str = "guessing";

/// What a pupil sends.
///
/// ```
/// use hangman_core::homework::{HandIn, Pupil, as_set};
/// use hangman_core::lists::{List, Run, Setup};
/// use hangman_core::{Entry, Language, SeededRandom};
///
/// let entries = [Entry::new("otter", "", Language::English)?];
/// let list = as_set(&List::new("Rivers", Language::English, &entries, Setup::default())?, false);
/// let random = &mut SeededRandom::new(1);
/// let mut run = Run::for_pupil(Pupil::new("A pupil", 1)?, &list, random);
/// run.play(|game| game.guess("otter"));
/// run.advance(&list, random);
///
/// let result = HandIn::of(&run, &list).unwrap();
/// assert_eq!(result.attempt().marks().score(), 1);
/// assert_eq!(HandIn::from_link(&result.to_link()?)?, result);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct HandIn {
    pub(super) list_name: String,
    pub(super) alphabet: Alphabet,
    pub(super) words: Vec<String>,
    pub(super) attempt: Attempt,
}

impl HandIn {
    /// The result of `run`, once it has a pupil and a first try at every word of `list`.
    pub fn of(run: &Run, list: &List) -> Option<Self> {
        let words = Some(words_of(list)).filter(|words| words.len() <= MAX_WORDS)?;
        let mark = |word: &String| {
            let played = run.played().iter().find(|played| played.word() == word)?;
            Some(Mark::new(played.is_won(), played.slips()))
        };
        let marks = Marks(words.iter().map(mark).collect::<Option<_>>()?);
        Some(Self {
            list_name: list.name().to_owned(),
            alphabet: list.alphabet().clone(),
            attempt: Attempt::new(run.pupil()?, list.setup().rules.in_order(), marks),
            words,
        })
    }

    /// A result that a teacher has, to pass on to another device.
    pub fn again(attempt: &Attempt, words: &[String], list: &List) -> Self {
        Self {
            list_name: list.name().to_owned(),
            alphabet: list.alphabet().clone(),
            words: words.to_vec(),
            attempt: attempt.as_filed(),
        }
    }

    /// The name of its list, which may be empty.
    pub fn list_name(&self) -> &str {
        &self.list_name
    }

    /// Who did it, and how it went.
    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    /// Its list without the clues, for a device that lacks it.
    pub fn to_list(&self) -> Option<List> {
        let entry = |word: &String| Entry::in_alphabet(word, "", &self.alphabet).ok();
        let entries: Vec<Entry> = self.words.iter().map(entry).collect::<Option<_>>()?;
        let setup = Setup {
            rules: Preset::Spelling.rules(),
            scene: Scene::Balloons,
            ..Setup::default()
        };
        let list = List::in_alphabet(&self.list_name, &self.alphabet, &entries, setup).ok()?;
        (words_of(&list) == self.words).then_some(list)
    }

    /// The short code: 10 characters for 20 words. It has neither the name nor the wrong letters.
    pub fn to_code(&self) -> String {
        let Self { attempt, words, .. } = self;
        code::write(attempt.marks(), attempt.is_spelling(), code::stamp(words))
    }

    /// The data for a link to it.
    ///
    /// # Errors
    ///
    /// [`LinkError::TooLarge`] when the words are too long for one.
    pub fn to_link(&self) -> Result<String, LinkError> {
        let attempt = &self.attempt;
        let rules = if attempt.is_spelling() {
            SPELLING
        } else {
            GUESSING
        };
        let head = [
            format!("{rules} {} {}", self.alphabet.text(), attempt.began()),
            attempt.name().to_owned(),
            self.list_name.clone(),
            attempt.marks().to_string(),
        ];
        seal(VERSION, &[&head[..], &self.words].concat().join("\n"))
    }

    /// Reads what [`Self::to_link`] wrote.
    ///
    /// # Errors
    ///
    /// When the data is cut off, damaged, too large or from a newer release.
    pub fn from_link(data: &str) -> Result<Self, LinkError> {
        let (body, _) = unseal(data, VERSION)?;
        Self::from_body(&body).ok_or(LinkError::Damaged)
    }

    fn from_body(body: &str) -> Option<Self> {
        let mut lines = body.split('\n');
        let mut head = lines.next()?.splitn(3, ' ');
        let rules = head
            .next()
            .filter(|rules| [SPELLING, GUESSING].contains(rules))?;
        let alphabet = Alphabet::parse(head.next()?)?;
        let pupil = Pupil::new(lines.next()?, head.next()?.parse().ok()?).ok()?;
        let (list_name, marks) = (lines.next()?.to_owned(), Marks::parse(lines.next()?)?);
        let read = Self {
            list_name,
            alphabet,
            words: lines.take(MAX_WORDS + 1).map(String::from).collect(),
            attempt: Attempt::new(&pupil, rules == SPELLING, marks),
        };
        let is_whole = read.words.len() == read.attempt.marks().all().len()
            && read.to_list()?.name() == read.list_name;
        is_whole.then_some(read)
    }
}

pub(super) fn words_of(list: &List) -> Vec<String> {
    list.entries()
        .iter()
        .map(|entry| entry.word().to_owned())
        .collect()
}
