//! Homework, from a pupil's run to the teacher's report.

#[path = "../common/helpers.rs"]
mod common;

mod codes;
mod formats;
mod heaps;
mod reports;

use hangman_core::SeededRandom;
use hangman_core::homework::{Fate, HandIn, Markbooks, Pupil, Receipt, Report, as_set};
use hangman_core::lists::{List, Lists, Run};

const WEEK: u32 = 7;

fn words(name: &str, words: &str) -> List {
    let entries: Vec<(&str, &str)> = words.split(' ').map(|word| (word, "")).collect();
    let list = common::lists::list(&entries);
    list.with_entries(name, list.entries()).unwrap()
}

fn week() -> List {
    words("Week 4", "because friend island calendar separate")
}

/// A pupil who begins at `time`, and tries Q first in each word that `is_missed`, by its place.
fn hand_in_at(list: &List, name: &str, time: u32, is_missed: &dyn Fn(usize) -> bool) -> HandIn {
    let (list, random) = (as_set(list, false), &mut SeededRandom::new(3));
    let mut run = Run::for_pupil(Pupil::new(name, time).unwrap(), &list, random);
    while let Some(entry) = run.game().map(|game| game.entry().clone()) {
        let place = list
            .entries()
            .iter()
            .position(|each| *each == entry)
            .unwrap();
        run.play(|game| {
            if is_missed(place) {
                let first = game.alphabet().capital(
                    entry
                        .word()
                        .chars()
                        .find(|&each| game.alphabet().key(each).is_some())
                        .unwrap(),
                );
                let keys = ['Q']
                    .into_iter()
                    .chain(game.keys().chars().collect::<Vec<_>>());
                let wrong = keys
                    .filter(|&key| key != first)
                    .find(|&key| game.alphabet().key(key).is_some());
                game.guess_letter(wrong.unwrap());
            }
            for letter in entry.word().chars() {
                game.guess_letter(letter);
            }
        });
        run.advance(&list, random);
    }
    HandIn::of(&run, &list).unwrap()
}

fn hand_in(list: &List, name: &str, missed: &[usize]) -> HandIn {
    hand_in_at(list, name, 1_000, &|place| missed.contains(&place))
}

fn address(result: &HandIn) -> String {
    format!(
        "https://school.example/hangman/#/result/{}",
        result.to_link().unwrap()
    )
}

/// A teacher's device, with one list under the id [`WEEK`].
struct Teacher {
    lists: Lists,
    books: Markbooks,
}

impl Teacher {
    fn with(list: &List) -> Self {
        let (mut lists, mut books) = (Lists::default(), Markbooks::default());
        lists.set(WEEK, list.clone());
        books.open(WEEK).note_set(list);
        Self { lists, books }
    }

    fn paste(&mut self, text: &str) -> Vec<Receipt> {
        self.books.take_heap(text, &self.lists, WEEK).unwrap()
    }

    fn fates(&mut self, text: &str) -> Vec<Fate> {
        self.paste(text)
            .iter()
            .map(|receipt| receipt.fate)
            .collect()
    }

    fn report(&self) -> Report {
        let wordings = self.books.get(WEEK).unwrap().wordings();
        let now = wordings
            .iter()
            .find(|each| each.is_of(self.lists.get(WEEK).unwrap()));
        Report::new(now, self.books.roll(WEEK))
    }

    /// Each row's name and its attempts' marks.
    fn rows(&self) -> Vec<String> {
        let rows = self.report().rows.into_iter();
        rows.map(|row| {
            let marks: Vec<String> = row
                .attempts
                .iter()
                .map(|each| each.marks().to_string())
                .collect();
            format!("{}: {}", row.name, marks.join(" | "))
        })
        .collect()
    }
}
