//! What holds for every game, with an honest host or an evil one.

#[path = "common/helpers.rs"]
mod common;

use std::sync::LazyLock;

use hangman_core::{
    Action, Entry, Game, GameError, Language, Move, Outcome, Preset, Reply, Rules, SeededRandom,
    saved,
};
use proptest::prelude::*;

static FIVE_LETTERS: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let pack = common::pack(Language::English);
    pack.entries()
        .iter()
        .filter(|entry| entry.word().len() == 5 && !entry.is_phrase())
        .cloned()
        .collect()
});

fn evil(words: &[&str], misses: u8) -> Result<Game, GameError> {
    let entries = words
        .iter()
        .map(|word| Entry::new(word, "", Language::English).unwrap());
    let rules = Preset::Evil.rules().with_misses(misses);
    Game::evil(
        entries.collect(),
        Language::English,
        rules,
        &mut SeededRandom::new(1),
    )
}

fn action() -> impl Strategy<Value = Action> {
    prop_oneof![
        12 => proptest::char::range('a', 'z').prop_map(Action::Letter),
        2 => proptest::sample::select(FIVE_LETTERS.clone()).prop_map(|entry| Action::Guess(entry.word().into())),
        2 => Just(Action::Hint),
        1 => ".{0,6}".prop_map(Action::Guess),
    ]
}

/// A game on anything from one word to all of them.
fn any_game() -> impl Strategy<Value = Game> {
    let words = prop_oneof![1..=1_usize, 2..=FIVE_LETTERS.len()]
        .prop_flat_map(|count| proptest::sample::subsequence(FIVE_LETTERS.clone(), count));
    (
        words,
        // Spelling has one word, and properties of its own.
        proptest::sample::select(Preset::ALL)
            .prop_filter("guessed", |preset| !preset.rules().in_order()),
        Rules::MISSES,
        any::<u64>(),
    )
        .prop_map(|(words, preset, misses, seed)| {
            Game::evil(
                words,
                Language::English,
                preset.rules().with_misses(misses),
                &mut SeededRandom::new(seed),
            )
            .unwrap()
        })
}

proptest! {
    #![proptest_config(common::config())]

    #[test]
    fn the_final_word_fits_every_answer(mut game in any_game(), actions in proptest::collection::vec(action(), 0..30)) {
        let mut answers = Vec::new();
        for action in &actions {
            let reply = game.act(action);
            answers.push((reply, game.pattern(), game.shown_category().map(str::to_owned)));
        }
        game.give_up();
        let word = game.pattern();
        let mut found = String::new();
        for (reply, pattern, category) in answers {
            match reply {
                Reply::Hit(key) | Reply::Revealed(key) => {
                    prop_assert!(word.contains(key));
                    found.push(key);
                }
                Reply::Miss(key) => prop_assert!(!word.contains(key)),
                Reply::WrongWord(guess) => prop_assert_ne!(&guess, &word),
                _ => {}
            }
            let expected: String = word.chars().map(|key| if found.contains(key) { key } else { '_' }).collect();
            prop_assert!(pattern == expected || pattern == word, "{pattern} for {word}");
            prop_assert!(category.is_none() || category.as_deref() == game.entry().category());
        }
    }

    #[test]
    fn only_counted_actions_change_a_game_and_no_hint_ends_it(mut game in any_game(), actions in proptest::collection::vec(action(), 0..30)) {
        for action in &actions {
            let before = game.clone();
            let reply = game.act(action);
            prop_assert_eq!(reply.counted(), game != before);
            prop_assert!(game.misses() - before.misses() <= 1);
            prop_assert!(*action != Action::Hint || game.outcome() == before.outcome());
        }
    }

    #[test]
    fn a_saved_game_comes_back_the_same(mut game in any_game(), actions in proptest::collection::vec(action(), 0..30)) {
        for action in &actions {
            game.act(action);
        }
        prop_assert_eq!(saved::read::<Game>(&saved::write(&game)), Ok(game));
    }
}

#[test]
fn the_evil_host_keeps_the_largest_family_and_prefers_a_miss() {
    let mut game = evil(&["cat", "bat", "hat", "dog", "fog"], 10).unwrap();
    assert_eq!((game.guess("a"), game.words_left()), (Reply::Hit('A'), 3));
    assert_eq!((game.guess("c"), game.words_left()), (Reply::Miss('C'), 2));
    assert_eq!((game.guess("b"), game.words_left()), (Reply::Miss('B'), 1));
    assert_eq!(game.guess("hat"), Reply::RightWord);
}

#[test]
fn the_evil_host_dodges_whole_words_and_takes_a_win_when_it_can() {
    let mut game = evil(&["cat", "bat", "hat", "dog"], 3).unwrap();
    assert_eq!(
        (game.guess("cat"), game.words_left()),
        (Reply::WrongWord("CAT".into()), 3)
    );
    game.guess("z");
    assert_eq!(game.guess("a"), Reply::Miss('A'));
    assert_eq!(
        (game.outcome(), game.pattern()),
        (Outcome::Lost, "DOG".into())
    );
}

#[test]
fn an_evil_host_needs_words_that_look_alike() {
    for words in [&[][..], &["cat", "goat"], &["a b", "ab"]] {
        assert_eq!(evil(words, 6), Err(GameError::Words));
    }
}

#[test]
fn a_saved_game_with_an_impossible_move_or_word_is_damaged() {
    let mut game = common::game("flow", Rules::default());
    game.guess("f");
    game.guess("z");
    assert_eq!(game.turns()[1].played(), &Move::Letter('Z'));
    let text = saved::write(&game);
    for (good, bad) in [
        (r#""Z""#, r#""F""#),
        (r#""Z""#, r#""1""#),
        ("flow", "fl0w"),
        (r#"{"letter":"Z"}"#, r#"{"reveal":"Z"}"#),
    ] {
        assert_eq!(
            saved::read::<Game>(&text.replace(good, bad)),
            Err(saved::ReadError::Damaged),
            "{bad}"
        );
    }
    assert_eq!(
        saved::read::<Game>(r#"{"version":2,"data":"anything"}"#),
        Err(saved::ReadError::Newer)
    );
}
