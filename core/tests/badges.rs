//! Every badge can be earned, by the very game that its sentence describes.

#[path = "common/helpers.rs"]
mod common;

use std::collections::HashSet;

use common::progress::{Player, animal, slugs};
use hangman_core::daily::{Date, Day};
use hangman_core::journey::Journey;
use hangman_core::progress::{Badge, Evidence, Group};
use hangman_core::{Game, Language, Level, Pack, Preset};

const EN: Language = Language::English;
const SMALL_PACK: &str = "word\tcategory\tlevel\nant\tanimals\teasy\njam\tfood\teasy\nbee\tanimals\teasy\nfig\tfood\teasy";

/// Plays the game with this number, from 0.
type Play = fn(&mut Player, usize) -> Game;

/// How many games it takes, and how they are played.
fn way_to(badge: Badge) -> (usize, Play) {
    // An easy word with no miss is worth 22 points.
    let new_word: Play = |player, number| player.win(&common::nth_word(number));
    let journey_word: Play = |player, _| player.solve_journey_word();
    match badge.slug() {
        "first-win" => (1, new_word),
        "no-miss" => (2, |player, number| win_after(player, ["z", ""][number])),
        "last-chance" => (2, |player, number| {
            win_after(player, ["abcd", "abcdf"][number])
        }),
        "hard-word" => (3, |player, number| {
            player.win_entry(animal("yak").filed_under("animals", Level::ALL[number]), EN)
        }),
        "evil-host" => (2, |player, number| {
            beat_host(player, &["ant", "bee"][..=number])
        }),
        "streak" => (5, new_word),
        "long-streak" => (15, new_word),
        "daily-word" => (1, |player, _| win_day(player, 1, 9)),
        // The third day is won late, so the week starts again.
        "daily-week" => (10, |player, number| {
            win_day(player, number + 1, number + 1 + usize::from(number == 2))
        }),
        "daily-month" => (30, |player, number| win_day(player, number + 1, 31)),
        "some-words" => (25, new_word),
        "many-words" => (250, new_word),
        "two-languages" => (3, |player, number| {
            player.win_entry(animal("tiger"), [EN, EN, Language::German][number])
        }),
        "every-category" => (2, win_from_small_pack),
        "full-collection" => (3, win_from_small_pack),
        "some-points" => (12, new_word),
        "more-points" => (91, new_word),
        "most-points" => (455, |player, _| player.win("otter")),
        "journey-half" => (5, journey_word),
        "journey-end" => (Journey::STAGES, journey_word),
        unknown => panic!("no way to earn {unknown}"),
    }
}

fn win_after(player: &mut Player, misses: &str) -> Game {
    let mut game = player.deal("otter");
    misses
        .chars()
        .for_each(|letter| _ = game.guess_letter(letter));
    game.guess("otter");
    player.finish(game)
}

fn beat_host(player: &mut Player, words: &[&str]) -> Game {
    let entries = words.iter().map(|word| animal(word)).collect();
    let mut game = Game::evil(entries, EN, Preset::Evil.rules(), &mut player.random).unwrap();
    words.iter().for_each(|word| _ = game.guess(word));
    player.finish(game)
}

fn win_day(player: &mut Player, day: usize, today: usize) -> Game {
    let date = |day| Date::parse(&format!("2026-12-{day:02}")).unwrap();
    let mut game = player.deal("otter");
    game.guess("otter");
    player
        .record
        .add_daily(Day::on(date(day)).unwrap(), &game, date(today));
    player.finish(game)
}

fn win_from_small_pack(player: &mut Player, number: usize) -> Game {
    player.packs = vec![Pack::parse(SMALL_PACK, EN).unwrap()];
    player.win_entry(player.packs[0].entries()[number].clone(), EN)
}

#[test]
fn each_badge_is_the_news_of_the_game_that_reaches_it_and_of_no_earlier_one() {
    for &badge in Badge::ALL {
        let (mut player, (games, play)) = (Player::new(1), way_to(badge));
        for number in 0..games {
            assert!(
                !player.progress.has_badge(badge),
                "{badge:?} after {number}"
            );
            let game = play(&mut player, number);
            let is_news = player.progress.news(&game).badges.contains(&badge);
            assert_eq!(is_news, number + 1 == games, "{badge:?} in game {number}");
        }
    }
}

#[test]
fn slugs_differ_and_every_group_is_shown_whole() {
    assert_eq!(
        HashSet::<_>::from_iter(slugs(Badge::ALL)).len(),
        Badge::ALL.len()
    );
    let groups = Badge::ALL.chunk_by(|one, next| one.group() == next.group());
    assert_eq!(
        Vec::from_iter(groups.map(|badges| badges[0].group())),
        Group::ALL
    );
}

#[test]
fn a_game_that_the_record_has_not_counted_earns_nothing() {
    let (mut player, mut friend) = (Player::new(1), Player::new(2));
    player.catch_up(&[&beat_host(&mut friend, &["ant", "bee"])]);
    assert_eq!(player.progress.badges(), 0);
}

#[test]
fn the_count_of_a_full_collection_is_that_of_the_nearest_one_begun() {
    let mut player = Player::new(1);
    player.win("tiger");
    let pack = common::pack(EN);
    let animals = pack
        .entries()
        .iter()
        .filter(|entry| entry.category() == Some("animals"));
    let mut evidence = Evidence::of(&player.record);
    evidence.packs.push(&pack);
    let badge = Badge::ALL
        .iter()
        .find(|badge| badge.slug() == "full-collection");
    let count = badge.unwrap().count(&player.progress, &evidence);
    assert_eq!((count.done, count.goal), (1, animals.count()));
}
