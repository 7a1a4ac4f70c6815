//! The Journey's lives, its personal best, and what is stored of it.

#[path = "common/helpers.rs"]
mod common;

use common::journeys::{current, give_up, miss, pick, solve, started, trail, walk};
use hangman_core::journey::{Journey, Journeys, Trail};
use hangman_core::saved::ReadError;
use hangman_core::saved::format::{JOURNEY, LAST};
use hangman_core::{Action, Game, NoHint, Outcome, SeededRandom, Seen};
use proptest::prelude::*;

const LINK: &str = include_str!("fixtures/v2/journey-link.txt");
const SAMPLE: &str = include_str!("fixtures/v2/storage/p0.journey.json");

fn best(journeys: &Journeys) -> Option<(usize, u8)> {
    journeys.best().map(|best| (best.words(), best.lives()))
}

fn lost_after(words: usize, seed: u64) -> Journeys {
    let mut journeys = started(trail(seed));
    walk(&mut journeys, words);
    give_up(&mut journeys);
    journeys
}

#[test]
fn a_miss_or_a_letter_hint_costs_a_life_and_a_solved_word_gives_some_back() {
    let mut journeys = started(trail(1));
    pick(&mut journeys);
    miss(&mut journeys, 4);
    journeys.play(Game::hint);
    assert_eq!(current(&journeys).lives(), Journey::LIVES - 4);
    journeys.play(Game::hint);
    solve(&mut journeys);
    let lives = Journey::LIVES - 5 + Journey::REFILL;
    assert_eq!(current(&journeys).lives_won_back(), Journey::REFILL);
    assert_eq!(
        (current(&journeys).stage(), current(&journeys).lives()),
        (1, lives)
    );

    journeys.advance();
    pick(&mut journeys);
    let game = current(&journeys).game().unwrap();
    assert_eq!((current(&journeys).stage(), game.misses_left()), (2, lives));
    assert_eq!(game.misses(), 0);
}

#[test]
fn lives_come_back_only_up_to_the_full_pool() {
    let mut journeys = started(trail(1));
    pick(&mut journeys);
    miss(&mut journeys, 1);
    solve(&mut journeys);
    assert_eq!(current(&journeys).lives_won_back(), 1);
    assert_eq!(current(&journeys).lives(), Journey::LIVES);
}

