//! Taking results in: finding whose list each is for, and saying what became of it.

use super::hand_in::words_of;
use super::heap::{self, Found, MAX_PASTE, MAX_RESULTS};
use super::{Attempt, HandIn, MAX_WORDS, Markbooks, Marks, Pupil, code, sender};
use crate::lists::{KeptList, LinkError, List, Lists};

/// What became of something that was handed in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fate {
    /// It is now in a markbook.
    Added,
    /// It was there already.
    Repeat,
    /// Its wording has [`Wording::MAX_ATTEMPTS`](super::Wording::MAX_ATTEMPTS) results.
    Full,
    /// It is sound, but its list is not on this device.
    UnknownList,
    /// It is a sound code with no name beside it.
    NoName,
    /// It looks like a code, but is none of any list here.
    BadCode,
    /// It is a result's link that can't be read.
    BadLink(LinkError),
    /// It is a link to a list, and not to a result.
    ListLink,
}

/// One thing that was handed in, and what became of it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Receipt {
    /// What became of it.
    pub fate: Fate,
    /// The id of the list that it is for.
    pub list: Option<u32>,
    /// Whether that list has been edited since.
    pub is_outdated: bool,
    /// The result, if it could be read and has a name.
    pub result: Option<HandIn>,
    /// The text that it was found in.
    pub text: String,
}

impl Receipt {
    fn refusal(fate: Fate) -> Self {
        Self {
            fate,
            list: None,
            is_outdated: false,
            result: None,
            text: String::new(),
        }
    }

    /// Whether the result is in a markbook, by this arrival or an earlier one.
    pub fn is_kept(&self) -> bool {
        matches!(self.fate, Fate::Added | Fate::Repeat)
    }
}

/// The text is longer than [`MAX_PASTE`], or has more than [`MAX_RESULTS`] results.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("the text is too long")]
pub struct TooLong;

/// Words that pupils may have been given.
struct Candidate<'a> {
    kept: &'a KeptList,
    words: Vec<String>,
    stamp: u32,
}

impl Markbooks {
    /// Files every link and short code in `text`. `here` is the list whose results are being added,
    /// which gets any that several lists would fit.
    ///
    /// # Errors
    ///
    /// When the text is too long.
    pub fn take_heap(
        &mut self,
        text: &str,
        lists: &Lists,
        here: u32,
    ) -> Result<Vec<Receipt>, TooLong> {
        if text.len() > MAX_PASTE {
            return Err(TooLong);
        }
        let candidates = self.candidates(lists, Some(here));
        let found = heap::search(text, &|code| read_code(code, &candidates));
        if found.len() > MAX_RESULTS {
            return Err(TooLong);
        }
        let take = |(found, text): (Found<ReadCode>, String)| {
            let receipt = match found {
                Found::Link(Ok(result)) => self.file_link(result, &candidates),
                Found::Link(Err(error)) => Receipt::refusal(Fate::BadLink(error)),
                Found::ListLink => Receipt::refusal(Fate::ListLink),
                Found::BadCode => Receipt::refusal(Fate::BadCode),
                Found::Code(read, beside) => {
                    let name = sender::name_in(&beside, self.roll(read.0.kept.id()));
                    self.file_code(read, &name.unwrap_or_default())
                }
            };
            Receipt { text, ..receipt }
        };
        Ok(found.into_iter().map(take).collect())
    }

    /// Files a result whose link was opened.
    pub fn take_link(&mut self, result: HandIn, lists: &Lists) -> Receipt {
        self.file_link(result, &self.candidates(lists, None))
    }

    /// Files a code that was typed beside a name.
    pub fn take_code(&mut self, name: &str, code: &str, lists: &Lists, here: u32) -> Receipt {
        let candidates = self.candidates(lists, Some(here));
        let symbols: String = code.chars().filter(|each| each.is_alphanumeric()).collect();
        let receipt = match read_code(&symbols, &candidates) {
            Some(read) => self.file_code(read, name),
            None => Receipt::refusal(Fate::BadCode),
        };
        let text = code.trim().to_owned();
        Receipt { text, ..receipt }
    }

    /// The likeliest first: the list in view, then those that were set, the newest before the rest.
    fn candidates<'a>(&self, lists: &'a Lists, here: Option<u32>) -> Vec<Candidate<'a>> {
        let mut all: Vec<&KeptList> = lists.lists().iter().rev().collect();
        all.sort_by_key(|kept| (Some(kept.id()) != here, self.get(kept.id()).is_none()));
        let wordings = |kept: &'a KeptList| {
            let now = (kept.list().entries().len() <= MAX_WORDS).then(|| words_of(kept.list()));
            let set = self
                .get(kept.id())
                .into_iter()
                .flat_map(|book| book.wordings());
            let all = now.into_iter().chain(set.map(|each| each.words().to_vec()));
            all.map(move |words| Candidate {
                kept,
                stamp: code::stamp(&words),
                words,
            })
        };
        all.into_iter().flat_map(wordings).collect()
    }

    fn file_link(&mut self, result: HandIn, candidates: &[Candidate]) -> Receipt {
        let has_words = |each: &&Candidate| each.words == result.words;
        let has_name = |each: &&Candidate| each.kept.list().name() == result.list_name;
        let fitting = || candidates.iter().filter(has_words);
        let is_edited = |each: &&Candidate| has_name(each) && shares_most(each, &result.words);
        let owner = fitting().find(has_name).or_else(|| fitting().next());
        match owner.or_else(|| candidates.iter().find(is_edited)) {
            Some(owner) => self.file(result, owner.kept),
            None => Receipt {
                result: Some(result),
                ..Receipt::refusal(Fate::UnknownList)
            },
        }
    }

    fn file_code(&mut self, (owner, marks, is_spelling): ReadCode, name: &str) -> Receipt {
        let Ok(pupil) = Pupil::new(name, 0) else {
            return Receipt::refusal(Fate::NoName);
        };
        let attempt = Attempt::new(&pupil, is_spelling, marks);
        self.file(
            HandIn::again(&attempt, &owner.words, owner.kept.list()),
            owner.kept,
        )
    }

    fn file(&mut self, result: HandIn, kept: &KeptList) -> Receipt {
        let wording = self.open(kept.id()).wording(&result.words);
        Receipt {
            fate: wording.add(result.attempt.clone()),
            list: Some(kept.id()),
            is_outdated: !wording.is_of(kept.list()),
            result: Some(result),
            text: String::new(),
        }
    }
}

type ReadCode<'a> = (&'a Candidate<'a>, Marks, bool);

fn read_code<'a>(code: &str, candidates: &'a [Candidate]) -> Option<ReadCode<'a>> {
    candidates.iter().find_map(|each| {
        let (marks, is_spelling) = code::read(code, each.words.len(), each.stamp)?;
        Some((each, marks, is_spelling))
    })
}

/// Whether a list of the same name is this one edited, rather than another week's.
fn shares_most(candidate: &Candidate, words: &[String]) -> bool {
    let list: &List = candidate.kept.list();
    let shared = words.iter().filter(|word| candidate.words.contains(word));
    shared.count() * 2 >= words.len().max(list.entries().len())
}
