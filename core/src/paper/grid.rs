//! A square of letters that is filled without spelling anything unwanted.

use std::collections::HashMap;

use super::rude;
use crate::{Alphabet, Random};

/// Steps as (down, along the row). Rows run the way that the alphabet does.
type Step = (isize, isize);
/// Words are hidden along these, and looked for both ways along each.
const STEPS: [Step; 4] = [(0, 1), (1, 0), (1, 1), (-1, 1)];
/// Upwards is too hard for a young reader.
const HIDING_STEPS: usize = 3;
const PLACES_TRIED: usize = 200;

/// Text that may stand only inside a hidden word.
pub(super) struct Unwanted<'a> {
    alphabet: &'a Alphabet,
    /// Each text, both ways round, in bare letters.
    texts: Vec<Vec<char>>,
    /// For a letter: each text that has it, and where.
    by_letter: HashMap<char, Vec<(usize, usize)>>,
}

impl<'a> Unwanted<'a> {
    /// A second copy of any of `words`, and anything rude.
    pub fn new(words: &[Vec<char>], alphabet: &'a Alphabet) -> Self {
        let bare = |word: &Vec<char>| {
            word.iter()
                .map(|&each| rude::bare(each, alphabet))
                .collect()
        };
        let forwards = words.iter().map(bare).chain(rude::stems(alphabet));
        let both_ways = |text: Vec<char>| [text.iter().rev().copied().collect(), text];
        let texts: Vec<Vec<char>> = forwards.flat_map(both_ways).collect();
        let mut by_letter: HashMap<char, Vec<_>> = HashMap::new();
        for (index, text) in texts.iter().enumerate() {
            for (place, &letter) in text.iter().enumerate() {
                by_letter.entry(letter).or_default().push((index, place));
            }
        }
        Self {
            alphabet,
            texts,
            by_letter,
        }
    }
}

#[derive(Clone, Copy)]
struct Cell {
    letter: char,
    bare: char,
}

pub(super) struct Grid<'a> {
    side: usize,
    cells: Vec<Option<Cell>>,
    /// The cells of each hidden word.
    hidden: Vec<Vec<usize>>,
    unwanted: &'a Unwanted<'a>,
}

impl<'a> Grid<'a> {
    pub fn new(side: usize, unwanted: &'a Unwanted) -> Self {
        Self {
            side,
            cells: vec![None; side * side],
            hidden: Vec::new(),
            unwanted,
        }
    }

    /// Hides `word`, and gives its cells, unless no place is found for it.
    pub fn hide(&mut self, word: &[char], random: &mut impl Random) -> Option<Vec<usize>> {
        // The direction comes first, or the diagonal would seldom win a place.
        let first_step = random.below(HIDING_STEPS);
        (0..PLACES_TRIED * HIDING_STEPS).find_map(|tried| {
            let step = STEPS[(first_step + tried / PLACES_TRIED) % HIDING_STEPS];
            let room = |moves: isize| self.side - (word.len() - 1) * moves as usize;
            let start = random.below(room(step.0)) * self.side + random.below(room(step.1));
            let cells = self.line(start, step, word.len())?;
            self.try_to_hide(word, &cells).then_some(cells)
        })
    }

    fn try_to_hide(&mut self, word: &[char], cells: &[usize]) -> bool {
        let fits = |(&cell, &letter): (&usize, &char)| {
            self.cells[cell].is_none_or(|here| here.letter == letter)
        };
        // Words may cross, but two that ran into each other would read as one.
        let overlaps =
            |other: &Vec<usize>| other.iter().filter(|cell| cells.contains(cell)).count() > 1;
        if !cells.iter().zip(word).all(fits) || self.hidden.iter().any(overlaps) {
            return false;
        }
        let before = self.cells.clone();
        for (&cell, &letter) in cells.iter().zip(word) {
            self.set(cell, letter);
        }
        self.hidden.push(cells.to_vec());
        let is_clean = !cells.iter().any(|&cell| self.spells_unwanted(cell));
        if !is_clean {
            self.cells = before;
            self.hidden.pop();
        }
        is_clean
    }

    /// Fills the empty cells from `letters`, or else from the alphabet, and gives every letter.
    pub fn fill(mut self, letters: &[char], random: &mut impl Random) -> Option<Vec<char>> {
        let keys: Vec<char> = self.unwanted.alphabet.keys().chars().collect();
        for cell in 0..self.cells.len() {
            if self.cells[cell].is_none() {
                let first = [letters[random.below(letters.len())]];
                let (before, after) = keys.split_at(random.below(keys.len()));
                first.iter().chain(after).chain(before).find(|&&letter| {
                    self.set(cell, letter);
                    !self.spells_unwanted(cell)
                })?;
            }
        }
        self.cells
            .iter()
            .map(|cell| cell.map(|cell| cell.letter))
            .collect()
    }

    fn set(&mut self, cell: usize, letter: char) {
        let bare = rude::bare(letter, self.unwanted.alphabet);
        self.cells[cell] = Some(Cell { letter, bare });
    }

    /// Whether some unwanted text runs through `cell`, other than inside one hidden word.
    fn spells_unwanted(&self, cell: usize) -> bool {
        let bare_at = |cell: usize| self.cells[cell].map(|cell| cell.bare);
        let uses = bare_at(cell).and_then(|letter| self.unwanted.by_letter.get(&letter));
        uses.into_iter().flatten().any(|&(index, place)| {
            let text = &self.unwanted.texts[index];
            STEPS.iter().any(|&step| {
                let at = |offset: usize| self.moved(cell, step, offset as isize - place as isize);
                let is_there = (0..text.len())
                    .all(|offset| at(offset).and_then(bare_at) == Some(text[offset]));
                let is_inside = |word: &Vec<usize>| {
                    (0..text.len())
                        .filter_map(at)
                        .all(|cell| word.contains(&cell))
                };
                is_there && !self.hidden.iter().any(is_inside)
            })
        })
    }

    fn line(&self, start: usize, step: Step, length: usize) -> Option<Vec<usize>> {
        (0..length)
            .map(|moves| self.moved(start, step, moves as isize))
            .collect()
    }

    fn moved(&self, cell: usize, (down, along): Step, moves: isize) -> Option<usize> {
        let row = (cell / self.side).checked_add_signed(down * moves)?;
        let column = (cell % self.side).checked_add_signed(along * moves)?;
        (row < self.side && column < self.side).then_some(row * self.side + column)
    }
}
