//! Each language's own daily word, result and streak.

#[path = "common/helpers.rs"]
mod common;

use std::collections::HashSet;

use hangman_core::daily::{Date, Day, DayResult, Schedule};
use hangman_core::saved::format;
use hangman_core::{Language, Record, SeededRandom};
use proptest::prelude::*;

const DAYS: usize = 400;

fn source(language: Language) -> String {
    match language {
        Language::English => common::asset("data/daily.tsv"),
        _ => common::asset(&format!("data/daily-{}.tsv", language.slug())),
    }
}

fn december(day: u32) -> Date {
    Date::new(2026, 12, day).unwrap()
}

fn day(language: Language, number: u32) -> Day {
    Day::on(december(number)).unwrap().in_language(language)
}

fn play(record: &mut Record, language: Language, number: u32, is_won: bool) -> bool {
    let (day, seed) = (
        day(language, number),
        u64::from(number) * 100 + language as u64,
    );
    let schedule = Schedule::parse_in(
        "word\tcategory\tlevel\noso\tanimals\teasy",
        Language::Spanish,
    );
    let mut game = schedule
        .unwrap()
        .game(day, &mut SeededRandom::new(seed))
        .unwrap();
    for letter in if is_won { "os" } else { "abcdef" }.chars() {
        game.guess_letter(letter);
    }
    record.add_daily(day, &game, december(number))
}

/// Players on different releases compare results, so a day's word may never change.
#[test]
fn the_schedules_are_frozen() {
    let all: String = Language::ALL[1..]
        .iter()
        .map(|&each| source(each))
        .collect();
    assert_eq!(
        crc32fast::hash(all.replace('\r', "").as_bytes()),
        0xfba4_309d
    );
}

#[test]
fn every_language_has_over_a_year_of_different_words_with_clues() {
    for &language in Language::ALL {
        let schedule = Schedule::parse_in(&source(language), language).unwrap();
        let months = (0..).map_while(|months| Date::FIRST_DAILY.month_start(months));
        let days = months.flat_map(Date::whole_month).filter_map(Day::on);
        let mut words = HashSet::new();
        for day in days.take(DAYS).map(|day| day.in_language(language)) {
            let game = schedule.game(day, &mut SeededRandom::new(1)).unwrap();
            assert_eq!(game.language(), language);
            assert!(game.entry().clue().is_some() && !game.entry().is_phrase());
            words.insert(game.entry().word().to_owned());
        }
        assert_eq!(words.len(), DAYS, "{language:?}");
    }
}

#[test]
fn what_a_day_is_stored_as_never_changes() {
    let tags = "en es fr de it pt sv tr ru el nl pl uk ar".split(' ');
    for (place, tag) in (0..).zip(tags) {
        let day = day(Language::from_slug(tag).unwrap(), 7);
        assert_eq!(serde_json::json!(day), place * 10_000_000 + 7);
        assert_eq!((day.language().slug(), day.number()), (tag, 7));
    }
}

#[test]
fn a_record_stays_version_1_until_it_has_a_day_of_another_language() {
    let mut record = Record::default();
    play(&mut record, Language::English, 1, true);
    assert!(format::RECORD.write(&record).starts_with(r#"{"version":1"#));
    play(&mut record, Language::French, 1, false);
    assert!(format::RECORD.write(&record).starts_with(r#"{"version":2"#));
    assert_eq!(
        record.day_result(day(Language::French, 1)),
        Some(DayResult::Lost)
    );
    assert_eq!(record.daily_streak(december(1)), 1);
}

#[test]
fn an_english_streak_is_offered_until_it_ends_or_the_own_word_is_played() {
    let (mut record, own) = (Record::default(), Language::Polish);
    play(&mut record, Language::English, 1, true);
    assert_eq!(record.likely_daily(own, december(2)), own);
    play(&mut record, Language::English, 2, true);
    assert_eq!(record.likely_daily(own, december(3)), Language::English);
    assert_eq!(record.likely_daily(own, december(4)), own);
    play(&mut record, own, 2, true);
    assert_eq!(record.likely_daily(own, december(3)), own);
}

proptest! {
    #![proptest_config(common::config())]

    #[test]
    fn a_language_s_days_are_its_own_through_any_merge(
        games in prop::collection::vec((0..4usize, 1..6u32, any::<bool>(), any::<bool>()), 0..40),
    ) {
        let (mut one, mut other) = (Record::default(), Record::default());
        let mut alone = [(); 4].map(|()| Record::default());
        for (place, number, is_won, is_on_one) in games {
            // Alone, each language's days are played as English ones.
            if play(&mut alone[place], Language::English, number, is_won) {
                let device = if is_on_one { &mut one } else { &mut other };
                prop_assert!(play(device, Language::ALL[place], number, is_won));
            }
        }
        one.merge(&other);
        prop_assert_eq!(one.games(), alone.iter().map(Record::games).sum::<u32>());
        for (&language, alone) in Language::ALL.iter().zip(&alone) {
            prop_assert_eq!(one.daily_streak_in(language, december(5)), alone.daily_streak(december(5)));
            prop_assert_eq!(one.best_daily_streak_in(language), alone.best_daily_streak());
            prop_assert_eq!(one.days_played_in(language), alone.days_played());
        }
    }
}
