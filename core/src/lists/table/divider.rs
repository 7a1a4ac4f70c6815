//! The ways that people bring in a clue when they type.

use super::{names, word};
use crate::characters::is_digit;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Divider {
    Tab,
    /// Or an arrow, or an equals sign.
    Dash,
    Colon,
    /// "abate (v) to lessen"
    Grammar,
    /// "friend. My friend is kind."
    FullStop,
    /// "bee (it hums)"
    Brackets,
}

impl Divider {
    const ALL: [Self; 6] = [
        Self::Tab,
        Self::Dash,
        Self::Colon,
        Self::Grammar,
        Self::FullStop,
        Self::Brackets,
    ];

    /// The first divider in `text`, with what stands before and after it.
    pub fn first(text: &str) -> Option<(Self, [&str; 2])> {
        let found = |divider: Self| Some((divider, divider.cut(text)?));
        let cuts = Self::ALL.into_iter().filter_map(found);
        cuts.min_by_key(|(divider, [word, _])| (*divider == Self::Brackets, word.len()))
    }

    /// The divider that the most `texts` have. Of equals, the one that comes first more often.
    pub fn usual(texts: &[&str]) -> Self {
        let firsts: Vec<Self> = texts
            .iter()
            .filter_map(|text| Some(Self::first(text)?.0))
            .collect();
        let rank = |divider: &Self| {
            let cut = texts.iter().filter(|text| divider.cut(text).is_some());
            (
                cut.count(),
                firsts.iter().filter(|first| *first == divider).count(),
            )
        };
        Self::ALL.into_iter().max_by_key(rank).unwrap_or(Self::Dash)
    }

    /// Whether a phrase hardly ever has it.
    pub fn is_telling(self) -> bool {
        matches!(self, Self::Tab | Self::Dash | Self::Grammar)
    }

    /// The word and the clue in `text`, if this stands between them.
    pub fn cut(self, text: &str) -> Option<[&str; 2]> {
        let text = text.trim();
        let (word, clue) = match self {
            Self::Tab => text.split_once('\t')?,
            Self::Dash => outside_brackets(text, after_dash)?,
            Self::Colon => outside_brackets(text, after_colon)?,
            Self::Grammar => {
                let (word, clue) = text.split_at(text.find(" (")?);
                let (label, rest) = clue[2..].split_once(") ")?;
                let is_clue = rest.trim_start().starts_with(crate::characters::is_letter);
                (is_clue && names::is_grammar(label)).then_some((word, clue))?
            }
            Self::FullStop => {
                let (word, clue) = text.split_once(". ")?;
                let is_sentence = word::is_sentence(clue) && clue.contains(' ');
                let is_word =
                    word::is_plain(word, 3) && !word.split(' ').any(names::is_abbreviation);
                (is_sentence && is_word).then_some((word, clue))?
            }
            Self::Brackets => {
                let (word, clue) = text.strip_suffix(')')?.split_once(" (")?;
                (!clue.contains(['(', ')'])).then_some((word, clue))?
            }
        };
        Some([word, clue])
    }
}

/// `text` before the first place where `after` finds a divider, and what follows that.
fn outside_brackets<'a>(
    text: &'a str,
    after: fn(&str, &'a str) -> Option<&'a str>,
) -> Option<(&'a str, &'a str)> {
    let mut is_inside = false;
    text.char_indices().find_map(|(at, character)| {
        is_inside = (is_inside || character == '(') && character != ')';
        let can_divide = matches!(character, '-' | '–' | '—' | '=' | '→' | ':');
        let (before, rest) =
            Some(text.split_at(at)).filter(|_| can_divide && at > 0 && !is_inside)?;
        Some((before, after(before, rest)?))
    })
}

fn after_dash<'a>(before: &str, rest: &'a str) -> Option<&'a str> {
    let dash = rest.chars().next()?;
    let after = &rest[dash.len_utf8()..];
    let is_spaced = before.ends_with(' ') || after.starts_with(' ');
    let is_dash = match dash {
        // The ending of "der Hund, -e".
        '-' if before.trim_end().ends_with([',', '¨']) => false,
        '-' => is_spaced || after.starts_with(['-', '>']),
        // Word processors also put this one inside words.
        '–' => is_spaced || after.chars().take(20).any(char::is_whitespace),
        _ => dash != ':',
    };
    is_dash.then(|| after.strip_prefix(['-', '>']).unwrap_or(after))
}

/// Not that of 10:30.
fn after_colon<'a>(before: &str, rest: &'a str) -> Option<&'a str> {
    let after = rest.strip_prefix(':')?;
    (!(before.ends_with(is_digit) && after.starts_with(is_digit))).then_some(after)
}
