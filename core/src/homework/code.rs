//! The short code: which words were right, as one number that is checked against the list's words.

use super::{Mark, Marks};
use crate::lists::CRC_32;

/// No two are easily mistaken for each other, and with no vowel they spell nothing.
const SYMBOLS: &str = "23456789CDFHJKMNPRTWXY";
const BASE: u128 = SYMBOLS.len() as u128;
const CHECK_SYMBOLS: u32 = 5;
const CHECK_ROOM: u128 = BASE.pow(CHECK_SYMBOLS);
/// The largest prime below [`CHECK_ROOM`]. A slip within four neighbouring symbols changes the
/// number by a power of the base times something smaller than this, so it is always caught.
const PRIME: u128 = 5_153_623;

/// Stands for a list's words in their order. Clues and settings make no difference.
pub(super) fn stamp(words: &[String]) -> u32 {
    CRC_32.checksum(words.join("\n").as_bytes())
}

/// How many symbols the code of a list with this many words has.
pub(super) fn length(words: usize) -> usize {
    let largest: u128 = (2 << words) - 1;
    (largest.ilog(BASE) + 1 + CHECK_SYMBOLS) as usize
}

pub(super) fn write(marks: &Marks, is_spelling: bool, stamp: u32) -> String {
    let bits = marks.all().iter().map(Mark::is_right).chain([is_spelling]);
    let data = bits.fold(0, |data, bit| data << 1 | u128::from(bit)) * CHECK_ROOM;
    let number = data + (u128::from(stamp) + PRIME - data % PRIME) % PRIME;
    let symbol = |place| SYMBOLS.as_bytes()[(number / BASE.pow(place) % BASE) as usize];
    let places = 0..length(marks.all().len()) as u32;
    places.rev().map(symbol).map(char::from).collect()
}

/// The marks, and whether they are for spelling, if `code` is a sound one for this list.
pub(super) fn read(code: &str, words: usize, stamp: u32) -> Option<(Marks, bool)> {
    if code.len() != length(words) {
        return None;
    }
    let add = |number, symbol| Some(number * BASE + value(symbol)? as u128);
    let number = code.chars().try_fold(0, add)?;
    let data = number / CHECK_ROOM;
    let is_sound = number % PRIME == u128::from(stamp) % PRIME
        && number % CHECK_ROOM < PRIME
        && data >> (words + 1) == 0;
    let mark = |bit| Mark::new(data >> bit & 1 == 1, &[]);
    is_sound.then(|| (Marks((1..=words).rev().map(mark).collect()), data & 1 == 1))
}

/// A letter that no code has is taken for the digit that it looks like.
fn value(symbol: char) -> Option<usize> {
    SYMBOLS.find(match symbol.to_ascii_uppercase() {
        'Z' => '2',
        'S' => '5',
        'G' => '6',
        'B' => '8',
        other => other,
    })
}

/// Whether `text` looks more like a miscopied code than like a word or a number.
pub(super) fn resembles(text: &str) -> bool {
    let is_foreign = |each: &char| !SYMBOLS.contains(each.to_ascii_uppercase());
    let has_digit = text.contains(|each: char| each.is_ascii_digit());
    let has_letter = text.contains(|each: char| each.is_ascii_alphabetic());
    let foreign = text.chars().filter(is_foreign).count();
    (length(1)..=length(super::MAX_WORDS) + 1).contains(&text.len())
        && has_letter
        && foreign <= if has_digit { 3 } else { 1 }
}
