//! The daily schedule, which every release must agree on.

#[path = "common/helpers.rs"]
mod common;

use std::collections::HashSet;

use hangman_core::daily::{Date, Day, Schedule};
use hangman_core::{Level, Rules, SeededRandom};

const DAYS: usize = 770;

fn schedule() -> Schedule {
    Schedule::parse(&common::asset("data/daily.tsv")).unwrap()
}

fn days() -> impl Iterator<Item = Day> {
    let months = (0..).map_while(|months| Date::FIRST_DAILY.month_start(months));
    months.flat_map(Date::whole_month).filter_map(Day::on)
}

/// Players on different releases compare results, so a day's word may never change.
#[test]
fn the_schedule_is_frozen() {
    let text = common::asset("data/daily.tsv").replace('\r', "");
    assert_eq!(crc32fast::hash(text.as_bytes()), 0x729d_580b);
}

#[test]
fn no_word_repeats_for_two_years_and_then_it_carries_on() {
    let schedule = schedule();
    let words: Vec<&str> = days()
        .take(2 * DAYS)
        .map(|day| schedule.entry(day).word())
        .collect();
    assert_eq!(words[..3], ["sandal", "hockey", "lampshade"]);
    assert_eq!(words[..DAYS].iter().collect::<HashSet<_>>().len(), DAYS);
    assert_eq!(words[..DAYS], words[DAYS..]);
}

#[test]
fn every_day_is_a_fair_standard_game_with_a_clue() {
    let (schedule, random) = (schedule(), &mut SeededRandom::new(1));
    let mut hard = 0;
    for day in days().take(DAYS) {
        let game = schedule.game(day, random).unwrap();
        assert_eq!(game.rules(), Rules::default());
        assert!(game.entry().word().len() >= 5 && game.entry().clue().is_some());
        hard += usize::from(game.entry().level() == Some(Level::Hard));
    }
    assert_eq!(hard, DAYS / 7);
}

#[test]
fn a_file_with_no_words_is_refused() {
    assert!(Schedule::parse("word\tcategory\tlevel\tclue\n").is_err());
    assert!(Schedule::parse("<!doctype html>").is_err());
}
