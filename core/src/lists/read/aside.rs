//! What stands beside a word and belongs in its clue: "run (verb)", "der Hund, -e", "apple 🍎".

use super::{marks, names};

/// The word in `text`, and what stood beside it, written as the start of a clue.
pub(super) fn split(text: &str) -> (&str, String) {
    let text = text.trim();
    let is_picture = |character: char| is_emoji(character) || character == ' ';
    let rest = text.trim_start_matches(is_picture);
    let bare = rest.trim_end_matches(is_picture);
    let (word, brackets) = split_brackets(bare);
    let (word, forms) = split_forms(word);
    if word.len() == text.len() || !marks::is_wordlike(word, usize::MAX) {
        return (text, String::new());
    }
    let (before, after) = (&text[..text.len() - rest.len()], &rest[bare.len()..]);
    (word, [before, &forms, brackets, after].join(" "))
}

/// The word in `text` alone.
pub(super) fn word(text: &str) -> &str {
    split(text).0
}

/// `text` without the brackets that it ends with.
pub(super) fn without_brackets(text: &str) -> &str {
    split_brackets(text.trim()).0
}

/// Pictures, and the joiners, selectors and tags that build one out of several.
fn is_emoji(character: char) -> bool {
    matches!(
        character,
        '\u{1f000}'..='\u{1faff}' | '\u{2300}'..='\u{23ff}' | '\u{2600}'..='\u{27bf}'
            | '\u{2b00}'..='\u{2bff}' | '\u{200d}' | '\u{fe0f}' | '\u{e0020}'..='\u{e007f}'
    )
}

/// Not those of "colo(u)r" or "ami(e)", which are part of the spelling.
fn split_brackets(text: &str) -> (&str, &str) {
    let (word, brackets) = text.split_at(text.find(['(', '[']).unwrap_or(text.len()));
    let is_apart = || word.ends_with(' ') || names::is_grammar(brackets.trim_matches(['(', ')']));
    if brackets.ends_with([')', ']']) && is_apart() {
        (word.trim_end(), brackets)
    } else {
        (text, "")
    }
}

/// "der Hund, -e", "chat, m." and "go, went, gone", but not "yes, please".
fn split_forms(text: &str) -> (&str, String) {
    let Some((word, forms)) = text.split_once(',') else {
        return (text, String::new());
    };
    let forms = forms.trim();
    let is_ending = forms.starts_with(['-', '–', '¨', '~']);
    let is_series = forms.contains(',') && forms.split(',').all(|form| marks::is_wordlike(form, 1));
    if is_ending || is_series || names::is_grammar(forms) {
        (word, format!("({forms})"))
    } else {
        (text, String::new())
    }
}
