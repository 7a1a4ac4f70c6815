//! The computer's questions about letters and words, and the round as it is stored.

#[path = "common/helpers.rs"]
mod common;

use std::sync::LazyLock;

use common::{asset, config, pack};
use hangman_core::saved::ReadError;
use hangman_core::saved::format::SOLVER;
use hangman_core::solver::{Guesser, Interview, Question};
use hangman_core::{Entry, Language, Outcome, Pack};
use proptest::prelude::*;

const SAMPLE: &str = include_str!("fixtures/v2/storage/p0.solver.json");

static PACK: LazyLock<Pack> = LazyLock::new(|| pack(Language::English));
static GUESSER: LazyLock<Guesser> = LazyLock::new(|| {
    let mut guesser = Guesser::new(PACK.entries().iter().map(Entry::word));
    guesser.learn(&asset("data/vocabulary.txt")).unwrap();
    guesser
});

fn answer_letter(interview: &mut Interview, key: char, secret: &str) {
    let places = Vec::from_iter(secret.match_indices(key).map(|(place, _)| place));
    assert!(interview.answer_letter(key, &places));
}

fn after(keys: &str, secret: &str) -> Interview {
    let mut interview = Interview::new(secret.len());
    keys.chars()
        .for_each(|key| answer_letter(&mut interview, key, secret));
    interview
}

#[test]
fn yes_to_the_word_ends_the_round_and_one_undo_takes_it_back() {
    let before = after("EANTLP", "ELEPHANT");
    let word = Question::Word("ELEPHANT".into());
    assert_eq!(before.question(&GUESSER, &PACK), Some(word));
    let mut interview = before.clone();
    assert!(interview.answer_word("ELEPHANT", true));
    assert_eq!(interview.outcome(), Outcome::Won);
    assert_eq!(interview.board().pattern(), "ELEPHANT");
    assert_eq!(interview.question(&GUESSER, &PACK), None);
    assert!(interview.undo());
    assert_eq!(interview, before);
}

#[test]
fn no_to_the_word_is_a_miss_and_it_is_not_asked_again() {
    let mut interview = after("EANTLP", "ELEPHANT");
    assert!(!interview.answer_word("ELEGANCE", false));
    assert!(interview.answer_word("ELEPHANT", false));
    assert!(!interview.answer_word("ELEPHANT", true));
    assert_eq!(interview.misses_left(), 5);
    let next = interview.question(&GUESSER, &PACK);
    assert!(matches!(next, Some(Question::Letter(_))));
    assert_eq!(interview.denied(" Elephant").as_deref(), Some("ELEPHANT"));
}

#[test]
fn a_word_that_it_knows_is_never_met_with_another() {
    let mut named = 0;
    let words = PACK.entries().iter().filter(|entry| !entry.is_phrase());
    for entry in words.step_by(40) {
        let secret = entry.word().to_ascii_uppercase();
        let mut interview = Interview::new(secret.len());
        while let Some(question) = interview.question(&GUESSER, &PACK) {
            match question {
                Question::Letter(key) => answer_letter(&mut interview, key, &secret),
                Question::Word(word) => {
                    assert_eq!(word, secret);
                    assert!(interview.answer_word(&word, true));
                    named += 1;
                }
            }
        }
    }
    assert!(named > 10, "only {named} words were named");
}

#[test]
fn what_the_page_stored_opens_whole() {
    let interview = SOLVER.read(SAMPLE).unwrap();
    assert_eq!(SOLVER.write(&interview), SAMPLE);
    let interview = interview.unwrap();
    assert_eq!((interview.answered(), interview.marked()), (2, &[3][..]));
}

#[test]
fn an_impossible_round_is_damage() {
    let e = r#"{"letter":{"key":"E","places":[0]}}"#;
    for data in [
        r#""length":1,"replies":[]"#.to_owned(),
        r#""length":4000000000,"replies":[]"#.to_owned(),
        r#""length":2,"replies":[{"letter":{"key":"E","places":[2]}}]"#.to_owned(),
        r#""length":2,"replies":[{"right_word":"CAT"}]"#.to_owned(),
        r#""length":2,"replies":[{"wrong_word":"é1"}]"#.to_owned(),
        format!(r#""length":2,"replies":[{e},{e}]"#),
        format!(r#""length":2,"replies":[{e}],"marked":{{"key":"A","places":[0]}}"#),
    ] {
        let read = SOLVER.read(&format!(r#"{{"version":2,"data":{{{data}}}}}"#));
        assert_eq!(read, Err(ReadError::Damaged), "{data}");
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_round_reads_back_at_any_moment(moves in prop::collection::vec((0..8, prop::char::range('A', 'H'), 0..4_usize), 0..30)) {
        let mut interview = Interview::new(3);
        for (kind, key, place) in moves {
            let marked = interview.marked().to_vec();
            match kind {
                0 => interview.undo(),
                1 => interview.answer_word(["BED", "CAB", "FAD", "ADD"][place], key == 'A'),
                2..5 => interview.toggle(key, place),
                _ => interview.answer_letter(key, &marked),
            };
            let kept = Some(interview.clone());
            prop_assert_eq!(SOLVER.read(&SOLVER.write(&kept)), Ok(kept));
        }
    }
}
