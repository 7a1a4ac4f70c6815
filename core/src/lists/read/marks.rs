//! The marks round a word: numbers and bullets before it, and the divider before its clue.

use super::names;
use crate::Entry;
use crate::entry::is_separator;
use crate::lists::suggest::ALPHABETS_END;

/// Word's own bullets are private characters from the Symbol and Wingdings fonts.
fn is_bullet(character: char) -> bool {
    matches!(
        character,
        '•' | '·' | '‣' | '⁃' | '∙' | '→' | '■'..='◿' | '★' | '☐'..='☒' | '✓' | '✔' | '❖' | '➢'..='➤'
            | '\u{f000}'..='\u{f0ff}'
    )
}

/// What follows the number or bullet that `text` starts with, if it has one.
///
/// "7 dwarfs" and "-ing" only have one when `is_loose`: when most lines start like that.
pub(super) fn after_marker(text: &str, is_loose: bool) -> Option<&str> {
    let text = text.trim_start();
    let rest = after_bullet(text, is_loose)
        .or_else(|| after_number(text, is_loose))
        .or_else(|| after_letter(text))?
        .trim_start();
    let unticked = ["[ ]", "[x]"]
        .iter()
        .find_map(|tick| rest.strip_prefix(tick));
    Some(unticked.map_or(rest, str::trim_start))
}

fn is_gap(rest: &str) -> bool {
    rest.chars().next().is_none_or(char::is_whitespace)
}

pub(super) fn after_bullet(text: &str, is_loose: bool) -> Option<&str> {
    let typed = text.strip_prefix(['-', '*', '–', '—', '+', '>']);
    text.strip_prefix(is_bullet)
        .or(typed.filter(|rest| is_gap(rest) || (is_loose && !rest.starts_with('*'))))
        .or_else(|| text.strip_prefix("o\t"))
}

fn after_number(text: &str, is_loose: bool) -> Option<&str> {
    let is_digit = |character: char| character.is_ascii_digit();
    let number = text.strip_prefix(['(', '[', '#']).unwrap_or(text);
    let rest = number.trim_start_matches(is_digit);
    if !(1..=5).contains(&(number.len() - rest.len())) {
        return None;
    }
    let closed = rest.trim_start_matches(['.', ')', ']', ':']);
    if closed.len() < rest.len() {
        let closed = closed.strip_prefix("- ").unwrap_or(closed);
        return Some(closed).filter(|rest| !rest.starts_with(is_digit));
    }
    let dashed = rest.trim_start().strip_prefix(['-', '–', '—']);
    dashed
        .filter(|rest| is_loose || is_gap(rest))
        .or_else(|| (rest.starts_with('\t') || (is_loose && is_gap(rest))).then_some(rest))
}

/// "a)", "(b)", "c." or "iv.".
fn after_letter(text: &str) -> Option<&str> {
    let text = text.strip_prefix('(').unwrap_or(text);
    let rest = text.trim_start_matches(|character: char| character.is_ascii_alphabetic());
    let label = &text[..text.len() - rest.len()];
    let is_roman = (2..=5).contains(&label.len())
        && label.chars().all(|character| "ivxIVX".contains(character));
    let rest = rest.strip_prefix(['.', ')']).filter(|rest| is_gap(rest))?;
    (label.len() == 1 || is_roman).then_some(rest)
}

/// Whether most lines of `text` start with a number or a bullet, counting the doubtful kinds.
pub(super) fn is_mostly_marked(text: &str) -> bool {
    let lines = || text.lines().filter(|line| !line.trim().is_empty());
    let is_marked = |line: &&str| {
        let first_cell = line.split([',', ';']).next().unwrap_or(line);
        after_marker(
            first_cell.trim_start_matches('"').trim_end_matches('"'),
            true,
        )
        .is_some()
    };
    let marked = lines().filter(is_marked).count();
    marked >= 2 && marked * 2 > lines().count()
}

/// The word and the clue in `text`, if it has both.
pub(super) fn split_at_clue(text: &str) -> Option<(&str, &str)> {
    let text = text.trim();
    split_at_grammar(text)
        .or_else(|| split_at_divider(text))
        .or_else(|| split_at_sentence(text))
}

