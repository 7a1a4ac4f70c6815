//! Learn's card: the words that are due.

use hangman_core::daily::Date;
use leptos::prelude::*;

use super::slot;
use crate::browser::clock::Clock;
use crate::state::{CARDS, LESSON, LISTS};
use crate::text::t;

pub fn fill() {
    let today = Clock::watch().today;
    slot::fill("#menu-learn small", move || line(today.get()));
}

fn line(today: Date) -> Option<AnyView> {
    let cards = CARDS.read();
    cards.all().first()?;
    let due = cards.due(&LISTS.read(), today);
    Some(match due.iter().map(|(_, count)| count).sum::<usize>() {
        0 if LESSON.read().is_under_way(today) => slot::line("", t!(menu_continue), None),
        0 => slot::line("done", t!(menu_learn_done), None),
        count => slot::line("", t!(learn_to_review, count), None),
    })
}
