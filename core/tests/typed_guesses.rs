//! A typed guess that a fair person would accept is accepted.

#[path = "common/helpers.rs"]
mod common;

use common::game_in;
use hangman_core::Language::{self, *};
use hangman_core::{Entry, Game, Outcome, Preset, Reply, Rules, SeededRandom, saved};
use proptest::prelude::*;
use proptest::sample::select;

fn game(language: Language, word: &str) -> Game {
    game_in(language, word, "", Rules::default())
}

fn reopened(game: &Game) -> Game {
    saved::read(&saved::write(game)).unwrap()
}

#[test]
fn every_usual_way_to_type_a_word_wins_and_is_saved_as_a_win() {
    for (language, word, ways) in [
        (French, "cœur", "coeur|COEUR|Cœur"),
        (French, "soeur", "sœur"),
        (French, "ex æquo", "ex aequo"),
        (English, "encyclopaedia", "encyclopædia"),
        (German, "Straße", "strasse|STRAẞE"),
        (German, "Fluss", "Fluß"),
        (German, "Größe", "Groesse"),
        (German, "Bär", "Baer"),
        (Russian, "самолёт", "самолет|самоле\u{301}т"),
        (Russian, "елка", "ёлка"),
        (Turkish, "inek", "Inek|INEK|İnek|i\u{307}nek"),
        (Turkish, "ışık", "IŞIK"),
        (Greek, "σκύλος", "σκυλοσ|ΣΚΥΛΟΣ"),
        (
            English,
            "ice cream",
            "ice\u{a0}cream|ice\u{202f}cream|ice   cream|icecream|ice\tcream",
        ),
        (English, "yo-yo", "yo\u{2011}yo|yo–yo|yo — yo|yo−yo|yo yo"),
        (English, "o'clock", "o’clock|o‘clock|oʼclock|o´clock|oclock"),
        (
            English,
            "otter",
            "ot\u{ad}ter|\u{feff}ot\u{200b}ter\u{200e}",
        ),
        (
            English,
            "otter",
            "Otter. |“otter”|\"otter.\"|‘otter’|« otter »|„otter“|otter…",
        ),
    ] {
        for typed in ways.split('|') {
            let mut game = game(language, word);
            assert_eq!(game.guess(typed), Reply::RightWord, "{typed}");
            assert_eq!(reopened(&game).outcome(), Outcome::Won, "{typed}");
        }
    }
}

#[test]
fn letters_that_really_differ_still_miss() {
    for (language, word, typed) in [
        (Swedish, "ögon", "ogon"),
        (Swedish, "ögon", "oegon"),
        (Spanish, "año", "ano"),
        (German, "Bär", "Bar"),
        (Turkish, "kır", "kir"),
        (Turkish, "kir", "kır"),
        (Turkish, "kır", "KİR"),
        (Russian, "мой", "мои"),
        (French, "cœur", "coeurs"),
    ] {
        let reply = game(language, word).guess(typed);
        assert!(matches!(reply, Reply::WrongWord(_)), "{typed}: {reply:?}");
    }
}

#[test]
fn a_letter_may_come_with_a_full_stop_or_quotes() {
    for typed in ["T.", "“t”", "'t'", "t\u{200b}", "\u{a0}t"] {
        assert_eq!(game(English, "otter").guess(typed), Reply::Hit('T'));
    }
}

#[test]
fn a_wrong_word_typed_another_way_is_a_repeat() {
    let mut game = game(French, "cœur");
    assert_eq!(game.guess("Sœur."), Reply::WrongWord("SŒUR".into()));
    assert_eq!(game.guess("soeur"), Reply::RepeatedWord);
}

#[test]
fn a_saved_miss_stays_a_miss_and_the_same_guess_then_wins() {
    let text = saved::write(&game(French, "cœur"));
    let text = text.replace(
        r#""moves":[]"#,
        r#""moves":[{"word":"COEUR"},{"letter":"C"}]"#,
    );
    let mut game: Game = saved::read(&text).unwrap();
    assert_eq!((game.pattern(), game.misses()), ("C___".into(), 1));
    assert_eq!(game.guess("coeur"), Reply::RightWord);
    assert!(saved::write(&game).contains(r#"{"letter":"C"},{"word":"CŒUR"}"#));
}

#[test]
fn the_evil_host_cannot_keep_a_word_that_it_denied_in_another_spelling() {
    let entries = ["cœur", "sœur"].map(|word| Entry::new(word, "", French).unwrap());
    let (rules, mut random) = (Preset::Evil.rules(), SeededRandom::new(1));
    let mut game = Game::evil(entries.into(), French, rules, &mut random).unwrap();
    assert_eq!(game.guess("coeur"), Reply::WrongWord("CŒUR".into()));
    assert_eq!(game.guess("coeur"), Reply::RepeatedWord);
    assert_eq!(game.guess("soeur"), Reply::RightWord);
    assert_eq!(reopened(&game), game);
}

proptest! {
    #![proptest_config(common::config())]

    #[test]
    fn gaps_and_invisible_characters_never_decide_a_guess(
        word in "[a-zœæé]{2,8}",
        gaps in prop::collection::vec(select(&["", " ", "\u{a0}", "\u{2011}", "’", "\u{ad}", "\u{200d}"][..]), 8),
    ) {
        let spaced = word.chars().zip(gaps).map(|(letter, gap)| format!("{letter}{gap}"));
        let typed = spaced.collect::<String>().replace('œ', "oe").replace('æ', "ae");
        let mut game = game(French, &word);
        game.guess(&format!("{typed}z"));
        prop_assert_eq!(game.misses(), 1);
        prop_assert_eq!(game.guess(&typed), Reply::RightWord);
        prop_assert_eq!(reopened(&game), game);
    }
}
