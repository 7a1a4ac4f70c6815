//! The one spelling of spaces, hyphens and apostrophes that a list keeps.

use crate::Alphabet;

/// Whether `character` takes no room: a soft hyphen, a zero-width space, a direction mark or a BOM.
pub(super) fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}'
            | '\u{2060}' | '\u{2066}'..='\u{2069}' | '\u{feff}'
    )
}

/// `text` on one line, with single plain spaces and nothing invisible.
pub(crate) fn line(text: &str) -> String {
    let mut tidied = String::with_capacity(text.len());
    let mut is_gap = false;
    for character in text.chars().filter(|&character| !is_invisible(character)) {
        if character.is_whitespace() || character.is_control() {
            is_gap = !tidied.is_empty();
        } else {
            if std::mem::take(&mut is_gap) {
                tidied.push(' ');
            }
            tidied.push(character);
        }
    }
    tidied
}

/// Like [`line`], with plain apostrophes and hyphens, and without the ligatures that PDFs paste.
pub(super) fn word(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '’' | '‘' | 'ʼ' | '´' | '`' | '′' | '׳' | '՚' => plain.push('\''),
            '\u{2010}'..='\u{2013}' | '−' | '־' | '֊' => plain.push('-'),
            'ﬀ'..='ﬄ' => {
                plain.push_str(["ff", "fi", "fl", "ffi", "ffl"][character as usize - 'ﬀ' as usize])
            }
            '״' => plain.push('"'),
            'װ'..='ײ' => plain.push_str(["וו", "וי", "יי"][character as usize - 'װ' as usize]),
            // Persian spells with this one.
            '\u{200c}' if plain.ends_with(|last| matches!(last, 'ء'..='ۿ')) => {
                plain.push(character)
            }
            // Joiners hold an emoji together in a clue, and the last only stretches Arabic.
            '\u{200c}' | '\u{200d}' | '\u{640}' => {}
            _ => plain.push(character),
        }
    }
    line(&plain)
}

/// What two entries share when one repeats the other. Accents count: papa is not papá.
pub(crate) fn identity(word: &str, alphabet: &Alphabet) -> String {
    word.chars()
        .map(|character| alphabet.capital(character))
        .collect()
}
