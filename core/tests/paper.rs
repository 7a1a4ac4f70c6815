//! Sheets to print.

#[path = "common/helpers.rs"]
mod common;

use std::collections::BTreeSet;

use common::lists::{any_list, list};
use hangman_core::lists::List;
use hangman_core::paper::{WordSearch, missing_letters};
use hangman_core::{Alphabet, Entry, Language, SeededRandom};
use proptest::prelude::*;

const RUDE: &str = include_str!("../src/paper/rude.tsv");

fn words(words: &str) -> List {
    list(&Vec::from_iter(words.split(' ').map(|word| (word, ""))))
}

/// The cells of each place where `text` stands, in any of the eight directions.
fn places(puzzle: &WordSearch, letters: &[char], text: &[char]) -> BTreeSet<BTreeSet<usize>> {
    let (side, mut found) = (puzzle.side as i32, BTreeSet::new());
    for start in (0..side * side).filter(|&cell| letters[cell as usize] == text[0]) {
        for (down, along) in (0..9)
            .map(|step| (step / 3 - 1, step % 3 - 1))
            .filter(|step| *step != (0, 0))
        {
            let cell = |(moves, letter): (i32, &char)| {
                let (row, column) = (start / side + down * moves, start % side + along * moves);
                let is_inside = (0..side).contains(&row) && (0..side).contains(&column);
                is_inside
                    .then(|| (row * side + column) as usize)
                    .filter(|&cell| letters[cell] == *letter)
            };
            found.extend((0..).zip(text).map(cell).collect::<Option<BTreeSet<_>>>());
        }
    }
    found
}

/// Checks every promise, and gives the puzzles.
fn searched(entries: &[Entry], alphabet: &Alphabet, seed: u64) -> Vec<WordSearch> {
    let (puzzles, left_out) = WordSearch::all(entries, alphabet, &mut SeededRandom::new(seed));
    let hidden = puzzles.iter().flat_map(|puzzle| &puzzle.words);
    let mut all: Vec<&str> = hidden
        .map(|hidden| hidden.word.as_str())
        .chain(left_out.clone())
        .collect();
    let mut wanted: Vec<&str> = entries.iter().map(Entry::word).collect();
    all.sort_unstable();
    wanted.sort_unstable();
    assert_eq!(all, wanted);
    assert!(
        left_out
            .iter()
            .all(|word| alphabet.fold(word).chars().count() > WordSearch::MAX_SIDE),
        "{left_out:?}"
    );

    let is_ours = |line: &&str| ["en", alphabet.tag()].contains(&line.split('\t').next().unwrap());
    let stems = RUDE
        .lines()
        .filter(is_ours)
        .flat_map(|line| line.split(['\t', ' ']).skip(1));
    let stems: Vec<&str> = stems
        .filter(|stem| stem.chars().all(|each| alphabet.key(each).is_some()))
        .collect();
    for puzzle in &puzzles {
        for hidden in &puzzle.words {
            let letters = hidden
                .word
                .chars()
                .filter(|&each| alphabet.key(each).is_some());
            let letters: Vec<char> = letters.map(|each| alphabet.capital(each)).collect();
            assert_eq!(
                Vec::from_iter(hidden.cells.iter().map(|&cell| puzzle.letters[cell])),
                letters
            );
            assert_eq!(
                places(puzzle, &puzzle.letters, &letters).len(),
                1,
                "{}",
                hidden.word
            );
        }
        let keys: Vec<char> = alphabet
            .fold(&String::from_iter(&puzzle.letters))
            .chars()
            .collect();
        for stem in &stems {
            for cells in places(puzzle, &keys, &Vec::from_iter(alphabet.fold(stem).chars())) {
                let is_in_a_word = puzzle
                    .words
                    .iter()
                    .any(|hidden| cells.iter().all(|cell| hidden.cells.contains(cell)));
                assert!(is_in_a_word, "{stem}");
            }
        }
    }
    puzzles
}

#[test]
fn a_weeks_words_make_one_puzzle_even_from_letters_that_tempt_fate() {
    let list = words("class shirt fuchsia cocktail butter smart spoon weekend happy to on");
    for seed in 0..20 {
        let puzzles = searched(list.entries(), list.alphabet(), seed);
        assert_eq!((puzzles.len(), puzzles[0].has_backwards()), (1, false));
    }
}

#[test]
fn a_word_inside_another_is_found_there_and_one_inside_two_waits() {
    let list = words("catch cat was saw level play played playing");
    let puzzles = searched(list.entries(), list.alphabet(), 1);
    assert_eq!(
        Vec::from_iter(puzzles.iter().map(|each| each.words.len())),
        [7, 1]
    );
    assert_eq!(puzzles[1].words[0].word, "play");
    assert!(puzzles[0].has_backwards());
}

#[test]
fn a_long_list_is_shared_evenly_and_a_word_too_long_is_named() {
    let pack = common::pack(Language::German);
    let puzzles = searched(&pack.entries()[..44], &Language::German.into(), 1);
    assert!(
        puzzles.len() >= 3
            && puzzles
                .iter()
                .all(|each| each.words.len() <= WordSearch::MAX_WORDS)
    );
    let list = words("cat antidisestablishmentarianism");
    assert_eq!(
        WordSearch::all(list.entries(), list.alphabet(), &mut SeededRandom::new(1)).1,
        ["antidisestablishmentarianism"]
    );
}

#[test]
fn every_alphabet_has_its_rude_stems() {
    let tags: Vec<&str> = RUDE
        .lines()
        .skip(1)
        .map(|line| line.split('\t').next().unwrap())
        .collect();
    assert_eq!(BTreeSet::from_iter(tags), Alphabet::tags().collect());
}

#[test]
fn missing_letters_leave_no_doubt_and_the_clue_keeps_the_secret() {
    let list = list(&[("bat", "A bat flies."), ("bag", ""), ("ice cream", "")]);
    for seed in 0..10 {
        let sheet = missing_letters(
            list.entries(),
            list.alphabet(),
            &mut SeededRandom::new(seed),
        );
        let shown = |place: usize| {
            String::from_iter(
                sheet[place]
                    .pieces
                    .iter()
                    .map(|piece| if piece.is_missing { "_" } else { &piece.text }),
            )
        };
        assert_eq!([shown(0), shown(1)], ["b_t", "b_g"]);
        assert_eq!(
            (shown(2).matches('_').count(), shown(2).find(' ')),
            (3, Some(3))
        );
        assert_eq!(sheet[0].clue.as_deref(), Some("A ___ flies."));
    }
}

proptest! {
    #![proptest_config(common::config())]

    #[test]
    fn any_list_makes_sound_sheets(list in any_list(), seed: u64) {
        searched(list.entries(), list.alphabet(), seed);
        let sheet = missing_letters(list.entries(), list.alphabet(), &mut SeededRandom::new(seed));
        for (gapped, entry) in sheet.iter().zip(list.entries()) {
            prop_assert_eq!(String::from_iter(gapped.pieces.iter().map(|piece| piece.text.as_str())), entry.word());
            prop_assert!(gapped.pieces.iter().any(|piece| piece.is_missing));
        }
    }
}