/// "abate (v) to lessen", but not "take (something) off".
fn split_at_grammar(text: &str) -> Option<(&str, &str)> {
    let (word, clue) = text.split_at(text.find(" (")?);
    let (label, rest) = clue.strip_prefix(" (")?.split_once(") ")?;
    let is_clue = rest
        .trim_start_matches(' ')
        .starts_with(char::is_alphanumeric);
    (is_clue && names::is_grammar(label) && split_at_divider(word).is_none())
        .then_some((word, clue))
}

/// "friend. My friend is kind.", but not "Dr. Who is back."
fn split_at_sentence(text: &str) -> Option<(&str, &str)> {
    let (word, clue) = text.split_once(". ")?;
    let is_sentence = clue.trim_end_matches(['"', '”']).ends_with(['.', '!', '?'])
        && clue.split_whitespace().count() > 1;
    (is_sentence && is_wordlike(word, 3) && !word.split(' ').any(names::is_abbreviation))
        .then_some((word, clue))
}

/// `text` before and after the first dash, colon or equals sign that brings in a clue.
pub(super) fn split_at_divider(text: &str) -> Option<(&str, &str)> {
    let text = text.trim();
    let (at, divider) = text.char_indices().skip(1).find(|&(at, divider)| {
        let (before, after) = (&text[..at], &text[at + divider.len_utf8()..]);
        let is_spaced =
            || before.ends_with(char::is_whitespace) || after.starts_with(char::is_whitespace);
        match divider {
            '\t' | ':' | '=' | '—' | '→' => true,
            '-' => is_spaced() || after.starts_with('-'),
            // Word processors also put this one inside words.
            '–' => is_spaced() || after.chars().take(20).any(char::is_whitespace),
            '(' => after.ends_with(')') && before.ends_with(' ') && !after.contains('('),
            _ => false,
        }
    })?;
    let clue = &text[at + divider.len_utf8()..];
    let clue = match divider {
        '(' => clue.strip_suffix(')'),
        '-' | '=' => clue.strip_prefix(['-', '>']),
        _ => None,
    }
    .unwrap_or(clue);
    Some((&text[..at], clue))
}

/// `word` without the quotes, emphasis, blanks or punctuation round it, unless that is all it has.
pub(super) fn unwrap(word: &str) -> &str {
    let bare = without_blanks(word)
        .trim_end_matches(['.', ',', ';', ':', '!', '?', '…', ' '])
        .trim_matches(['"', '“', '”', '„', '«', '»', '*', '¿', '¡', '!', '?', ' ']);
    let bare = bare
        .strip_prefix('\'')
        .and_then(|rest| rest.strip_suffix('\''))
        .unwrap_or(bare);
    if bare.trim().is_empty() {
        word
    } else {
        bare.trim()
    }
}

/// `text` without a worksheet's lines to write on. Those of "ca_" and "The cat sat on the ___"
/// stand for something missing, and stay.
fn without_blanks(text: &str) -> &str {
    let rest = text.trim_start_matches(['_', ' ']);
    let bare = rest.trim_end_matches(['_', ' ']);
    let (before, after) = (&text[..text.len() - rest.len()], &rest[bare.len()..]);
    let is_line = |blank: &str| blank.trim().is_empty() || blank.contains("___");
    let is_apart = !before.ends_with('_') && (!after.starts_with('_') || after.len() > 5);
    if is_line(before) && is_line(after) && is_apart && bare.split_whitespace().count() <= 2 {
        bare
    } else {
        text
    }
}

/// Whether `text` could be an entry in some alphabet, and has at most `most` words.
pub(super) fn is_wordlike(text: &str, most: usize) -> bool {
    let text = unwrap(text.trim());
    let is_letter = |character: char| {
        character.is_ascii_alphabetic() || ('À'..ALPHABETS_END).contains(&character)
    };
    text.chars().all(|character| {
        is_letter(character) || is_separator(character) || character.is_whitespace()
    }) && (1..=Entry::MAX_LETTERS).contains(
        &text
            .chars()
            .filter(|&character| is_letter(character))
            .count(),
    ) && text.split_whitespace().count() <= most
}
