//! From a cell to a playable word, and what stood beside it: "run (verb)", "der Hund, -e",
//! "colour/color", "apple 🍎".

use super::names;
use crate::characters::{is_digit, is_letter, is_mark, is_separator, is_sign};
use crate::lists::tidy;
use crate::{Entry, Language};

/// "der/die" and "el/la" are no longer than this.
const ARTICLE: usize = 3;

/// The word in `cell`, and what stood beside it, written as the start of a clue.
pub(super) fn split(cell: &str) -> (String, String) {
    split_in_row(cell, true)
}

/// The same. In a row that has no clue, "Ready, steady, go" is a saying and not three forms of a word.
pub(super) fn split_in_row(cell: &str, has_clue: bool) -> (String, String) {
    let whole = tidy::word(cell);
    if is_plain(&whole, usize::MAX) {
        return (whole, String::new());
    }
    let text = cell.trim();
    let is_picture = |character: char| is_emoji(character) || character == ' ';
    let rest = text.trim_start_matches(is_picture);
    let bare = rest.trim_end_matches(is_picture);
    let mut beside = text[..text.len() - rest.len()].to_owned();
    let word = take_brackets(bare, &mut beside);
    let word = take_forms(&word, &mut beside, has_clue);
    let word = tidy::word(&take_variants(word, &mut beside));
    beside.extend([" ", &rest[bare.len()..]]);
    match word.contains(is_letter) {
        true => (without_decoration(&word).to_owned(), beside),
        false => (whole, String::new()),
    }
}

/// Whether `text` is at most `most` words of some alphabet, with no digit or punctuation.
pub(super) fn is_plain(text: &str, most: usize) -> bool {
    let fits = |each: char| is_letter(each) || is_mark(each) || is_separator(each);
    let letters = text.chars().filter(|&each| is_letter(each)).count();
    text.trim().chars().all(fits)
        && (1..=Entry::MAX_LETTERS).contains(&letters)
        && length(text) <= most
}

/// Whether `cell` gives a word that [`is_plain`].
pub(super) fn is_simple(cell: &str, most: usize) -> bool {
    is_plain(&split(cell).0, most)
}

/// How many words `text` has.
pub(super) fn length(text: &str) -> usize {
    text.split_whitespace().count()
}

pub(super) fn is_sentence(text: &str) -> bool {
    text.trim_end_matches(['"', '”', ' '])
        .ends_with(['.', '!', '?', '؟'])
}

/// Pictures, and the joiners, selectors and tags that build one out of several.
fn is_emoji(character: char) -> bool {
    matches!(
        character,
        '\u{1f000}'..='\u{1faff}' | '\u{2300}'..='\u{23ff}' | '\u{2600}'..='\u{27bf}'
            | '\u{2b00}'..='\u{2bff}' | '\u{200d}' | '\u{fe0f}' | '\u{e0020}'..='\u{e007f}'
    )
}

/// "(se) laver", "accident(ally)" and "knight [naɪt]".
fn take_brackets(text: &str, beside: &mut String) -> String {
    let (mut word, mut rest) = (String::new(), text);
    while let Some(start) = rest.find(['(', '['])
        && let Some(length) = rest[start..].find([')', ']'])
    {
        word.push_str(&rest[..start]);
        beside.extend([" ", &rest[start..=start + length]]);
        rest = &rest[start + length + 1..];
    }
    word + rest
}

/// "der Hund, -e", "chat, m." and "go, went, gone", but not "yes, please".
fn take_forms<'a>(text: &'a str, beside: &mut String, has_clue: bool) -> &'a str {
    let Some((word, forms)) = text.split_once(',') else {
        return text;
    };
    let forms = forms.trim();
    let is_ending = forms.starts_with(['-', '–', '¨', '~']);
    let is_series = forms.contains(',') && forms.split(',').all(|form| is_plain(form, 1));
    let are_forms =
        has_clue && ((is_series && names::starts_small(forms)) || is_form_of(word, forms));
    if is_ending || are_forms || names::is_grammar(forms) || names::is_article(forms) {
        beside.extend([" (", forms, ")"]);
        return word;
    }
    text
}

/// Whether `form` is to `word` as "die Männer" is to "der Mann".
fn is_form_of(word: &str, form: &str) -> bool {
    let stem = |text: &str| {
        let noun = text.rsplit(' ').next().unwrap_or(text).chars().take(2);
        String::from_iter(noun.map(|each| Language::English.key(each).unwrap_or(each)))
    };
    let is_noun = word
        .split_once(' ')
        .is_none_or(|(first, _)| names::is_article(first));
    is_noun && is_plain(word, 2) && is_plain(form, 2) && stem(word) == stem(form)
}

/// "mouse/mice" and "el/la estudiante", but not "AC/DC", "24/7" or "</b>".
fn take_variants(text: &str, beside: &mut String) -> String {
    let Some((word, others)) = text.split_once('/') else {
        return text.to_owned();
    };
    let is_capital = |each: char| each.is_ascii_uppercase() || !is_letter(each);
    let is_short_name = text.len() <= 6 && text.chars().all(is_capital);
    if others.starts_with(is_digit) || is_short_name || word.ends_with('<') {
        return text.to_owned();
    }
    let is_article = |word: &str| word.chars().count() <= ARTICLE;
    let (others, noun) = match others.split_once(' ') {
        Some((other, noun)) if is_article(word) && other.split('/').all(is_article) => {
            (other, noun)
        }
        _ => (others, ""),
    };
    beside.extend([" (", others.trim_matches(['/', ' ']), ")"]);
    [word, noun].join(" ")
}

/// `word` without quotes round it, lines to write on, or the comma after it. A phrase keeps its
/// other punctuation, and a single word does not.
fn without_decoration(word: &str) -> &str {
    let is_quote = |each: char| "\"“”„«»".contains(each);
    let mut bare = without_blanks(word).trim_end_matches([',', ';', ':', '،', '*', ' ']);
    if let Some(inside) = bare
        .strip_prefix(is_quote)
        .and_then(|rest| rest.strip_suffix(is_quote))
    {
        bare = inside.trim();
    }
    if length(bare) == 1 {
        let inside = bare.trim_matches(|each| is_sign(each) && !is_digit(each));
        // The last stop of "U.S.A." belongs with the others.
        bare = if inside.contains('.') { bare } else { inside };
    }
    if bare.is_empty() { word } else { bare }
}

/// `word` without the apostrophes of a quotation.
pub(super) fn unquoted(word: &str) -> &str {
    let inside = word
        .strip_prefix('\'')
        .and_then(|rest| rest.strip_suffix('\''));
    inside.map_or(word, str::trim)
}

/// `text` without a worksheet's lines to write on. Those of "ca_" and "The cat sat on the ___"
/// stand for something missing, and stay.
fn without_blanks(text: &str) -> &str {
    let rest = text.trim_start_matches(['_', ' ']);
    let bare = rest.trim_end_matches(['_', ' ']);
    let (before, after) = (&text[..text.len() - rest.len()], &rest[bare.len()..]);
    let is_line = |blank: &str| blank.trim().is_empty() || blank.contains("___");
    let is_apart = !before.ends_with('_') && (!after.starts_with('_') || after.len() > 5);
    if is_line(before) && is_line(after) && is_apart && length(bare) <= 2 {
        bare
    } else {
        text
    }
}