#[test]
fn the_last_life_ends_the_journey_and_its_game_reads_back_as_lost() {
    let mut journeys = started(trail(1));
    pick(&mut journeys);
    miss(&mut journeys, Journey::LIVES - 1);
    solve(&mut journeys);
    journeys.advance();
    pick(&mut journeys);
    miss(&mut journeys, Journey::REFILL);
    journeys.play(Game::hint);
    assert_eq!(
        journeys.play(|game| game.next_hint()),
        Some(Err(NoHint::LastMiss))
    );
    miss(&mut journeys, 1);
    assert!(current(&journeys).is_over());
    assert_eq!(best(&journeys), Some((1, 0)));

    // The first release would take it for a game with misses to spare.
    let last = LAST.write(&current(&journeys).game().cloned());
    assert!(last.starts_with(r#"{"version":2,"#));
    assert_eq!(LAST.read(&last).unwrap().unwrap().outcome(), Outcome::Lost);

    journeys.advance();
    pick(&mut journeys);
    let journey = current(&journeys);
    assert_eq!(
        (journey.stage(), journey.fork(), journey.game()),
        (2, None, None)
    );
}

#[test]
fn the_tenth_word_is_the_evil_hosts_and_a_finish_counts_once() {
    let mut journeys = started(trail(1));
    walk(&mut journeys, Journey::STAGES - 1);
    let category = current(&journeys).fork().unwrap()[0].category().to_owned();
    pick(&mut journeys);
    assert!(current(&journeys).game().unwrap().is_evil());
    assert_eq!(best(&journeys), None);
    solve(&mut journeys);
    solve(&mut journeys);
    let left = current(&journeys).game().unwrap().misses_left();
    journeys.advance();
    assert_eq!(current(&journeys).legs()[9].category(), category);
    assert!(current(&journeys).is_new_best());
    journeys.start(trail(2));
    assert_eq!(
        (best(&journeys), journeys.finished()),
        (Some((10, left)), 1)
    );
}

#[test]
fn only_a_further_journey_on_a_new_trail_is_a_new_best() {
    assert_eq!(best(&lost_after(0, 1)), None);
    let mut journeys = lost_after(3, 1);
    for (seed, words, is_new_best) in [(2, 3, false), (1, 8, false), (3, 4, true)] {
        journeys.start(trail(seed));
        assert_eq!(current(&journeys).is_replay(), seed == 1);
        walk(&mut journeys, words);
        give_up(&mut journeys);
        assert_eq!(current(&journeys).is_new_best(), is_new_best);
    }
    assert_eq!(best(&journeys), Some((4, 0)));
}

#[test]
fn starting_afresh_keeps_how_far_it_got_and_loses_only_a_word_with_guesses() {
    for misses in [0, 1] {
        let mut journeys = started(trail(1));
        walk(&mut journeys, 2);
        pick(&mut journeys);
        miss(&mut journeys, misses);
        let abandoned = journeys.start(trail(2)).map(|game| game.outcome());
        assert_eq!(abandoned, (misses > 0).then_some(Outcome::Lost));
        assert_eq!(best(&journeys), Some((2, 0)));
    }
}

#[test]
fn a_merge_keeps_the_better_best_and_any_journey_under_way() {
    let mut theirs = lost_after(5, 1);
    theirs.start(trail(2));
    walk(&mut theirs, 2);
    let mut busy = started(trail(3));
    walk(&mut busy, 1);

    for (ours, is_taken, words) in [
        (Journeys::default(), true, 5),
        (lost_after(7, 3), true, 7),
        (lost_after(3, 2), false, 5),
        (busy, false, 5),
    ] {
        let mut merged = ours.clone();
        merged.merge(&theirs);
        let expected = if is_taken { &theirs } else { &ours };
        assert_eq!(merged.current(), expected.current());
        assert_eq!(best(&merged), Some((words, 0)));
        assert!(merged.knows(&trail(1)));
        let once = merged.clone();
        merged.merge(&theirs);
        assert_eq!(merged, once);
    }
}

#[test]
fn the_stored_sample_opens_whole() {
    let journeys = JOURNEY.read(SAMPLE).unwrap();
    assert_eq!(JOURNEY.write(&journeys), SAMPLE);
    assert!(current(&journeys).is_under_way());
    assert!(journeys.best().is_some());
}

#[test]
fn a_damaged_journey_does_not_cost_the_best_nor_a_damaged_best_the_journey() {
    let sound = JOURNEY.read(SAMPLE).unwrap();
    let salvaged = |text: &str| {
        assert_eq!(JOURNEY.read(text), Err(ReadError::Damaged));
        JOURNEY
            .read(&JOURNEY.salvage(text, &Vec::new).unwrap())
            .unwrap()
    };
    for text in [
        &SAMPLE[..300],
        &SAMPLE.replace(r#""category":""#, r#""category":"../"#),
    ] {
        let rest = salvaged(text);
        assert_eq!((rest.best(), rest.current()), (sound.best(), None));
    }
    let rest = salvaged(&SAMPLE.replacen(r#"{"words":"#, r#"{"words":99"#, 1));
    assert_eq!((rest.best(), rest.current()), (None, sound.current()));
}

proptest! {
    #![proptest_config(common::config())]

    #[test]
    fn any_play_keeps_the_lives_true_and_reads_back(taps in prop::collection::vec(0..40_u8, 0..120)) {
        let mut journeys = started(Trail::from_link(LINK).unwrap());
        for tap in taps {
            match tap {
                0..12 => _ = journeys.play(|game| game.guess_letter(char::from(b'a' + tap))),
                12..14 => _ = journeys.play(|game| game.act(&Action::Hint)),
                14..20 => solve(&mut journeys),
                20..30 => journeys.advance(),
                _ => journeys.pick(usize::from(tap % 3), &mut Seen::default(), &mut SeededRandom::new(1)),
            }
            let journey = current(&journeys);
            prop_assert!(journey.lives() <= Journey::LIVES);
            prop_assert!((1..=Journey::STAGES).contains(&journey.stage()));
            if let Some(game) = journey.game().filter(|game| !game.is_over()) {
                prop_assert_eq!(game.misses_left(), journey.lives());
            }
        }
        prop_assert_eq!(JOURNEY.read(&JOURNEY.write(&journeys)), Ok(journeys));
    }
}
