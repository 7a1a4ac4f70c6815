//! When words come back.

use std::collections::HashMap;

use hangman_core::Random;
use hangman_core::learn::{Course, Standing};
use hangman_core::lists::Lists;
use proptest::prelude::*;

use super::*;

const WAITS: [usize; 7] = [1, 2, 5, 12, 30, 70, 160];

/// The days, of the first `days`, on which a list's only word came, and whether it was spelled.
fn days_of_one_word(days: usize, play: impl Fn(usize, &mut Game)) -> Vec<(usize, bool)> {
    let mut learner = Learner::of_words(&["otter"]);
    let first_game = |today| {
        let played = learner.play_day(today, |game| play(today, game));
        Some((today, played.first()?.was_spelled))
    };
    (0..days).filter_map(first_game).collect()
}

#[test]
fn a_word_that_is_remembered_waits_longer_each_time_and_is_spelled_once_it_is_known() {
    let hangman = [0, 1, 3].map(|day| (day, false));
    let spelling = [8, 20, 50, 120, 280, 440].map(|day| (day, true));
    assert_eq!(
        days_of_one_word(500, |_, game| win(game)),
        [&hangman[..], &spelling].concat()
    );
}

#[test]
fn misses_and_hints_are_the_grade() {
    let on_day = |bad_day: usize, slip: fn(&mut Game)| {
        let days = days_of_one_word(24, |today, game| {
            if today == bad_day {
                slip(game)
            } else {
                win(game)
            }
        });
        Vec::from_iter(days.into_iter().map(|(day, _)| day))
    };
    let hint = |game: &mut Game| {
        game.hint();
        win(game);
    };
    assert_eq!(
        on_day(3, |game| stumble(game, 1)),
        [0, 1, 3, 8, 20],
        "Hangman allows a miss"
    );
    assert_eq!(on_day(3, |game| stumble(game, 2)), [0, 1, 3, 4, 6, 11, 23]);
    assert_eq!(on_day(3, hint), [0, 1, 3, 4, 6, 11, 23]);
    assert_eq!(
        on_day(8, |game| stumble(game, 1)),
        [0, 1, 3, 8, 10, 15],
        "Spelling allows none"
    );
    assert_eq!(on_day(8, lose), [0, 1, 3, 8, 9, 11, 16]);
}

#[test]
fn a_first_day_shows_six_words_and_then_asks_for_them_again() {
    let mut learner = Learner::of(german());
    assert_eq!((learner.plan(0).due, learner.plan(0).new), (0, 6));
    let played = learner.play_day(0, win);
    let first = ["hallo", "ja", "nein", "danke", "bitte", "Wasser"];
    assert_eq!(words(&played), [first, first].concat());
    assert!(
        played
            .iter()
            .enumerate()
            .all(|(place, game)| game.was_shown == (place < 6))
    );
    assert_eq!((learner.plan(0).met, learner.plan(1).due), (6, 6));
}

#[test]
fn a_forgotten_word_has_one_more_try_that_day_which_changes_no_box() {
    let mut learner = Learner::of_words(&["otter", "heron"]);
    learner.play_day(0, win);
    let played = learner.play_day(1, |game| {
        if game.entry().word() == "otter" {
            lose(game)
        } else {
            win(game)
        }
    });
    assert_eq!(words(&played), ["otter", "heron", "otter"]);
    assert_eq!(
        [
            learner.days_to_go("otter", 1),
            learner.days_to_go("heron", 1)
        ],
        [1, 2]
    );
}

#[test]
fn a_day_is_under_way_until_its_last_second_try_or_midnight() {
    let mut learner = Learner::of_words(&["otter"]);
    let is_under_way = |learner: &Learner| [0, 1].map(|on| learner.lesson.is_under_way(day(on)));
    assert_eq!(is_under_way(&learner), [false, false]);
    let Learner {
        lesson,
        cards,
        syllabus,
        random,
    } = &mut learner;
    lesson.advance(cards, syllabus, day(0), random);
    assert_eq!(is_under_way(&learner), [true, false], "a word is in hand");
    learner.play_one(0, &mut win);
    assert_eq!(is_under_way(&learner), [true, false], "it comes again");
    learner.play_one(0, &mut win);
    assert_eq!(is_under_way(&learner), [false, false]);
}

