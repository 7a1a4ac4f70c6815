//! Telling two things of one name apart, as in `Maze (2)`.

use std::collections::{HashMap, HashSet};

/// Room for any number and its brackets.
const LONGEST_SUFFIX: usize = 13;

/// Hands out names that are not in use, each in constant time on average.
pub(crate) struct Numbering {
    taken: HashSet<String>,
    /// The last number tried, by the part of a name that is never cut off.
    last: HashMap<String, u32>,
    most_characters: usize,
}

impl Numbering {
    pub fn new(taken: impl Iterator<Item = String>, most_characters: usize) -> Self {
        Self {
            taken: taken.collect(),
            last: HashMap::new(),
            most_characters,
        }
    }

    /// `wanted`, cut to fit, and numbered if it is in use.
    pub fn free(&mut self, wanted: &str) -> String {
        let name = cut(wanted, self.most_characters);
        match self.taken.insert(name.clone()) {
            true => name,
            false => self.number(wanted),
        }
    }

    /// `name` with a number that makes it new.
    pub fn number(&mut self, name: &str) -> String {
        let start = cut(name, self.most_characters - LONGEST_SUFFIX);
        let number = self.last.entry(start).or_insert(1);
        loop {
            *number += 1;
            let suffix = format!(" ({number})");
            let numbered = cut(name, self.most_characters - suffix.len()) + &suffix;
            let numbered = numbered.trim_start();
            if self.taken.insert(numbered.to_owned()) {
                return numbered.to_owned();
            }
        }
    }
}

/// The part of `name` that numbering leaves as it is, given the most characters in a name.
pub(crate) fn stem(mut name: &str, most_characters: usize) -> String {
    while let Some((start, number)) = name
        .strip_suffix(')')
        .and_then(|rest| rest.rsplit_once('('))
        && number.parse::<u32>().is_ok()
    {
        name = start.trim_end();
    }
    cut(name, most_characters - LONGEST_SUFFIX)
}

fn cut(name: &str, characters: usize) -> String {
    let start: String = name.trim().chars().take(characters).collect();
    start.trim_end().to_owned()
}
