//! The score, and the record that adds it up.

#[path = "common/helpers.rs"]
mod common;

use hangman_core::Level::{Easy, Hard, Medium};
use hangman_core::{
    Entry, Game, Language, Level, Preset, Record, Rules, SeededRandom, saved, score,
};
use proptest::prelude::*;

fn entry(word: &str, level: Level) -> Entry {
    Entry::new(word, "A clue", Language::English)
        .unwrap()
        .filed_under("animals", level)
}

/// A game after `moves`: letters, `?` for a hint, `!` for the whole word and `.` to give up.
fn play(mut game: Game, moves: &str) -> Game {
    let word = game.entry().word().to_owned();
    for character in moves.chars() {
        match character {
            '?' => game.hint(),
            '!' => game.guess(&word),
            '.' => game.give_up(),
            letter => game.guess_letter(letter),
        };
    }
    game
}

fn game(entry: Entry, moves: &str, random: &mut SeededRandom) -> Game {
    play(
        Game::new(entry, Language::English, Rules::default(), random).unwrap(),
        moves,
    )
}

/// A record, and the generator that gives its games their ids.
struct RecordingDevice(Record, SeededRandom);

impl RecordingDevice {
    fn new(seed: u64) -> Self {
        Self(Record::default(), SeededRandom::new(seed))
    }

    fn play(&mut self, word: &str, level: Level, moves: &str) {
        assert!(self.0.add(&game(entry(word, level), moves, &mut self.1)));
    }

    fn play_all(&mut self, wins: impl IntoIterator<Item = bool>) {
        for is_win in wins {
            self.play("otter", Easy, if is_win { "!" } else { "." });
        }
    }
}

#[test]
fn harder_words_and_spare_misses_earn_more_and_hints_less() {
    let random = &mut SeededRandom::new(1);
    for (level, moves, points) in [
        (Easy, "!", 22),
        (Medium, "!", 32),
        (Hard, "!", 42),
        (Hard, "zq!", 38),
        (Hard, "?!", 37),
        (Hard, "??!", 30),
        (Easy, "?????!", 1),
        (Hard, "e", 0),
        (Hard, "e.", 0),
    ] {
        assert_eq!(
            score(&game(entry("elephant", level), moves, random)),
            points,
            "{moves}"
        );
    }
}

#[test]
fn own_words_earn_nothing() {
    assert_eq!(
        score(&play(common::game("otter", Rules::default()), "!")),
        0
    );
}

#[test]
fn the_evil_host_counts_as_hard_and_its_extra_misses_do_not() {
    let words = vec![entry("cat", Easy), entry("dog", Easy)];
    let random = &mut SeededRandom::new(1);
    let mut game = Game::evil(words, Language::English, Preset::Evil.rules(), random).unwrap();
    game.guess("cat");
    game.guess("dog");
    assert_eq!((game.misses_left(), score(&game)), (9, 42));
}

#[test]
fn a_game_counts_once_and_only_when_it_is_over() {
    let mut record = Record::default();
    let game = game(entry("otter", Easy), "o", &mut SeededRandom::new(1));
    assert!(!record.add(&game));
    assert_eq!(record, Record::default());
    let game = play(game, "!");
    assert!(record.add(&game));
    let mut reloaded: Record = saved::read(&saved::write(&record)).unwrap();
    assert!(!reloaded.add(&game));
    assert_eq!(reloaded, record);
}

#[test]
fn statistics_follow_the_games() {
    let mut device = RecordingDevice::new(1);
    device.play("otter", Hard, "!");
    device.play("otter", Easy, "zq!");
    device.play("zebra", Hard, "q.");
    device.play("otter", Easy, "zq!");
    let record = device.0;
    assert_eq!((record.games(), record.wins(), record.losses()), (4, 3, 1));
    assert_eq!((record.score(), record.misses()), (42 + 18 + 18, 5));
    assert_eq!((record.streak(), record.best_streak()), (1, 2));
    assert_eq!(record.wins_by_misses()[..4], [1, 0, 2, 0]);
    assert!(record.latest_wins().eq([true, false, true, true]));
    let levels = record.by_level().into_iter();
    let levels = levels.map(|(level, tally)| (level, tally.games(), tally.wins()));
    assert!(levels.eq([(Easy, 2, 2), (Hard, 2, 1)]));
    let [animals] = &record.by_category()[..] else {
        panic!("one category was played")
    };
    assert_eq!(
        (animals.slug(), animals.games(), animals.wins()),
        ("animals", 4, 3)
    );
}