/// The boxes are worked out again here, from what was played alone.
#[test]
fn over_sixty_days_each_word_returns_when_it_is_due_and_no_day_is_long() {
    let (mut learner, mut memory) = (Learner::of(german()), SeededRandom::new(5));
    let mut boxes: HashMap<String, (usize, usize)> = HashMap::new();
    let (mut late, mut reviews) = (0, 0);
    for today in 0..60 {
        let due = boxes
            .values()
            .filter(|&&(in_box, seen)| seen + WAITS[in_box - 1] <= today)
            .count();
        assert_eq!(learner.plan(today).due, due.min(20));
        let mut slips = Vec::new();
        let played = learner.play_day(today, |game| {
            let slip = memory.below(20);
            slips.push(slip);
            match slip {
                0 => lose(game),
                1 | 2 => stumble(game, 2),
                _ => win(game),
            }
        });
        assert!(
            (10..=26).contains(&played.len()),
            "day {today} has {} games",
            played.len()
        );
        for (game, slip) in played.iter().zip(slips) {
            let Some((in_box, seen)) = boxes.get_mut(&game.word) else {
                assert!(game.was_shown && !game.was_spelled);
                boxes.insert(game.word.clone(), (1, today));
                continue;
            };
            assert_eq!((game.was_shown, game.was_spelled), (false, *in_box >= 3));
            if *seen < today {
                let due = *seen + WAITS[*in_box - 1];
                assert!(
                    (due..=due + 3).contains(&today),
                    "{} on day {today}, due on {due}",
                    game.word
                );
                (late, reviews) = (late + usize::from(today > due), reviews + 1);
                *seen = today;
                *in_box = match slip {
                    0 => 1,
                    1 | 2 => (*in_box - 1).max(1),
                    _ => *in_box + 1,
                };
            }
        }
    }
    let standing = Standing::of(&learner.cards, &learner.syllabus, learner.plan(59), day(59));
    println!("{standing:?}: {late} of {reviews} reviews were late");
    assert_eq!(
        standing.known,
        boxes.values().filter(|each| each.0 >= 3).count()
    );
    assert_eq!(standing.known + standing.learning, boxes.len());
    assert!(standing.known >= 100 && late * 20 < reviews);
}

#[test]
fn a_fortnight_away_gives_usual_days_until_the_words_are_caught_up() {
    let mut learner = Learner::of(german());
    for today in 0..60 {
        learner.play_day(today, win);
    }
    let back = learner.plan(74);
    assert!(back.waiting > 60, "{back:?}");
    assert_eq!((back.due, back.new, back.minutes()), (20, 0, 5));
    assert_eq!(
        Standing::of(&learner.cards, &learner.syllabus, back, day(74)).week[..4],
        [20; 4]
    );
    assert_eq!(
        learner.cards.due(&Lists::default(), day(74)),
        [(Course::Language(Language::German), 20)]
    );

    let played = learner.play_day(74, win);
    assert_eq!(played.len(), 20);
    assert!(!played[0].was_spelled, "the least known come first");
    assert_eq!(learner.cards.due(&Lists::default(), day(74)), []);
    let caught_up = (75..100).find(|&today| {
        let is_caught_up = learner.plan(today).waiting == 0;
        assert!(learner.play_day(today, win).len() <= 20);
        is_caught_up
    });
    assert!(caught_up.is_some_and(|day| day <= 88), "{caught_up:?}");
}

#[test]
fn asking_for_more_lasts_one_day_and_works_after_more_on_another_device() {
    let mut learner = Learner::of(german());
    learner.play_day(0, win);
    for met in [11, 16] {
        learner
            .lesson
            .ask_for_more(&learner.cards, &learner.syllabus, day(0));
        learner.play_day(0, win);
        assert_eq!(learner.plan(0).met, met);
        learner.lesson = Learner::of(german()).lesson;
    }
    assert_eq!((learner.plan(1).due, learner.plan(1).new), (16, 2));
}

#[test]
fn a_game_that_ends_after_midnight_counts_for_the_new_day() {
    let mut learner = Learner::of_words(&["otter"]);
    learner.lesson.advance(
        &learner.cards,
        &learner.syllabus,
        day(0),
        &mut learner.random,
    );
    assert!(
        !learner.lesson.play(&mut win),
        "a word on show takes no guess"
    );
    let begun = learner.lesson.game().unwrap().id();
    learner.play_one(1, &mut |game| {
        assert_eq!(game.id(), begun);
        win(game);
    });
    assert_eq!(learner.days_to_go("otter", 1), 1);
}

#[test]
fn a_clock_that_was_years_ahead_hides_no_word_and_a_time_zone_repeats_none() {
    let mut learner = Learner::of_words(&["otter"]);
    learner.play_day(900, win);
    assert_eq!([learner.plan(899).due, learner.plan(5).due], [0, 1]);
}

#[test]
fn a_word_with_no_clue_is_shown_before_each_hangman_game() {
    let entry = Entry::new("otter", "", Language::English).unwrap();
    let list = List::new("", Language::English, &[entry], Setup::default()).unwrap();
    let mut learner = Learner::of(Syllabus::of_list(7, &list));
    let shown = [0, 1, 3, 8].map(|today| learner.play_day(today, win)[0].was_shown);
    assert_eq!(shown, [true, true, true, false]);
}

proptest! {
    #![proptest_config(common::config())]

    #[test]
    fn whatever_is_played_a_day_ends_and_the_home_screen_counts_as_learn_does(
        days in prop::collection::vec((0..9_usize, 0..30_usize, any::<u64>()), 1..12),
    ) {
        let all: Vec<String> = (0..40).map(common::nth_word).collect();
        let list = list_of(&Vec::from_iter(all.iter().map(String::as_str)));
        let (mut learner, mut lists, mut today) = (Learner::of(Syllabus::of_list(7, &list)), Lists::default(), 0);
        lists.set(7, list);
        for (gap, games, seed) in days {
            today += gap;
            let mut random = SeededRandom::new(seed);
            for _ in 0..games {
                learner.play_one(today, &mut |game| if random.below(3) == 0 { lose(game) } else { win(game) });
            }
            let plan = learner.plan(today);
            prop_assert!(plan.reviewed + plan.due + 2 * (plan.met + plan.new) <= 20);
            let at_home: usize = learner.cards.due(&lists, day(today)).iter().map(|each| each.1).sum();
            prop_assert_eq!(at_home, plan.due);
        }
    }
}
