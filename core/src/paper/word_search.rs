//! Word searches in which each word stands exactly once.

use super::grid::{Grid, Unwanted};
use crate::{Alphabet, Entry, Random};

const SMALLEST_SIDE: usize = 10;
/// Words fill about this many hundredths of a grid.
const FULLNESS: usize = 55;
const TRIES_FOR_EACH_SIDE: usize = 3;

/// A word of a [`WordSearch`].
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hidden {
    /// As the list has it.
    pub word: String,
    /// The places of its letters among [`WordSearch::letters`], from its first to its last.
    pub cells: Vec<usize>,
}

/// A square of capitals. Words run along its rows, down, and diagonally down.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct WordSearch {
    /// How many letters a row has.
    pub side: usize,
    /// Row by row, each in the alphabet's direction.
    pub letters: Vec<char>,
    /// In the list's order.
    pub words: Vec<Hidden>,
}

/// A word, and its letters.
type Spelled<'a> = (&'a str, Vec<char>);

impl WordSearch {
    /// The widest grid that a page has room for, and so the longest word.
    pub const MAX_SIDE: usize = 20;
    /// The most words in one.
    pub const MAX_WORDS: usize = 20;

    /// As few puzzles as hold `entries`, and the words that are in none: those too long for a grid.
    ///
    /// In all eight directions, a puzzle has each of its words once. So one that is part of another,
    /// as *cat* is of *catch*, is found there. One that is part of two goes into a later puzzle.
    pub fn all<'a>(
        entries: &'a [Entry],
        alphabet: &Alphabet,
        random: &mut impl Random,
    ) -> (Vec<Self>, Vec<&'a str>) {
        let spelled = entries
            .iter()
            .map(|entry| (entry.word(), alphabet.spelling(entry.word())));
        let (mut waiting, too_long): (Vec<Spelled>, Vec<_>) =
            spelled.partition(|word| word.1.len() <= Self::MAX_SIDE);
        let (mut puzzles, mut left_out) = (
            Vec::new(),
            Vec::from_iter(too_long.iter().map(|word| word.0)),
        );
        while !waiting.is_empty() {
            let mut count = waiting
                .len()
                .div_ceil(waiting.len().div_ceil(Self::MAX_WORDS));
            let puzzle = loop {
                match Self::of(&waiting[..count], alphabet, random) {
                    None if count > 1 => count = count.div_ceil(2),
                    made => break made,
                }
            };
            match puzzle {
                Some(puzzle) => {
                    waiting.retain(|word| !puzzle.words.iter().any(|hidden| hidden.word == word.0));
                    puzzles.push(puzzle);
                }
                // A made-up alphabet may have too few letters to fill a grid cleanly.
                None => left_out.push(waiting.remove(0).0),
            }
        }
        (puzzles, left_out)
    }

    /// Whether some word reads backwards, as *was* does inside *saw*.
    pub fn has_backwards(&self) -> bool {
        self.words
            .iter()
            .any(|word| word.cells.first() > word.cells.last())
    }

    fn of(words: &[Spelled], alphabet: &Alphabet, random: &mut impl Random) -> Option<Self> {
        let mut longest_first: Vec<&Vec<char>> = words.iter().map(|word| &word.1).collect();
        longest_first.sort_by_key(|letters| usize::MAX - letters.len());
        let mut apart: Vec<Vec<char>> = Vec::new();
        for letters in longest_first {
            if apart
                .iter()
                .all(|longer| places_in(longer, letters).is_empty())
            {
                apart.push(letters.clone());
            }
        }
        let is_there_once = |word: &&Spelled| {
            apart
                .iter()
                .flat_map(|longer| places_in(longer, &word.1))
                .count()
                == 1
        };
        let words: Vec<&Spelled> = words.iter().filter(is_there_once).collect();
        let all: Vec<Vec<char>> = words.iter().map(|word| word.1.clone()).collect();
        let (unwanted, filler) = (Unwanted::new(&all, alphabet), apart.concat());

        let least = (filler.len() * 100 / FULLNESS).isqrt() + 1;
        let least = least
            .max(apart.first()?.len())
            .clamp(SMALLEST_SIDE, Self::MAX_SIDE);
        let mut sides = (least..=Self::MAX_SIDE).flat_map(|side| [side; TRIES_FOR_EACH_SIDE]);
        sides.find_map(|side| {
            let mut grid = Grid::new(side, &unwanted);
            let places = apart.iter().map(|word| grid.hide(word, random));
            let places: Vec<Vec<usize>> = places.collect::<Option<_>>()?;
            let hidden = |(word, letters): &&Spelled| {
                let inside = |(longer, cells): (&Vec<char>, &Vec<usize>)| {
                    Some(
                        places_in(longer, letters)
                            .pop()?
                            .iter()
                            .map(|&place| cells[place])
                            .collect(),
                    )
                };
                let cells = apart.iter().zip(&places).find_map(inside)?;
                Some(Hidden {
                    word: (*word).to_owned(),
                    cells,
                })
            };
            Some(Self {
                side,
                words: words.iter().map(hidden).collect::<Option<_>>()?,
                letters: grid.fill(&filler, random)?,
            })
        })
    }
}

/// Each run of places in `longer` that spells `word`, forwards or backwards.
fn places_in(longer: &[char], word: &[char]) -> Vec<Vec<usize>> {
    let run = |(start, window): (usize, &[char])| {
        let places = start..start + word.len();
        match window == word {
            true => Some(places.collect()),
            false => window.iter().rev().eq(word).then(|| places.rev().collect()),
        }
    };
    longer
        .windows(word.len())
        .enumerate()
        .filter_map(run)
        .collect()
}
