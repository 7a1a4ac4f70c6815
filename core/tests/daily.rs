//! Dates, days, daily streaks and what is shared.

#[path = "common/helpers.rs"]
mod common;

use hangman_core::daily::{DailyGames, Date, Day, DayError, DayResult, Mark, marks};
use hangman_core::{Entry, Game, Language, Record, Rules, SeededRandom};
use proptest::prelude::*;

fn date(text: &str) -> Date {
    Date::parse(text).unwrap()
}

fn december(day: u32) -> Date {
    Date::new(2026, 12, day).unwrap()
}

fn day(number: u32) -> Day {
    serde_json::from_value(number.into()).unwrap()
}

fn game(seed: u32, guesses: &str) -> Game {
    let entry = Entry::new("otter", "It swims", Language::English).unwrap();
    let random = &mut SeededRandom::new(seed.into());
    let mut game = Game::new(entry, Language::English, Rules::default(), random).unwrap();
    for letter in guesses.chars() {
        game.guess_letter(letter);
    }
    game
}

const WIN: &str = "oter";
const LOSS: &str = "abcdfg";

/// A record of games on days of December 2026, each as (day, the day it ended, guesses).
fn record(games: &[(u32, u32, &str)]) -> Record {
    let mut record = Record::default();
    for &(number, ended, guesses) in games {
        assert!(record.add_daily(day(number), &game(number, guesses), december(ended)));
    }
    record
}

#[test]
fn days_are_numbered_by_the_calendar() {
    let number = |text| Day::on(date(text)).map(Day::number);
    assert_eq!(number("2026-11-30"), None);
    assert_eq!(number("2026-12-01"), Some(1));
    assert_eq!(number("2027-01-01"), Some(32));
    assert_eq!(number("2028-03-01"), Some(457));
    assert_eq!(number("2028-11-30"), Some(731));
    assert_eq!(number("9999-12-31"), Some(2_912_109));
}

#[test]
fn every_date_for_four_centuries_is_one_day_after_the_last() {
    let months = (0..400 * 12).map(|months| Date::FIRST_DAILY.month_start(months).unwrap());
    let mut count = 0;
    for date in months.flat_map(Date::whole_month) {
        count += 1;
        assert_eq!(Day::on(date).map(Day::number), Some(count));
        // Day 1 is a Tuesday.
        assert_eq!(date.weekday(), count % 7);
    }
    assert_eq!(count, 146_097);
}

#[test]
fn only_real_dates_in_full_are_read() {
    for text in [
        "",
        "2026",
        "2026-12-1",
        "2026-13-01",
        "2026-12-00",
        "2027-02-29",
        "2100-02-29",
        "0000-01-01",
        "2026-+1-01",
        "2026-12-01-",
        "2026-12-01T00",
        "2026-12-é",
        "-2026-12-01",
    ] {
        assert_eq!(Date::parse(text), None, "{text}");
    }
    assert_eq!(date("2028-02-29").to_string(), "2028-02-29");
}

#[test]
fn months_stop_at_the_ends_of_the_calendar() {
    assert_eq!(date("2027-01-31").month_start(-1), Some(december(1)));
    assert_eq!(date("0001-01-01").month_start(-1), None);
    assert_eq!(date("9999-12-31").month_start(1), None);
}

#[test]
fn only_days_from_the_first_to_today_are_open() {
    let today = december(5);
    assert_eq!(Day::open(december(5), today), Ok(day(5)));
    assert_eq!(Day::open(december(1), today), Ok(day(1)));
    assert_eq!(Day::open(december(6), today), Err(DayError::Future));
    assert_eq!(
        Day::open(date("2026-11-30"), today),
        Err(DayError::BeforeFirst)
    );
    assert_eq!(
        Day::open(december(1), date("1970-01-01")),
        Err(DayError::Future)
    );
}

#[test]
fn a_day_has_one_attempt() {
    let mut record = record(&[(1, 1, LOSS)]);
    let before = record.clone();
    assert!(!record.add_daily(day(1), &game(7, WIN), december(1)));
    assert!(!record.add_daily(day(2), &game(8, "o"), december(2)));
    assert_eq!(record, before);
    assert_eq!(record.games(), 1);
}

#[test]
fn the_streak_waits_for_today_and_ends_with_a_missed_day() {
    let record = record(&[(1, 1, WIN), (2, 2, WIN)]);
    assert_eq!(
        [2, 3, 4].map(|today| record.daily_streak(december(today))),
        [2, 2, 0]
    );
    assert_eq!(record.daily_streak(date("2020-01-01")), 0);
    assert_eq!(record.best_daily_streak(), 2);
}

#[test]
fn a_loss_ends_the_streak_at_once() {
    let record = record(&[(1, 1, WIN), (2, 2, LOSS), (3, 3, LOSS)]);
    assert_eq!(record.daily_streak(december(2)), 0);
    assert_eq!(record.best_daily_streak(), 1);
}

#[test]
fn a_day_played_late_does_not_mend_the_streak() {
    let record = record(&[(1, 1, WIN), (3, 3, WIN), (2, 3, WIN)]);
    assert_eq!(record.day_result(day(2)), Some(DayResult::WonLate));
    assert_eq!(record.daily_streak(december(3)), 1);
    assert_eq!(record.best_daily_streak(), 1);
    assert_eq!(record.days_played(), 3);
}

#[test]
fn days_won_on_two_devices_make_one_streak() {
    let mut phone = record(&[(1, 1, WIN), (3, 3, WIN), (2, 3, LOSS)]);
    phone.merge(&record(&[(2, 2, WIN)]));
    assert_eq!(phone.daily_streak(december(3)), 3);
}

#[test]
fn finished_games_make_room_before_those_under_way() {
    let mut games = DailyGames::default();
    games.set(day(1), game(1, "o"));
    for number in 2..=100 {
        games.set(day(number), game(number, WIN));
    }
    let kept = (1..=100).filter(|&number| games.get(day(number)).is_some());
    assert_eq!(kept.count(), DailyGames::MAX);
    assert_eq!(games.get(day(1)), Some(&game(1, "o")));
    assert_eq!(games.get(day(2)), None);
}

#[test]
fn merging_keeps_the_game_that_is_further_on() {
    let (mut ours, mut theirs) = <(DailyGames, DailyGames)>::default();
    for (number, our_guesses, their_guesses) in [(1, "o", "oz"), (2, WIN, "ozqxy"), (3, "o", LOSS)]
    {
        ours.set(day(number), game(number, our_guesses));
        theirs.set(day(number), game(number, their_guesses));
    }
    ours.merge(&theirs);
    for (number, guesses) in [(1, "oz"), (2, WIN), (3, LOSS)] {
        assert_eq!(ours.get(day(number)), Some(&game(number, guesses)));
    }
}

#[test]
fn marks_tell_hits_misses_and_hints_in_order() {
    use Mark::{GaveUp, Hint, Hit, Miss};
    let mut game = game(1, "tzt");
    game.hint();
    game.hint();
    game.guess("other");
    game.give_up();
    assert_eq!(marks(&game), [Hit, Miss, Hint, Hint, Miss, GaveUp]);
}

proptest! {
    #![proptest_config(common::config())]

    #[test]
    fn a_date_that_is_read_prints_the_same(text in "[0-9+]{4}-[01+][0-9]-[0-3][0-9]|.{0,12}") {
        if let Some(date) = Date::parse(&text) {
            prop_assert_eq!(date.to_string(), text);
        }
    }
}
