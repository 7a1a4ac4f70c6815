//! Words with letters left out.

use crate::characters::is_mark;
use crate::{Alphabet, Entry, Random, clue};

/// Two letters in every five are left out.
const GAPS_IN_FIVE: usize = 2;
/// How many ways of leaving letters out are tried for one that fits no other word of the list.
const TRIES: usize = 20;

/// A character of a word, with its vowel marks.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Piece {
    /// As it is written.
    pub text: String,
    /// Whether it is for the pupil to fill in.
    pub is_missing: bool,
}

/// One word of a missing-letters sheet.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Gapped {
    /// The whole word.
    pub pieces: Vec<Piece>,
    /// Its clue, with the word blanked out.
    pub clue: Option<String>,
}

/// Each of `entries` with some letters missing, but never its first. Where it can be done, what is
/// left fits none of the others.
pub fn missing_letters(
    entries: &[Entry],
    alphabet: &Alphabet,
    random: &mut impl Random,
) -> Vec<Gapped> {
    let words: Vec<Vec<Piece>> = entries.iter().map(|entry| pieces(entry.word())).collect();
    let gapped = |(entry, whole): (&Entry, &Vec<Piece>)| {
        let is_ambiguous = |gapped: &[Piece]| {
            words
                .iter()
                .any(|other| other != whole && fits(gapped, other))
        };
        let mut pieces = with_gaps(whole, alphabet, random);
        for _ in 0..TRIES {
            if is_ambiguous(&pieces) {
                pieces = with_gaps(whole, alphabet, random);
            }
        }
        let clue = entry
            .clue()
            .map(|clue| clue::mask(clue, entry.word(), alphabet));
        Gapped { pieces, clue }
    };
    entries.iter().zip(&words).map(gapped).collect()
}

fn pieces(word: &str) -> Vec<Piece> {
    let mut pieces: Vec<Piece> = Vec::new();
    for character in word.chars() {
        match pieces.last_mut().filter(|_| is_mark(character)) {
            Some(letter) => letter.text.push(character),
            None => pieces.push(Piece {
                text: character.into(),
                is_missing: false,
            }),
        }
    }
    pieces
}

fn with_gaps(whole: &[Piece], alphabet: &Alphabet, random: &mut impl Random) -> Vec<Piece> {
    let is_letter = |&place: &usize| {
        whole[place]
            .text
            .starts_with(|each| alphabet.key(each).is_some())
    };
    let mut open: Vec<usize> = (0..whole.len()).filter(is_letter).skip(1).collect();
    let mut pieces = whole.to_vec();
    for _ in 0..((open.len() + 1) * GAPS_IN_FIVE / 5).max(1).min(open.len()) {
        pieces[open.swap_remove(random.below(open.len()))].is_missing = true;
    }
    pieces
}

fn fits(gapped: &[Piece], word: &[Piece]) -> bool {
    let agrees = |(ours, theirs): (&Piece, &Piece)| ours.is_missing || ours.text == theirs.text;
    gapped.len() == word.len() && gapped.iter().zip(word).all(agrees)
}
