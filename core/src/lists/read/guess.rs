//! Working out how a list is laid out.

use super::pairs::Pair;
use super::rows::{self, Row};
use super::{Split, aside, marks, next_line, top};
use crate::Entry;

const TABLES: [Split; 4] = [Split::Tabs, Split::Semicolons, Split::Commas, Split::Bars];
/// The layout shows in the first lines; reading them all several times would only be slower.
const SAMPLE_LINES: usize = 200;

/// `text` with Excel's `sep=;` line emptied, and the split that the line names.
pub(super) fn declared(text: &str) -> (&str, Option<Split>) {
    let find = |split: Split| {
        let rest = text
            .strip_prefix("sep=")?
            .strip_prefix(split.delimiter()?)?;
        rest.starts_with('\n').then_some((rest, Some(split)))
    };
    TABLES.into_iter().find_map(find).unwrap_or((text, None))
}

/// The likeliest way to split `text`.
pub(super) fn split(text: &str) -> Split {
    let text = text.trim_start_matches('\n');
    let sample = text
        .match_indices('\n')
        .nth(SAMPLE_LINES)
        .map_or(text, |(end, _)| &text[..end]);
    let has_header = |split: &Split| top::find_header(&rows::split(sample, *split)).is_some();
    if let Some(table) = TABLES.into_iter().find(has_header) {
        return table;
    }
    if next_line::is_likely(&rows::split(sample, Split::NextLine)) {
        return Split::NextLine;
    }

    let is_loose = marks::is_mostly_marked(sample);
    let lines: Vec<&str> = sample
        .lines()
        .map(|line| marks::after_marker(line, is_loose).unwrap_or(line).trim())
        .filter(|line| !line.is_empty() && !line.ends_with(':') && !line.starts_with('#'))
        .collect();
    let votes: Vec<Split> = lines.iter().filter_map(|line| vote(line)).collect();
    let count = |split: Split| votes.iter().filter(|&&vote| vote == split).count();
    // The last of equals wins, and `Lines` copes best with a mixture.
    let winner = Split::ALL
        .iter()
        .copied()
        .rev()
        .max_by_key(|&split| count(split));
    match (winner.unwrap_or(Split::Lines), &lines[..]) {
        (Split::Lines, [line]) if is_labelled_series(line) => Split::Words,
        (Split::Lines | Split::Aligned, [line]) if is_run_of_words(line) => Split::Spaces,
        (Split::Aligned, _) if lines.len() < 2 || count(Split::Aligned) * 4 < lines.len() * 3 => {
            Split::Lines
        }
        (table, _)
            if table.delimiter().is_some() && is_all_words(&rows::split(sample, table), table) =>
        {
            Split::Words
        }
        (split, _) => split,
    }
}

/// The split that a tab in `line` stands for, or else its first separator. Later ones may be part
/// of the clue.
fn vote(line: &str) -> Option<Split> {
    let after_quote = line.strip_prefix('"').and_then(|rest| rest.split_once('"'));
    let rest = after_quote.map_or(line, |(_, rest)| rest);
    let clue = marks::split_at_clue(rest).filter(|(word, _)| !rest[word.len()..].starts_with('\t'));
    let before_clue = clue.map_or(rest, |(word, _)| word);
    let word = clue.map_or(rest, |_| aside::without_brackets(before_clue));
    let first = word.chars().find(|character| ",;|".contains(*character));
    if before_clue.split_whitespace().any(rows::is_item_number) {
        Some(Split::Words)
    } else if rest.contains('\t') {
        Some(Split::Tabs)
    } else if first.is_some() {
        TABLES.into_iter().find(|table| table.delimiter() == first)
    } else if clue.is_some() {
        Some(Split::Lines)
    } else if rest.contains(['•', '·']) {
        Some(Split::Words)
    } else {
        rest.contains("  ").then_some(Split::Aligned)
    }
}

/// "Animals: cat, dog, hen".
fn is_labelled_series(line: &str) -> bool {
    line.split_once(':').is_some_and(|(_, series)| {
        series.matches(',').count() >= 2
            && series.split(',').all(|word| marks::is_wordlike(word, 2))
    })
}

/// Plain words with only spaces between them, too many to be one phrase.
fn is_run_of_words(line: &str) -> bool {
    line.chars().filter(|&character| character != ' ').count() > Entry::MAX_LETTERS
        && line.split_whitespace().count() > 3
        && line
            .split_whitespace()
            .all(|word| marks::is_wordlike(word, 1))
}

/// Whether the cells are all words, rather than words and their clues.
fn is_all_words(rows: &[Row], table: Split) -> bool {
    let is_text = |cell: &&str| marks::after_marker(cell, true) != Some("");
    let wide: Vec<Vec<&str>> = rows
        .iter()
        .map(|row| row.filled().filter(is_text).collect::<Vec<_>>())
        .filter(|cells| cells.len() > 1)
        .collect();
    let later = || wide.iter().flat_map(|cells| &cells[1..]);
    // Cells from a spreadsheet are far more often a table than a grid of phrases.
    let most = if table == Split::Tabs && wide.len() > 1 {
        1
    } else {
        2
    };
    let is_short = |cell: &&&str| marks::is_wordlike(cell, most);
    let short = later().filter(is_short).count();
    match &wide[..] {
        [] => false,
        [only] if only.len() > 2 => short >= 3 || short * 2 >= later().count(),
        [_] => table != Split::Tabs && rows.len() == 1 && short == 1,
        _ => {
            let long_rows = wide.iter().filter(|cells| cells.len() > 2).count();
            long_rows * 2 >= wide.len() && short * 5 >= later().count() * 4
        }
    }
}

/// Whether the rows run "a long question, answer".
pub(super) fn is_clue_first(pairs: &[Pair]) -> bool {
    let is_reversed = |pair: &&Pair| {
        let word = aside::word(&pair.word);
        let is_question = word.ends_with(['?', '_']) && !pair.clue.trim().ends_with('?');
        word.contains(' ')
            && (is_question || !marks::is_wordlike(word, 4))
            && marks::is_wordlike(&pair.clue, 2)
    };
    let reversed = pairs.iter().filter(is_reversed).count();
    reversed >= 2 && reversed * 3 >= pairs.len() * 2
}
