//! What a word search must not spell by chance. The table is model-written.

use crate::{Alphabet, Language};

const TABLE: &str = include_str!("rude.tsv");

/// The stems of the alphabet's language and of English, as [`bare`] letters.
pub(super) fn stems(alphabet: &Alphabet) -> Vec<Vec<char>> {
    let language = |tag: &str| tag.split('-').next().map(String::from);
    let rows = TABLE
        .lines()
        .skip(1)
        .filter_map(|line| line.split_once('\t'));
    let rows = rows.filter(|(tag, _)| *tag == "en" || language(tag) == language(alphabet.tag()));
    let stem = |stem: &str| stem.chars().map(|letter| bare(letter, alphabet)).collect();
    rows.flat_map(|(_, stems)| stems.split(' '))
        .map(stem)
        .collect()
}

/// A letter without its accent, which a child would read past.
pub(super) fn bare(letter: char, alphabet: &Alphabet) -> char {
    let key = alphabet.key(letter).unwrap_or(letter);
    let plain = [Language::English, Language::Greek]
        .into_iter()
        .find_map(|each| each.key(key));
    plain.unwrap_or(key)
}
