//! Collections and badges follow from what a player has played.

#[path = "common/helpers.rs"]
mod common;

use std::collections::BTreeSet;

use common::progress::{Player, slugs};
use hangman_core::progress::{Evidence, Progress};
use hangman_core::saved::ReadError;
use hangman_core::saved::format::{PROGRESS, RECORD};
use hangman_core::{Entry, Language, Level, Record, classic_words};
use proptest::prelude::*;

const EN: Language = Language::English;

/// It won "hockey" and "orbit" and lost "tiger", and has no receipts.
fn first_release_player() -> Player {
    let mut player = Player::new(1);
    let text = include_str!("fixtures/v1/storage/p0.record.json");
    player.record = RECORD.read(text).unwrap();
    player
}

#[test]
fn a_win_is_collected_once_and_a_loss_never() {
    let mut player = Player::new(1);
    let first = player.win("otter");
    player.lose("tiger");
    assert_eq!(player.progress.news(&first).collected, Some(1));
    let again = player.win("otter");
    assert_eq!(player.progress.news(&again).collected, None);
    let second = player.win("bear");
    assert_eq!(player.progress.news(&second).collected, Some(2));
    assert!(!player.progress.has_word(EN, "animals", "tiger"));
    assert!(
        !player
            .progress
            .has_word(Language::German, "animals", "otter")
    );
}

#[test]
fn own_list_and_classic_words_are_not_collected() {
    let mut player = Player::new(1);
    player.packs.push(common::pack(EN));
    for entry in [
        Entry::new("otter", "", EN).unwrap(),
        classic_words().remove(0),
    ] {
        player.win_entry(entry, EN);
    }
    assert_eq!(player.progress.words(), 0);
    assert_eq!(player.progress.packs_wanted(&player.record), []);
}

#[test]
fn news_is_the_same_after_a_reload_and_whoever_caught_up_first() {
    let mut player = Player::new(1);
    let game = player.win("otter");
    let news = player.progress.news(&game);
    assert_eq!(slugs(&news.badges), ["first-win", "no-miss"]);

    player.progress = PROGRESS.read(&PROGRESS.write(&player.progress)).unwrap();
    player.catch_up(&[&game]);
    assert_eq!(player.progress.news(&game), news);

    player.progress = Progress::default();
    player.catch_up(&[]);
    assert_eq!(player.progress.news(&game), news);
}

#[test]
fn the_first_releases_record_gets_its_badges_at_once_and_its_words_with_the_pack() {
    let mut player = first_release_player();
    player.catch_up(&[]);
    assert_eq!(player.earned(), ["first-win", "no-miss", "daily-word"]);
    assert_eq!(player.progress.packs_wanted(&player.record), [EN]);

    player.packs.push(common::pack(EN));
    player.catch_up(&[]);
    assert!(player.progress.has_word(EN, "sports", "hockey"));
    assert_eq!(player.progress.words(), 2);
    assert_eq!(player.progress.packs_wanted(&player.record), []);
}

#[test]
fn a_game_is_not_credited_with_what_an_old_record_had_done() {
    let mut player = first_release_player();
    let entry = Entry::new("hockey", "", EN).unwrap();
    let game = player.win_entry(entry.filed_under("sports", Level::Hard), EN);
    let news = player.progress.news(&game);
    assert_eq!(
        (slugs(&news.badges), news.collected),
        (vec!["hard-word"], None)
    );
}

#[test]
fn a_streak_that_only_equals_an_old_one_is_no_news() {
    let mut player = Player::new(1);
    (0..5).for_each(|_| drop(player.win("otter")));
    player.lose("otter");
    (0..4).for_each(|_| drop(player.win("otter")));
    player.progress = Progress::default();
    let game = player.win("otter");
    assert!(player.earned().contains(&"streak"));
    assert_eq!(player.progress.news(&game).badges, []);
}

