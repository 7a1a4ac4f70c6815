//! What a word may hold besides its letters.

/// Whether `character` stands between the words of a phrase, or the parts of a word.
pub(crate) fn is_separator(character: char) -> bool {
    matches!(character, ' ' | '-' | '\'' | '’')
}

pub(crate) fn is_digit(character: char) -> bool {
    matches!(character, '0'..='9' | '٠'..='٩' | '۰'..='۹')
}

/// Whether `character` is a digit or punctuation, as titles and sayings have. `_` would look like a blank.
pub(crate) fn is_sign(character: char) -> bool {
    is_digit(character) || ".,:;!?&\"()/+%#*$€£…—·¿¡«»“”„،؛؟՝՞։".contains(character)
}

/// Whether `character` shows from the start.
pub(crate) fn is_shown(character: char) -> bool {
    is_separator(character) || is_sign(character)
}

/// Whether `character` only colours the letter before it, and so has no tile: a vowel mark of Hebrew
/// or Arabic, a stress, or the sign that keeps two Persian letters from joining.
pub(crate) fn is_mark(character: char) -> bool {
    matches!(
        character,
        '\u{300}' | '\u{301}' | '\u{591}'..='\u{5bd}' | '\u{5bf}' | '\u{5c1}' | '\u{5c2}' | '\u{5c7}'
            | '\u{64b}'..='\u{65f}' | '\u{670}' | '\u{200c}'
    )
}

/// Whether `character` is punctuation, a symbol or an emoji, rather than some alphabet's letter.
pub(crate) fn is_symbol(character: char) -> bool {
    match character {
        ..'À' => !character.is_ascii_alphabetic(),
        '\u{2000}'..='\u{2bff}' | '\u{fe0f}' | '\u{1f000}'..='\u{1ffff}' => true,
        _ => false,
    }
}

/// Whether `character` can be a letter of some script.
pub(crate) fn is_letter(character: char) -> bool {
    !(is_symbol(character) || is_shown(character) || is_mark(character))
}
