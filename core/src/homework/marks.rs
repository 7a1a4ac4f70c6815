//! What came of each word, and its short form: `+ -3E3I -5 +`.

use std::fmt::{self, Write};

use serde::{Deserialize, Serialize, Serializer};

use super::MAX_WORDS;
use crate::characters::is_letter;
use crate::versioned::{FIRST, Versioned};
use crate::{Entry, Slip};

/// The first try at one word.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Mark {
    is_right: bool,
    slips: Vec<Slip>,
}

impl Mark {
    /// No more slips than this are reported for a word.
    pub const MAX_SLIPS: usize = 3;

    /// Only a wrong word reports its slips, and only those that tried a letter.
    pub(super) fn new(is_right: bool, slips: &[Slip]) -> Self {
        let reported = slips
            .iter()
            .filter(|slip| !is_right && slip.letter.is_some_and(is_letter));
        let slips = reported.take(Self::MAX_SLIPS).copied().collect();
        Self { is_right, slips }
    }

    /// Whether it was spelled right or, under other rules, won.
    pub fn is_right(&self) -> bool {
        self.is_right
    }

    /// The wrong letters. A short code carries none.
    pub fn slips(&self) -> &[Slip] {
        &self.slips
    }

    fn parse(text: &str) -> Option<Self> {
        let Some(mut rest) = text.strip_prefix('-') else {
            return (text == "+").then(|| Self::new(true, &[]));
        };
        let mut slips = Vec::new();
        while !rest.is_empty() {
            let (place, after) = rest.split_at(rest.find(|each: char| !each.is_ascii_digit())?);
            let place: u8 = place.parse().ok()?;
            let letter = after.chars().next().filter(|&each| is_letter(each))?;
            if slips.len() == Self::MAX_SLIPS || usize::from(place) > Entry::MAX_LETTERS {
                return None;
            }
            rest = &after[letter.len_utf8()..];
            let letter = Some(letter);
            slips.push(Slip { place, letter });
        }
        Some(Self::new(false, &slips))
    }
}

/// A mark for each word of a list, in the list's order.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Marks(pub(super) Vec<Mark>);

impl Marks {
    /// Each word's.
    pub fn all(&self) -> &[Mark] {
        &self.0
    }

    /// How many are right.
    pub fn score(&self) -> usize {
        self.0.iter().filter(|mark| mark.is_right).count()
    }

    /// Whether the same words are right, which is all that a short code tells.
    pub(super) fn agree_with(&self, other: &Self) -> bool {
        let theirs = other.0.iter().map(Mark::is_right);
        self.0.iter().map(Mark::is_right).eq(theirs)
    }

    pub(super) fn parse(text: &str) -> Option<Self> {
        let marks = text.split(' ').take(MAX_WORDS + 1).map(Mark::parse);
        let marks: Vec<Mark> = marks.collect::<Option<_>>()?;
        (marks.len() <= MAX_WORDS).then_some(Self(marks))
    }
}

impl fmt::Display for Marks {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for (place, mark) in self.0.iter().enumerate() {
            out.write_str(if place == 0 { "" } else { " " })?;
            out.write_char(if mark.is_right { '+' } else { '-' })?;
            for slip in &mark.slips {
                write!(out, "{}{}", slip.place, slip.letter.unwrap_or_default())?;
            }
        }
        Ok(())
    }
}

impl TryFrom<String> for Marks {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("damaged marks")
    }
}

impl Serialize for Marks {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

impl Versioned for Marks {
    const NEWEST: u32 = FIRST;
}
