//! Blanking out a secret in its own clue.
//!
//! Words are compared by their bare letters. Where a word may or may not be a form of the secret,
//! it is blanked: a gap in a clue does less harm than the answer.

use crate::typing::{is_invisible, spell_out};
use crate::{Alphabet, Language};

/// The same for every word, so that it tells nothing of the length.
const BLANK: &str = "___";
/// A secret with fewer letters than this begins too many other words, so its endings are checked.
const LONG: usize = 4;
/// What an English word may drop, and the endings that may then follow.
const ENGLISH_ENDINGS: [(&str, &str); 6] = [
    (
        "",
        "S ES ED ER ERS EST ING INGS Y IES IER IEST LY ISH FUL LESS NESS LIKE HOOD \
         EN OR ORS IST ISTS ION IONS IVE MENT MENTS ABLE",
    ),
    (
        "E",
        "ED ER ERS EST ING INGS Y IER IEST ABLE ION OR IVE IST AL MENT LY",
    ),
    ("Y", "IES IED IER IEST ILY IFUL INESS"),
    ("IE", "YING"),
    ("F", "VES"),
    ("FE", "VES"),
];
const VOWELS: &str = "AEIOUYАЕИЙОУЫЬЮЯΑΕΗΙΟΥΩ";

/// `clue`, with a blank wherever it has `secret` or a word made from it.
pub(crate) fn mask(clue: &str, secret: &str, alphabet: &Alphabet) -> String {
    let mut masked = String::new();
    let mut rest = clue;
    while let Some(first) = rest.chars().next() {
        let (shown, after) = if plain_alphabet(first, alphabet).is_none() {
            rest.split_at(first.len_utf8())
        } else if let Some(after) = after_secret(rest, secret, alphabet) {
            (BLANK, after)
        } else {
            rest.split_at(rest.len() - read_word(rest, &mut String::new(), alphabet).len())
        };
        masked.push_str(shown);
        rest = after;
    }
    masked
}

/// What follows the secret, if `text` begins with it.
fn after_secret<'a>(text: &'a str, secret: &str, alphabet: &Alphabet) -> Option<&'a str> {
    // Any word of a phrase may take an ending: "looking after", "pommes de terre".
    let (mut rest, mut unread, mut whole, mut is_shown) = (text, secret, String::new(), true);
    while !unread.is_empty() {
        let (mut word, mut wanted) = (String::new(), String::new());
        unread = read_word(unread, &mut wanted, alphabet);
        if !wanted.is_empty() {
            rest = read_word(rest, &mut word, alphabet);
            is_shown &= is_made_from(&word, &wanted, alphabet);
            whole.push_str(&wanted);
        }
    }
    if is_shown {
        return Some(rest);
    }

    // The gaps may also fall elsewhere: "icecream", "foot ball", "c-a-t".
    let mut joined = String::new();
    rest = read_word(text, &mut joined, alphabet);
    is_shown = is_made_from(&joined, &whole, alphabet);
    while !is_shown && !rest.is_empty() && whole.starts_with(&joined) {
        rest = read_word(rest, &mut joined, alphabet);
        is_shown = matches!(joined.strip_prefix(&whole), Some("" | "S"));
    }
    is_shown.then_some(rest)
}

/// Adds the bare letters of the first word in `text` to `letters`, and returns what follows it.
fn read_word<'a>(text: &'a str, letters: &mut String, alphabet: &Alphabet) -> &'a str {
    let before = letters.len();
    for (place, character) in text.char_indices() {
        match plain_alphabet(character, alphabet) {
            Some(plain) => spell_out(character, &plain, letters),
            None if letters.len() == before || is_invisible(character) => {}
            None if matches!(character, '\u{300}'..='\u{36f}') => {}
            None => return &text[place..],
        }
    }
    ""
}

/// If `character` is a letter, an alphabet in which it loses its accent.
fn plain_alphabet(character: char, own: &Alphabet) -> Option<Alphabet> {
    let language = match character {
        'ß' | 'ẞ' => Language::German,
        ..'\u{370}' => Language::English,
        '\u{370}'..'\u{400}' => Language::Greek,
        _ => Language::Russian,
    };
    match language.key(character) {
        Some(_) => Some(language.into()),
        None => own.key(character).map(|_| own.clone()),
    }
}

fn is_made_from(word: &str, secret: &str, alphabet: &Alphabet) -> bool {
    let length = secret.chars().count();
    let is_inside = word.char_indices().zip(0..).any(|((place, _), before)| {
        // "Unkind" and "football" have a prefix or a word in front; "train" has only a T.
        let can_start_here = length > LONG || !matches!(before, 1 | 2) || &word[..place] == "UN";
        // Hebrew and Arabic write "the", "and" and "in" as part of the next word.
        let can_be_inside = alphabet.direction() == "rtl" || (length >= LONG && can_start_here);
        can_be_inside && word[place..].starts_with(secret)
    });
    is_inside
        || word == secret
        || match alphabet.tag() {
            "en" => has_english_ending(word, secret),
            _ => has_likely_ending(word, secret, alphabet),
        }
}

fn has_english_ending(word: &str, secret: &str) -> bool {
    ENGLISH_ENDINGS.iter().any(|(dropped, endings)| {
        let stem = secret.strip_suffix(dropped).unwrap_or(secret);
        let is_changed = stem.len() < secret.len();
        let Some(ending) = word.strip_prefix(stem) else {
            return false;
        };
        // The last letter may be doubled: "running".
        let after_double = stem
            .chars()
            .last()
            .and_then(|last| ending.strip_prefix(last));
        // Too little is left of "be" to tell it in "bed".
        let is_telling = stem.len() > 1 || dropped.len() > 1;
        is_telling
            && is_changed != dropped.is_empty()
            && endings
                .split(' ')
                .any(|known| known == ending || Some(known) == after_double)
    })
}

/// The other languages have too many endings to list, so they are told by their shape.
fn has_likely_ending(word: &str, secret: &str, alphabet: &Alphabet) -> bool {
    let (mut ending, mut dropped, mut stem) = (word, secret, 0);
    for letter in secret.chars() {
        let Some(rest) = ending.strip_prefix(letter) else {
            break;
        };
        (ending, dropped, stem) = (rest, &dropped[letter.len_utf8()..], stem + 1);
    }
    let starts_with_vowel = |text: &str| VOWELS.chars().any(|vowel| text.starts_with(vowel));
    let is_short = ending.chars().count() <= 4;
    match dropped.chars().count() {
        // These two pile ending on ending: "evlerimiz", "kornas".
        0 if matches!(alphabet.tag(), "tr" | "sv" | "az" | "fi" | "hu" | "et") => stem > 1,
        0 => {
            let is_plural = matches!(ending, "S" | "X") || (ending == "N" && stem > 2);
            is_plural || (is_short && stem > 1 && starts_with_vowel(ending))
        }
        // A last consonant softens: "ışık" and "ışığı".
        1 if alphabet.tag() == "tr" => {
            stem > 2 && matches!(ending.as_bytes(), [b'B' | b'D' | b'G', _, ..])
        }
        // "gatto" and "gatti", "cheval" and "chevaux"
        1 | 2 if stem > LONG => is_short,
        1 | 2 => stem > 2 && is_short && starts_with_vowel(dropped) && starts_with_vowel(ending),
        _ => false,
    }
}
