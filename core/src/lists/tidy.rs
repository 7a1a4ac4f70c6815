//! The one spelling of spaces, hyphens and apostrophes that a list keeps.

use crate::Language;

/// Whether `sign` takes no room: a soft hyphen, a zero-width space, a direction mark or a BOM.
pub(super) fn is_invisible(sign: char) -> bool {
    matches!(
        sign,
        '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}'
            | '\u{2060}' | '\u{2066}'..='\u{2069}' | '\u{feff}'
    )
}

/// `text` on one line, with single plain spaces and nothing invisible.
pub(super) fn line(text: &str) -> String {
    let mut tidied = String::with_capacity(text.len());
    let mut is_gap = false;
    for sign in text.chars().filter(|&sign| !is_invisible(sign)) {
        if sign.is_whitespace() || sign.is_control() {
            is_gap = !tidied.is_empty();
        } else {
            if std::mem::take(&mut is_gap) {
                tidied.push(' ');
            }
            tidied.push(sign);
        }
    }
    tidied
}

/// Like [`line`], with plain apostrophes and hyphens, and without the ligatures that PDFs paste.
pub(super) fn word(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for sign in text.chars() {
        match sign {
            '’' | '‘' | 'ʼ' | '´' | '`' | '′' => plain.push('\''),
            '\u{2010}'..='\u{2013}' | '−' => plain.push('-'),
            'ﬀ'..='ﬄ' => {
                plain.push_str(["ff", "fi", "fl", "ffi", "ffl"][sign as usize - 'ﬀ' as usize])
            }
            // Joiners hold an emoji together in a clue, but mean nothing in a word.
            '\u{200c}' | '\u{200d}' => {}
            _ => plain.push(sign),
        }
    }
    line(&plain)
}

/// What two entries share when one repeats the other. Accents count: papa is not papá.
pub(super) fn identity(word: &str, language: Language) -> String {
    word.chars().map(|sign| language.capital(sign)).collect()
}