#[test]
fn words_outlast_the_records_log() {
    let mut player = Player::new(1);
    player.win("otter");
    for _ in 0..Record::RECENT {
        let mut game = player.deal("tiger");
        game.give_up();
        player.record.add(&game);
    }
    player.catch_up(&[]);
    assert!(player.progress.has_word(EN, "animals", "otter"));
}

#[test]
fn a_fill_counts_only_words_that_are_in_the_pack() {
    let mut player = Player::new(1);
    player.win("tiger");
    player.win("snark");
    let pack = common::pack(EN);
    let fills = player.progress.fills(&pack);
    assert!(
        fills
            .iter()
            .map(|fill| &fill.category)
            .eq(pack.categories())
    );
    assert_eq!(fills.iter().map(|fill| fill.won).sum::<usize>(), 1);
    assert_eq!(
        fills.iter().map(|fill| fill.total).sum::<usize>(),
        pack.entries().len()
    );
}

#[test]
fn a_later_releases_badges_and_languages_are_kept() {
    let text = r#"{"version":2,"data":{"collections":[{"language":"pl","category":"animals","words":"kot"}],"badges":[["unheard-of",7]]}}"#;
    let mut player = Player::new(1);
    player.progress = PROGRESS.read(text).unwrap();
    assert_eq!(player.progress.badges(), 0);
    player.win("otter");
    let written = PROGRESS.write(&player.progress);
    assert!(written.contains("kot") && written.contains("unheard-of"));
}

#[test]
fn damage_to_one_collection_costs_no_other_and_no_badge() {
    let mut player = Player::new(1);
    player.win("otter");
    player.win("bear");
    let entry = Entry::new("kite", "", EN).unwrap();
    player.win_entry(entry.filed_under("sports", Level::Easy), EN);
    for damage in ["otter,bear", "bear,,otter", "bear\"otter"] {
        let text = PROGRESS
            .write(&player.progress)
            .replace("bear,otter", damage);
        assert_eq!(PROGRESS.read(&text), Err(ReadError::Damaged));
        let rest = PROGRESS
            .read(&PROGRESS.salvage(&text, &Vec::new).unwrap())
            .unwrap();
        assert_eq!((rest.words(), rest.badges()), (1, 2), "{damage}");
    }
}

fn player_of(seed: u64, plays: &[(usize, bool)]) -> Player {
    let mut player = Player::new(seed);
    for &(number, is_won) in plays {
        match is_won {
            true => drop(player.win(&common::nth_word(number))),
            false => player.lose(&common::nth_word(number)),
        }
    }
    player
}

fn plays() -> impl Strategy<Value = Vec<(usize, bool)>> {
    prop::collection::vec((0..40_usize, prop::bool::weighted(0.8)), 0..30)
}

proptest! {
    #![proptest_config(common::config())]

    #[test]
    fn catching_up_once_gives_what_catching_up_after_each_game_does(plays in plays()) {
        let player = player_of(1, &plays);
        let mut late = Progress::default();
        late.catch_up(&Evidence::of(&player.record));
        prop_assert!(!late.clone().merge(&player.progress));
        prop_assert!(!player.progress.clone().merge(&late));

        let once = late.clone();
        late.catch_up(&Evidence::of(&player.record));
        prop_assert_eq!(&late, &once);
        prop_assert_eq!(PROGRESS.read(&PROGRESS.write(&late)), Ok(once));
    }

    #[test]
    fn a_merge_has_each_word_and_badge_of_both_once(ours in plays(), theirs in plays()) {
        let (mut one, other) = (player_of(1, &ours), player_of(2, &theirs));
        let badges: BTreeSet<_> = one.earned().into_iter().chain(other.earned()).collect();
        let words: BTreeSet<_> = ours.iter().chain(&theirs).filter(|play| play.1).collect();
        one.progress.merge(&other.progress);
        prop_assert_eq!(BTreeSet::from_iter(one.earned()), badges);
        prop_assert_eq!(one.progress.words(), words.len());
        prop_assert!(!one.progress.merge(&other.progress));
    }
}
