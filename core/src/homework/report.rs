//! One wording's results as a teacher reads them: by pupil, by word, and as a spreadsheet.

use super::{Attempt, Wording, roll};
use crate::lists::csv::push_cell;
use crate::players::fold;
use crate::{Alphabet, Entry, Slip};

/// A pupil who has handed in.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct PupilRow {
    /// As the class list has it, or else as it first arrived.
    pub name: String,
    /// The first attempt first. There is at least one.
    pub attempts: Vec<Attempt>,
    /// Whether the class list has the name.
    pub is_on_roll: bool,
}

/// A word that some pupils missed at their first attempt.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct HardWord {
    /// The word.
    pub word: String,
    /// How many missed it.
    pub missed_by: usize,
    /// Its commonest wrong letters, each with how many pupils tried it.
    pub slips: Vec<(Slip, usize)>,
}

impl HardWord {
    /// The letter that was wanted where `slip` was made.
    pub fn wanted(&self, slip: Slip, alphabet: &Alphabet) -> Option<char> {
        alphabet
            .spelling(&self.word)
            .get(slip.place()? - 1)
            .copied()
    }
}

/// The words of a spreadsheet, in the teacher's language.
#[derive(Debug, Clone, Default)]
pub struct CsvLabels {
    /// The headings before the words': the name, the attempt, the rules, the score and its most.
    pub headings: [String; 5],
    /// The rules of an attempt at spelling.
    pub spelling: String,
    /// The rules of any other.
    pub guessing: String,
}

/// Everything on the results page. It is worked out, and never stored.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The words, in order.
    pub words: Vec<String>,
    /// In the order of the class list, and then by name.
    pub rows: Vec<PupilRow>,
    /// Those on the class list who have handed nothing in.
    pub missing: Vec<String>,
}

impl Report {
    /// How many words [`Self::hardest`] gives.
    pub const HARDEST: usize = 10;
    const SLIPS_SHOWN: usize = 3;

    /// The report on `wording` for this class, which may be empty.
    pub fn new(wording: Option<&Wording>, class: &[String]) -> Self {
        let row = |name: &str, is_on_roll| PupilRow {
            name: name.to_owned(),
            attempts: Vec::new(),
            is_on_roll,
        };
        let mut rows: Vec<PupilRow> = class.iter().map(|name| row(name, true)).collect();
        let mut keys: Vec<String> = class.iter().map(|name| roll::key(name)).collect();
        for attempt in wording.iter().flat_map(|wording| wording.attempts()) {
            let key = roll::key(attempt.name());
            let place = keys
                .iter()
                .position(|each| *each == key)
                .unwrap_or_else(|| {
                    rows.push(row(attempt.name(), false));
                    keys.push(key);
                    rows.len() - 1
                });
            // Links come in any order, and know their own. A code stays where it arrived.
            let attempts = &mut rows[place].attempts;
            let is_later = |here: &Attempt| attempt.began() != 0 && here.began() > attempt.began();
            let place = attempts.iter().position(is_later).unwrap_or(attempts.len());
            attempts.insert(place, attempt.clone());
        }
        rows[class.len()..].sort_by_key(|row| fold(&row.name));
        let (missing, rows): (Vec<_>, _) =
            rows.into_iter().partition(|row| row.attempts.is_empty());
        Self {
            words: wording
                .map(|each| each.words().to_vec())
                .unwrap_or_default(),
            rows,
            missing: missing.into_iter().map(|row| row.name).collect(),
        }
    }

    /// How many pupils had the word at `place` right at their first attempt.
    pub fn right_at_first(&self, place: usize) -> usize {
        let is_right = |row: &&PupilRow| row.attempts[0].marks().all()[place].is_right();
        self.rows.iter().filter(is_right).count()
    }

    /// The words that most pupils missed, the worst first.
    pub fn hardest(&self) -> Vec<HardWord> {
        let hard = |(place, word): (usize, &String)| HardWord {
            word: word.clone(),
            missed_by: self.rows.len() - self.right_at_first(place),
            slips: self.commonest_slips(place),
        };
        let mut words: Vec<HardWord> = self.words.iter().enumerate().map(hard).collect();
        words.retain(|word| word.missed_by > 0);
        words.sort_by_key(|word| usize::MAX - word.missed_by);
        words.truncate(Self::HARDEST);
        words
    }

    /// The hardest words with the clues that `entries` has for them.
    pub fn hardest_entries(&self, entries: &[Entry], alphabet: &Alphabet) -> Vec<Entry> {
        let entry = |hard: HardWord| {
            let clued = entries
                .iter()
                .find(|entry| entry.word() == hard.word)
                .cloned();
            clued.or_else(|| Entry::in_alphabet(&hard.word, "", alphabet).ok())
        };
        self.hardest().into_iter().filter_map(entry).collect()
    }

    fn commonest_slips(&self, place: usize) -> Vec<(Slip, usize)> {
        let mut counts: Vec<(Slip, usize)> = Vec::new();
        for row in &self.rows {
            let slips = row.attempts[0].marks().all()[place].slips();
            // One pupil who tries a letter twice is still one pupil.
            for (_, slip) in slips
                .iter()
                .enumerate()
                .filter(|(at, slip)| !slips[..*at].contains(slip))
            {
                match counts.iter_mut().find(|(seen, _)| seen == slip) {
                    Some((_, count)) => *count += 1,
                    None => counts.push((*slip, 1)),
                }
            }
        }
        counts.sort_by_key(|(_, count)| usize::MAX - count);
        counts.truncate(Self::SLIPS_SHOWN);
        counts
    }

    /// A row for each attempt, with 1 for a right word and 0 for a wrong one, and then an empty row
    /// for each pupil who is missing. It is UTF-8 with a byte-order mark, and no cell is a formula.
    pub fn to_csv(&self, labels: &CsvLabels) -> String {
        let mut csv = String::from('\u{feff}');
        let width = labels.headings.len() + self.words.len();
        let mut push_row = |cells: &[String]| {
            for place in 0..width {
                push_cell(&mut csv, cells.get(place).map_or("", String::as_str));
                csv.push_str(if place + 1 == width { "\r\n" } else { "," });
            }
        };
        push_row(&[&labels.headings[..], &self.words].concat());
        for row in &self.rows {
            for (number, attempt) in (1_usize..).zip(&row.attempts) {
                let rules = if attempt.is_spelling() {
                    &labels.spelling
                } else {
                    &labels.guessing
                };
                let mut cells = vec![row.name.clone(), number.to_string(), rules.clone()];
                let marks = attempt
                    .marks()
                    .all()
                    .iter()
                    .map(|mark| usize::from(mark.is_right()));
                let numbers = [attempt.marks().score(), self.words.len()]
                    .into_iter()
                    .chain(marks);
                cells.extend(numbers.map(|number| number.to_string()));
                push_row(&cells);
            }
        }
        for name in &self.missing {
            push_row(std::slice::from_ref(name));
        }
        csv
    }
}
