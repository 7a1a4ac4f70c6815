//! What a player hears in a game, and how its points are explained.

#[path = "common/helpers.rs"]
mod common;

use common::{config, game};
use hangman_core::{
    Action, Cue, Entry, Game, Language, Level, Outcome, Rules, Scoring, SeededRandom, score,
};
use proptest::prelude::*;

fn cues(mut game: Game, actions: &str) -> Vec<Option<Cue>> {
    let hear = |key| {
        let reply = game.act(&action(key));
        Cue::after(&reply, &game)
    };
    actions.chars().map(hear).collect()
}

fn action(key: char) -> Action {
    match key {
        '?' => Action::Hint,
        '!' => Action::GiveUp,
        letter => Action::Letter(letter),
    }
}

fn pack_game(level: Level, misses: u8) -> Game {
    let entry = Entry::new("abcde", "A clue", Language::English).unwrap();
    let rules = Rules::default().with_misses(misses);
    let entry = entry.filed_under("school", level);
    Game::new(entry, Language::English, rules, &mut SeededRandom::new(1)).unwrap()
}

#[test]
fn each_moment_has_its_cue() {
    use Cue::{Hit, LastChance, Loss, Miss, Win};
    let cat = || game("cat", Rules::default().with_misses(3));
    assert_eq!(
        cues(cat(), "czyat"),
        [Hit, Miss, LastChance, Hit, Win].map(Some)
    );
    assert_eq!(cues(cat(), "?zy"), [Miss, LastChance, Loss].map(Some));
    assert_eq!(cues(cat(), "!"), [Some(Loss)]);
}

#[test]
fn what_changes_no_letter_and_no_miss_is_silent() {
    assert_eq!(
        cues(pack_game(Level::Easy, 6), "?aa7!b"),
        [None, Some(Cue::Hit), None, None, Some(Cue::Loss), None]
    );
}

#[test]
fn a_win_is_a_sum() {
    let mut won = pack_game(Level::Medium, 6);
    for key in "z?abcde".chars() {
        won.act(&action(key));
    }
    let sum = Scoring::of(&won).unwrap();
    assert_eq!(
        (sum.level, sum.word, sum.spare_misses, sum.hints),
        (Level::Medium, 20, 10, 5)
    );
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn the_sum_always_comes_to_the_score(
        level in proptest::sample::select(Level::ALL),
        misses in Rules::MISSES,
        keys in "[a-h?]{0,12}",
    ) {
        let mut game = pack_game(level, misses);
        for key in keys.chars().chain("abcde".chars()) {
            game.act(&action(key));
        }
        let sum = Scoring::of(&game).map(|sum| sum.word + sum.spare_misses - sum.hints);
        prop_assert_eq!(sum, (game.outcome() == Outcome::Won).then(|| score(&game)));
    }
}
