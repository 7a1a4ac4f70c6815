//! The number or bullet that a line starts with.

use crate::characters::is_digit;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Marker {
    Bullet,
    /// Or a letter that counts as one does.
    Number,
}

/// Word's own bullets are private characters from the Symbol and Wingdings fonts.
fn is_bullet(character: char) -> bool {
    matches!(
        character,
        '•' | '·' | '‣' | '⁃' | '∙' | '→' | '■'..='◿' | '★' | '☐'..='☒' | '✓' | '✔' | '❖' | '➢'..='➤'
            | '\u{f000}'..='\u{f0ff}'
    )
}

/// The marker that `text` starts with, and what follows it.
///
/// "7 dwarfs", "2001: Odyssey", "E. coli" and "-ing" have one only in a list that `is_listed`.
pub(super) fn split(text: &str, is_listed: bool) -> Option<(Marker, &str)> {
    let text = text.trim_start();
    let counted = || after_number(text, is_listed).or(after_letter(text, is_listed));
    let (marker, rest) = match after_bullet(text, is_listed) {
        Some(rest) => (Marker::Bullet, rest.trim_start()),
        None => (Marker::Number, counted()?.trim_start()),
    };
    let mut ticks = ["[ ]", "[x]", "[X]"].into_iter();
    let unticked = ticks.find_map(|tick| rest.strip_prefix(tick));
    Some((marker, unticked.map_or(rest, str::trim_start)))
}

/// Whether many of `lines` start with what may be a marker, and any numbers among those count up.
pub(super) fn is_listed(lines: &[&str]) -> bool {
    let is_marked = |line: &&&str| split(line.trim_start_matches('"'), true).is_some();
    let marked: Vec<Option<u32>> = lines
        .iter()
        .filter(is_marked)
        .map(|line| number(line))
        .collect();
    let is_in_step = |pair: &[Option<u32>]| match *pair {
        [Some(one), Some(next)] => next == one || next == one + 1,
        [None, None] => true,
        _ => false,
    };
    marked.len() * 3 > lines.len() && marked.windows(2).any(is_in_step)
}

/// The number that `text` starts with.
pub(super) fn number(text: &str) -> Option<u32> {
    let text = text.trim_start_matches([' ', '\t', '"', '(', '[', '#']);
    let digits = text.split(|each: char| !each.is_ascii_digit()).next()?;
    digits.parse::<u16>().ok().map(u32::from)
}

/// "12." or "3)".
pub(super) fn is_item_number(part: &str) -> bool {
    part.strip_suffix(['.', ')'])
        .is_some_and(|number| number.parse::<u16>().is_ok())
}

fn is_gap(rest: &str) -> bool {
    rest.chars().next().is_none_or(char::is_whitespace)
}

fn after_bullet(text: &str, is_listed: bool) -> Option<&str> {
    let typed = text.strip_prefix(['-', '*', '–', '—', '+', '>']);
    let is_emphasis = || text.starts_with('*') && text[1..].contains('*');
    text.strip_prefix(is_bullet)
        .or(typed.filter(|rest| is_gap(rest) || (is_listed && !is_emphasis())))
        .or_else(|| text.strip_prefix("o\t"))
}

fn after_number(text: &str, is_listed: bool) -> Option<&str> {
    let number = text.strip_prefix(['(', '[', '#']).unwrap_or(text);
    let rest = number.trim_start_matches(is_digit);
    if !(1..=5).contains(&(number.len() - rest.len())) {
        return None;
    }
    let closed = rest
        .trim_start_matches(|each| matches!(each, '.' | ')' | ']') || (is_listed && each == ':'));
    if closed.len() < rest.len() {
        let closed = closed.strip_prefix("- ").unwrap_or(closed);
        return Some(closed).filter(|rest| !rest.starts_with(is_digit));
    }
    let dashed = rest.trim_start().strip_prefix(['-', '–', '—']);
    dashed
        .filter(|rest| is_listed || is_gap(rest))
        .or_else(|| (rest.starts_with('\t') || (is_listed && is_gap(rest))).then_some(rest))
}

/// "a)", "(b)", "c." or "iv.".
fn after_letter(text: &str, is_listed: bool) -> Option<&str> {
    let text = text.strip_prefix('(').unwrap_or(text);
    let rest = text.trim_start_matches(|character: char| character.is_ascii_alphabetic());
    let label = &text[..text.len() - rest.len()];
    let is_roman = (2..=5).contains(&label.len())
        && label.chars().all(|character| "ivxIVX".contains(character));
    let rest = rest.strip_prefix(['.', ')']).filter(|rest| is_gap(rest))?;
    (is_listed && (label.len() == 1 || is_roman)).then_some(rest)
}
