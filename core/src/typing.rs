//! Reading a typed guess as its writer meant it.
//!
//! All of this happens before the guess becomes a move. Moves are replayed strictly, so a saved
//! game means the same to every release.

use crate::Alphabet;
use crate::characters::{is_mark, is_separator, is_sign};

/// `text` with plain spaces, hyphens and apostrophes, and without what keyboards put around a word.
pub(crate) fn tidy(text: &str) -> String {
    let mut tidied = String::new();
    for character in text.chars().filter(|&character| !is_invisible(character)) {
        tidied.push(match character {
            '\u{2010}'..='\u{2015}' | '−' | '־' => '-',
            '‘' | '‚' | 'ʼ' | '`' | '´' | '′' | '׳' => '\'',
            '.' | '…' | '"' | '“'..='„' | '«' | '»' => ' ',
            _ if character.is_whitespace() => ' ',
            _ => character,
        });
    }
    let is_outer = |character| matches!(character, ' ' | '\'' | '’');
    tidied.trim_matches(is_outer).to_owned()
}

/// Whether `character` only steers line breaks or direction, or is a mark that no key depends on:
/// a vowel mark, a stress, the stroke that stretches Arabic, or the dot that is left when İ is made small.
pub(crate) fn is_invisible(character: char) -> bool {
    is_mark(character)
        || matches!(
            character,
            '\u{ad}'
                | '\u{307}'
                | '\u{640}'
                | '\u{200b}'..='\u{200f}'
                | '\u{202a}'..='\u{202e}'
                | '\u{2060}'..='\u{2069}'
                | '\u{feff}'
        )
}

/// Whether `typed` is an accepted way to write `word`. A title's digits and punctuation are in view,
/// so they need not be typed.
pub(crate) fn spells(typed: &str, word: &str, alphabet: &Alphabet) -> bool {
    let is_title = word.contains(is_sign);
    let counts = |&character: &char| !(is_mark(character) || (is_title && is_sign(character)));
    let mut spelled = String::new();
    for character in word.chars().filter(counts) {
        spell_out(character, alphabet, &mut spelled);
    }
    let mut rest = spelled.as_str();
    for character in typed.chars().filter(counts) {
        let mut letters = String::new();
        spell_out(character, alphabet, &mut letters);
        // Only a Turkish keyboard has İ, so I may be the capital of either.
        let after_dotted = rest.strip_prefix('İ').filter(|_| character == 'I');
        match rest.strip_prefix(&letters).or(after_dotted) {
            Some(after) => rest = after,
            None => return false,
        }
    }
    rest.is_empty()
}

/// Adds `character` to `letters` as it is written when its own key is not at hand.
pub(crate) fn spell_out(character: char, alphabet: &Alphabet, letters: &mut String) {
    letters.push_str(match (alphabet.capital(character), alphabet.tag()) {
        ('Œ', _) | ('Ö', "de") => "OE",
        ('Æ', _) | ('Ä', "de") => "AE",
        ('Ü', "de") => "UE",
        ('ß', _) => "SS",
        ('Ё', _) => "Е",
        ('և', _) => "ԵՎ",
        _ if is_separator(character) => "",
        _ => return letters.push(alphabet.key(character).unwrap_or(character)),
    });
}
