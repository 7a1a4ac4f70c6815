//! What makes a name, and when two look the same. Accents must be composed already.

use super::{Player, PlayerError};

/// `name` with single spaces between its words, or `None` if it has no words.
pub(super) fn tidy(name: &str) -> Result<Option<String>, PlayerError> {
    tidy_within(name, Player::MAX_NAME)
}

/// The same for a name of at most `longest` characters.
pub(crate) fn tidy_within(name: &str, longest: usize) -> Result<Option<String>, PlayerError> {
    let tidy = single_spaced(&name.replace(steers_direction, ""));
    let is_mark = |character| matches!(character, ' ' | '\u{300}'..='\u{36f}');
    if name.trim().is_empty() {
        Ok(None)
    } else if fold(&tidy).chars().all(is_mark) {
        Err(PlayerError::Invisible)
    } else if tidy.chars().count() > longest {
        Err(PlayerError::TooLong)
    } else {
        Ok(Some(tidy))
    }
}

/// The same text for names that differ only in case, spacing or what can't be seen.
pub(crate) fn fold(name: &str) -> String {
    // By way of capitals, so that ß meets SS.
    single_spaced(&name.replace(is_invisible, ""))
        .to_uppercase()
        .to_lowercase()
}

fn single_spaced(text: &str) -> String {
    // The last four are letters and signs that are drawn as a gap.
    let is_gap = |character: char| {
        character.is_whitespace()
            || character.is_control()
            || matches!(character, '\u{115f}' | '\u{2800}' | '\u{3164}' | '\u{ffa0}')
    };
    let words: Vec<&str> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
    words.join(" ")
}

/// These would turn round the sentence that the name stands in.
fn steers_direction(character: char) -> bool {
    matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Unicode's default ignorable characters. A name keeps them, since emoji and some scripts need them.
fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{ad}'
            | '\u{34f}'
            | '\u{61c}'
            | '\u{1160}'
            | '\u{17b4}'..='\u{17b5}'
            | '\u{180b}'..='\u{180f}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}'
            | '\u{fe00}'..='\u{fe0f}'
            | '\u{feff}'
            | '\u{fff0}'..='\u{fffb}'
            | '\u{1bca0}'..='\u{1bca3}'
            | '\u{1d173}'..='\u{1d17a}'
            | '\u{e0000}'..='\u{e0fff}'
    )
}
