//! An alphabet that is written out: `pl/ltr/Aa+Ąą-Bb-…`.

use super::{Alphabet, Tag};
use crate::Language;
use crate::characters::is_letter;

pub(super) const FIELDS: char = '/';
const NEXT_KEY: char = '-';
const SAME_KEY: char = '+';
/// Ancient Greek, with every accent in both cases, has nearly that many.
const MAX_CHARACTERS: usize = 256;

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Own {
    pub text: String,
    pub tag: Tag,
    pub is_right_to_left: bool,
    pub keys: String,
    letters: Vec<Letter>,
}

#[derive(Debug, PartialEq, Eq)]
struct Letter {
    written: char,
    capital: char,
    key: char,
}

impl Own {
    /// `None` unless each letter is there once, so that exactly one key reveals it.
    pub fn parse(text: &str) -> Option<Self> {
        let (tag, rest) = text.split_once(FIELDS)?;
        let (direction, spelled) = rest.split_once(FIELDS)?;
        let mut own = Self {
            text: text.to_owned(),
            tag: Tag::parse(tag)?,
            is_right_to_left: direction == "rtl",
            keys: String::new(),
            letters: Vec::new(),
        };
        let (mut key, mut capital, mut keys) = (None, None, 0);
        for written in spelled.chars() {
            match written {
                NEXT_KEY => (key, capital) = (None, None),
                SAME_KEY => capital = None,
                _ if !is_letter(written) || own.find(written).is_some() => return None,
                _ if own.letters.len() == MAX_CHARACTERS => return None,
                _ => {
                    if key.is_none() {
                        own.keys.push(written);
                        keys += 1;
                    }
                    own.letters.push(Letter {
                        written,
                        capital: *capital.get_or_insert(written),
                        key: *key.get_or_insert(written),
                    });
                }
            }
        }
        let has_direction = own.is_right_to_left || direction == "ltr";
        (has_direction && (2..=Alphabet::MAX_KEYS).contains(&keys)).then_some(own)
    }

    fn find(&self, written: char) -> Option<&Letter> {
        self.letters.iter().find(|each| each.written == written)
    }

    /// Text that has every letter, or nothing if they are too many to have a key each.
    pub fn letters_that_fit(&self) -> &str {
        let capitals = self
            .letters
            .iter()
            .filter(|each| each.written == each.capital);
        match capitals.count() <= Alphabet::MAX_KEYS {
            true => self.text.rsplit(FIELDS).next().unwrap_or_default(),
            false => "",
        }
    }

    pub fn capital(&self, letter: char) -> char {
        let found = self.find(letter);
        found.map_or_else(|| Language::English.capital(letter), |found| found.capital)
    }

    /// A loan word's accent, such as that of café in Polish, is dropped as English drops it.
    pub fn key(&self, letter: char) -> Option<char> {
        let plain = || self.find(Language::English.key(letter)?);
        self.find(letter).or_else(plain).map(|found| found.key)
    }
}