#[test]
fn a_lost_word_is_listed_once_with_its_clue_until_it_is_won() {
    let mut device = RecordingDevice::new(1);
    for (word, moves) in [
        ("otter", "."),
        ("zebra", "."),
        ("hyena", "."),
        ("otter", "."),
        ("zebra", "!"),
    ] {
        device.play(word, Easy, moves);
    }
    let lost = device.0.lost_words();
    let lost = lost.iter().map(|(_, entry)| (entry.word(), entry.clue()));
    assert!(lost.eq([("otter", Some("A clue")), ("hyena", Some("A clue"))]));
}

#[test]
fn a_streak_outlives_the_log() {
    let mut device = RecordingDevice::new(1);
    device.play_all([true; Record::RECENT + 20]);
    assert_eq!(device.0.streak() as usize, Record::RECENT + 20);
    assert_eq!(device.0.latest_wins().count(), Record::RECENT);
}

#[test]
fn a_restored_record_carries_on_apart_from_the_one_it_came_from() {
    let (mut old, mut new) = (RecordingDevice::new(1), RecordingDevice::new(2));
    old.play_all([true; 3]);
    new.0.merge(&old.0);
    new.play_all([true; 2]);
    assert_eq!(new.0.streak(), 5);
    old.play_all([false]);
    new.0.merge(&old.0);
    assert_eq!((new.0.games(), new.0.wins()), (6, 5));
}

#[test]
fn forty_thousand_losses_on_the_longest_words_stay_under_500_kb() {
    let longest = Entry::new(
        &"я".repeat(Entry::MAX_LETTERS),
        &"😀".repeat(Entry::MAX_CLUE),
        Language::Russian,
    );
    let (mut record, random) = (Record::default(), &mut SeededRandom::new(1));
    let entry = longest.unwrap();
    for _ in 0..40_000 {
        let game = Game::new(entry.clone(), Language::Russian, Rules::default(), random);
        record.add(&play(game.unwrap(), "."));
    }
    assert_eq!(record.games(), 40_000);
    assert!(saved::write(&record).len() < 500_000);
}

#[test]
fn absurd_stored_counts_do_not_overflow() {
    let max = u32::MAX;
    let totals = |device| {
        format!(
            r#"{{"device":{device},"games":{max},"score":{max},"misses":{max},"best_streak":{max},
            "wins_by_misses":[{max},{max}],"categories":[{{"slug":"animals","games":1,"wins":{max}}}],"levels":[]}}"#
        )
    };
    let text = format!(
        r#"{{"device":2,"totals":[{},{}],"recent":[],"days":[]}}"#,
        totals(2),
        totals(1)
    );
    let mut device = RecordingDevice(serde_json::from_str(&text).unwrap(), SeededRandom::new(1));
    device.play("otter", Easy, "zqx!");
    assert_eq!((device.0.games(), device.0.losses()), (max, 0));
    assert!(
        device
            .0
            .by_category()
            .iter()
            .all(|tally| tally.wins() <= tally.games())
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 32, ..common::config() })]

    /// Three devices play and pass backups round in any order, overflowing their logs.
    #[test]
    fn merging_counts_every_game_once(steps in prop::collection::vec((0..3usize, 0..3usize, 0..200u32), 0..10)) {
        let mut devices = [1, 2, 3].map(RecordingDevice::new);
        for &(player, reader, games) in &steps {
            devices[player].play_all((0..games).map(|game| game % 7 != 3));
            let backup = devices[player].0.clone();
            devices[reader].0.merge(&backup);
            let once = devices[reader].0.clone();
            devices[reader].0.merge(&backup);
            prop_assert_eq!(&devices[reader].0, &once);
        }
        let (mut forwards, mut backwards) = <(Record, Record)>::default();
        devices.iter().for_each(|device| forwards.merge(&device.0));
        devices.iter().rev().for_each(|device| backwards.merge(&device.0));
        prop_assert_eq!(forwards.games(), steps.iter().map(|step| step.2).sum::<u32>());
        prop_assert_eq!(forwards, backwards);
    }
}
