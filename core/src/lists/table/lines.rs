//! From text to lines, each with what its own marks say about it.

use super::marker::{self, Marker};
use super::{Doubt, MAX_ROWS, SAMPLE, markup, most, names};
use crate::characters::{is_digit, is_letter};
use crate::lists::ListError;

/// A longer line that ends with its second colon is a word and its clue.
const LONGEST_LABEL: usize = 50;

/// What a line is taken for.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Role {
    #[default]
    Entry,
    Doubtful(Doubt),
    Header,
    Heading,
    Note,
    /// The rest of the line before.
    Wrapped,
}

/// A row in the making.
#[derive(Debug, Clone, Default)]
pub(super) struct Line {
    /// Where it starts, from 1.
    pub number: usize,
    /// Without its marker or its Markdown.
    pub text: String,
    pub cells: Vec<String>,
    pub role: Role,
    pub marker: Option<Marker>,
    /// The marker as it was written.
    pub lead: String,
    pub indent: usize,
    /// Whether it is the first, or an empty line comes before it.
    pub starts_group: bool,
    /// Whether it has the separator that is in use.
    pub is_cut: bool,
}

impl Line {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }

    /// The cells with something in them.
    pub fn filled(&self) -> impl Iterator<Item = &str> {
        let cells = self.cells.iter().map(|cell| cell.trim());
        cells.filter(|cell| !cell.is_empty())
    }

    pub fn is_entry(&self) -> bool {
        matches!(self.role, Role::Entry | Role::Doubtful(_))
    }
}

/// Gives the cells of the record that some text starts with, and its length. It may be many lines.
pub(super) type ReadRecord<'a> = &'a mut dyn FnMut(&str) -> (Vec<String>, usize);

/// The lines of `text` that have anything on them.
pub(super) fn read(text: &str, read_record: ReadRecord) -> Result<Vec<Line>, ListError> {
    let sample = sample(text);
    let is_listed = marker::is_listed(&sample);
    let is_quotation = most(&sample, |line| line.starts_with('>'));
    let front_matter = front_matter(text);

    let mut lines: Vec<Line> = Vec::new();
    let (mut rest, mut number, mut starts_group) = (text, 1, true);
    while !rest.is_empty() {
        let (cells, length) = read_record(rest);
        let source = &rest[..length];
        if is_blank(source) {
            if !starts_group {
                underline(&mut lines, source);
            }
            starts_group = true;
        } else if lines.len() == MAX_ROWS {
            return Err(ListError::TooMany);
        } else {
            let is_aside = number < front_matter || (source.starts_with("> ") && !is_quotation);
            let mut line = Line {
                number,
                starts_group: std::mem::take(&mut starts_group),
                ..described(source, cells, is_listed)
            };
            line.role = if is_aside { Role::Note } else { line.role };
            lines.push(line);
        }
        number += 1 + source.matches('\n').count();
        rest = rest.get(length + 1..).unwrap_or_default();
    }
    Ok(lines)
}

/// The first lines that have anything on them.
pub(super) fn sample(text: &str) -> Vec<&str> {
    let lines = text.lines().filter(|line| !is_blank(line));
    lines.take(SAMPLE).collect()
}

/// An empty row, a rule, or the edge of a block of code.
fn is_blank(source: &str) -> bool {
    let is_fence = source.starts_with("```") && !source.trim().contains(' ');
    is_fence
        || source
            .chars()
            .all(|each| " \t,;|\"-–—=_*:+#".contains(each))
}

/// Markdown underlines a table's header with `|---|`, and a heading with `===` or `---`.
fn underline(lines: &mut [Line], rule: &str) {
    let [earlier @ .., above] = lines else { return };
    let is_first_row = above.starts_group || earlier.last().is_none_or(|line| !line.is_cut);
    let is_plain_rule = (rule.starts_with("===") || rule.starts_with("---")) && above.starts_group;
    let is_table_rule = rule.contains('|') && rule.contains('-') && is_first_row;
    if above.is_entry() && above.marker.is_none() && (is_plain_rule || is_table_rule) {
        let is_title = above.filled().count() == 1 && !rule.contains('|');
        above.role = if is_title {
            Role::Heading
        } else {
            Role::Header
        };
    }
}

/// The line that closes Markdown's front matter, or 0.
fn front_matter(text: &str) -> usize {
    let mut lines = text.lines().map(str::trim_end);
    let is_setting = |line: &&str| line.contains(':') || line.starts_with(' ');
    let settings = lines.clone().skip(1).take_while(is_setting).count();
    let is_fenced = lines.next() == Some("---") && lines.nth(settings) == Some("---");
    if is_fenced { settings + 2 } else { 0 }
}

fn described(source: &str, mut cells: Vec<String>, is_listed: bool) -> Line {
    let mut filled = cells.iter().filter(|cell| !cell.trim().is_empty());
    let (whole, is_alone) = match (filled.next(), filled.next()) {
        (Some(only), None) => (only.trim_matches(' '), true),
        (first, _) => (source.trim_matches(' '), first.is_none()),
    };
    let marked = marker::split(whole, is_listed).filter(|(_, rest)| !rest.is_empty());
    let is_hashed =
        whole.starts_with("# ") || whole.starts_with("##") || (is_alone && whole.starts_with('#'));
    let is_bold =
        whole.starts_with("**") && whole.ends_with(":**") && whole.matches("**").count() == 2;
    let text = marked.map_or(whole, |(_, rest)| rest);
    let is_label = is_alone
        && text.trim_end().ends_with(':')
        && (text.matches(':').count() == 1 || text.len() < LONGEST_LABEL);
    let role = match text.trim() {
        _ if marked.is_some() => Role::Entry,
        text if names::is_form(text) || text.starts_with("<!--") => Role::Note,
        text if text.starts_with("http") && text.contains("://") && is_alone => Role::Note,
        _ if is_hashed || is_bold || is_label => Role::Heading,
        _ => Role::Entry,
    };
    let text = match role {
        Role::Heading => text.trim_matches(['#', '*', ':', ' ', '\t']),
        _ => text,
    };
    let text = markup::from_markdown(&markup::with_tab_after_bold(text));
    let marker = marked.map(|(marker, _)| marker);
    let lead = marked
        .map_or("", |(_, rest)| &whole[..whole.len() - rest.len()])
        .to_owned();
    if cells.len() <= 1 {
        cells = vec![text.clone()];
    } else if let Some((_, rest)) = marker::split(&cells[0], is_listed)
        && rest.contains(|each| is_letter(each) || is_digit(each))
    {
        cells[0] = rest.to_owned();
    }
    Line {
        indent: source.len() - source.trim_start().len(),
        is_cut: cells.len() > 1,
        text,
        cells,
        role,
        marker,
        lead,
        ..Line::default()
    }
}
