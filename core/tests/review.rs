//! Reviewing a finished game.

#[path = "common/helpers.rs"]
mod common;

use std::sync::LazyLock;

use common::{asset, config, game, game_in, pack};
use hangman_core::solver::{Basis, Grade, Guesser, Luck, Review, ReviewError, Skill, can_review};
use hangman_core::{
    Entry, Game, Language, Level, Pack, Preset, Rules, SeededRandom, classic_words,
};
use proptest::prelude::*;
use proptest::sample::Index;

const ENGLISH: Language = Language::English;

static PACKS: LazyLock<Vec<Pack>> = LazyLock::new(|| {
    Language::ALL
        .iter()
        .map(|&language| pack(language))
        .collect()
});
static GUESSER: LazyLock<Guesser> = LazyLock::new(|| {
    let mut guesser = Guesser::new(PACKS[0].entries().iter().map(Entry::word));
    guesser.learn(&asset("data/vocabulary.txt")).unwrap();
    guesser
});

fn small_pack() -> Pack {
    let rows = [
        "cat\tanimals",
        "bat\tanimals",
        "dog\tanimals",
        "fox\tanimals",
        "otter\tanimals",
        "hat\tclothes",
    ];
    let rows = String::from_iter(rows.map(|row| format!("{row}\teasy\n")));
    Pack::parse(&format!("word\tcategory\tlevel\n{rows}"), ENGLISH).unwrap()
}

fn start(pack: &Pack, word: &str) -> Game {
    let entry = pack
        .entries()
        .iter()
        .find(|entry| entry.word() == word)
        .unwrap();
    Game::new(
        entry.clone(),
        pack.language(),
        Rules::default(),
        &mut SeededRandom::new(1),
    )
    .unwrap()
}

/// Plays `moves`, where `?` is a hint, and gives up if they don't end the game.
fn finish(mut game: Game, moves: &str) -> Game {
    for text in moves.split(' ') {
        if text == "?" {
            game.hint()
        } else {
            game.guess(text)
        };
    }
    game.give_up();
    game
}

fn review(word: &str, moves: &str) -> Review {
    let pack = small_pack();
    Review::new(&finish(start(&pack, word), moves), &pack, Some(&GUESSER)).unwrap()
}

#[test]
fn counts_are_of_the_category_and_narrow_with_each_move() {
    let review = review("cat", "e a bat cat");
    let counts: Vec<_> = review
        .steps
        .iter()
        .map(|step| (step.words_before, step.words_after))
        .collect();
    assert_eq!(counts, [(4, 4), (4, 2), (2, 1), (1, 1)]);
    assert_eq!(review.steps[2].pattern, "_A_");
    assert_eq!(review.steps[2].examples, ["cat", "bat"]);
    assert!(review.by_heart.is_won);
}

#[test]
fn what_is_said_before_a_move_does_not_depend_on_the_secret() {
    assert_eq!(review("cat", "e a t").steps, review("bat", "e a t").steps);
    let (cat, dog) = (
        review("cat", "a").steps.remove(0),
        review("dog", "a").steps.remove(0),
    );
    assert_eq!((cat.judgement, cat.examples), (dog.judgement, dog.examples));
}

#[test]
fn filling_in_the_last_letters_does_not_make_poor_choices_smart() {
    let game = finish(start(&PACKS[0], "penguin"), "e a o t n i g p u");
    let review = Review::new(&game, &PACKS[0], Some(&GUESSER)).unwrap();
    assert_eq!(review.verdict.unwrap().skill, Skill::Fair);
}

#[test]
fn skill_is_told_from_luck() {
    let verdict = |word, moves| {
        let verdict = review(word, moves).verdict.unwrap();
        (verdict.skill, verdict.luck.unwrap())
    };
    assert_eq!(verdict("fox", "x f"), (Skill::Wild, Luck::Lucky));
    assert_eq!(verdict("fox", "q z j"), (Skill::Wild, Luck::Even));

    let computer = review("fox", "a").by_english.unwrap();
    let moves: Vec<String> = computer
        .turns
        .iter()
        .map(|turn| match turn.played() {
            hangman_core::Move::Letter(key) => key.to_string(),
            other => panic!("{other:?}"),
        })
        .collect();
    let copied = review("fox", &moves.join(" "));
    assert_eq!(copied.verdict.unwrap().skill, Skill::Sharp);
    assert!(
        copied
            .steps
            .iter()
            .all(|step| step.judgement.unwrap().grade() == Grade::Best)
    );
}

#[test]
fn letters_after_the_clue_are_not_graded() {
    let review = review("fox", "? x f o");
    assert_eq!(review.steps[1].judgement.unwrap().grade(), Grade::AfterClue);
    assert_eq!(review.verdict, None);
}

#[test]
fn it_says_why_it_cannot_judge() {
    let pack = small_pack();
    let error = |game: &Game| Review::new(game, &pack, None).unwrap_err();
    assert_eq!(error(&start(&pack, "cat")), ReviewError::NotOver);
    assert_eq!(
        error(&finish(game("cat", Rules::default()), "a")),
        ReviewError::NotFromPack
    );
    let gone = Entry::new("yak", "", ENGLISH)
        .unwrap()
        .filed_under("animals", Level::Hard);
    let gone = Game::new(gone, ENGLISH, Rules::default(), &mut SeededRandom::new(1)).unwrap();
    assert_eq!(error(&finish(gone, "a")), ReviewError::LeftPack);
}

fn review_any(game: Game, moves: &str) -> Result<Review, ReviewError> {
    Review::of_any_game(&finish(game, moves), &PACKS[0], Some(&GUESSER))
}

#[test]
fn a_word_from_elsewhere_is_judged_against_the_dictionary_with_it_added() {
    let review = |word| review_any(game(word, Rules::default()), "e o r").unwrap();
    let (known, packed, unknown) = (review("would"), review("otter"), review("Zorbo"));
    assert_eq!(known.basis, Basis::Dictionary);
    let counts = [&packed, &unknown].map(|review| review.steps[0].words_before);
    let all = known.steps[0].words_before;
    assert_eq!(counts, [all, all + 1]);
    assert_eq!(known.steps[0].judgement, unknown.steps[0].judgement);
    assert!(unknown.verdict.is_some());
}

#[test]
fn a_classic_word_is_judged_against_the_classic_list() {
    let form = classic_words()
        .into_iter()
        .find(|entry| entry.word() == "form");
    let game = Game::new(
        form.unwrap(),
        ENGLISH,
        Preset::Classic.rules(),
        &mut SeededRandom::new(1),
    );
    let review = review_any(game.unwrap(), "f z z").unwrap();
    assert_eq!(review.basis, Basis::Classic);
    assert_eq!(review.steps[0].examples, ["form", "flow", "copy"]);
    assert_eq!(review.steps[0].words_after, 2);
}

#[test]
fn can_review_foretells_whether_there_is_a_review() {
    let own = |language, word| game_in(language, word, "", Rules::default());
    for (game, expected) in [
        (start(&PACKS[0], "otter"), true),
        (own(ENGLISH, "café"), true),
        (own(ENGLISH, &"ab".repeat(20)), true),
        (own(ENGLISH, "ice cream"), false),
        (own(Language::Spanish, "gato"), false),
    ] {
        assert_eq!(can_review(&game), expected);
        assert_eq!(review_any(game, "a e").is_ok(), expected);
    }
}

#[test]
fn a_phrase_is_not_offered_for_review_or_counted_among_single_words() {
    let text = "word\tcategory\tlevel\nNew York\tcities\thard\nNairobi\tcities\thard";
    let pack = Pack::parse(text, ENGLISH).unwrap();
    assert!(!can_review(&start(&pack, "New York")));
    let review = Review::new(&finish(start(&pack, "Nairobi"), "n"), &pack, None).unwrap();
    assert_eq!(review.steps[0].examples, ["Nairobi"]);
}

/// Letter guesses, hints and wrong words, as picks among `keys` and `words`.
fn moves(picks: &[(u8, Index)], keys: &str, words: &[Entry]) -> Vec<String> {
    let keys: Vec<char> = keys.chars().collect();
    let text = |(kind, pick): &(u8, Index)| match kind % 8 {
        0 => "?".to_owned(),
        1 => pick.get(words).word().to_owned(),
        _ => pick.get(&keys).to_string(),
    };
    picks.iter().map(text).collect()
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn the_candidates_always_include_a_pack_secret(language: Index, secret: Index, picks: [(u8, Index); 10]) {
        let pack = language.get(&PACKS);
        let secret = secret.get(pack.entries()).word();
        let moves = moves(&picks, pack.language().keys(), pack.entries()).join(" ");
        let review = Review::new(&finish(start(pack, secret), &moves), pack, Some(&GUESSER)).unwrap();
        prop_assert_eq!(review.by_english.is_some(), pack.language() == ENGLISH);
        for step in review.steps {
            prop_assert!((1..=step.words_before).contains(&step.words_after));
            if step.words_before == step.examples.len() {
                prop_assert!(step.examples.iter().any(|word| word == secret));
            }
            if let Some(judgement) = step.judgement {
                prop_assert!(judgement.percent() <= judgement.best_percent());
                prop_assert!(step.turn.is_miss() || judgement.percent() > 0);
            }
        }
    }

    #[test]
    fn a_dictionary_review_keeps_the_secret_and_names_no_unread_word(secret in "[a-z]{2,4}", picks: [(u8, Index); 6]) {
        let words = PACKS[0].entries();
        let moves = moves(&picks, ENGLISH.keys(), words).join(" ");
        for step in review_any(game(&secret, Rules::default()), &moves).unwrap().steps {
            prop_assert!((1..=step.words_before).contains(&step.words_after));
            let is_read = |word: &String| *word == secret || words.iter().any(|entry| entry.word() == word);
            prop_assert!(!step.examples.is_empty() && step.examples.iter().all(is_read));
        }
    }

    #[test]
    fn counts_follow_the_evil_host(length in 3..9_usize, picks: [(u8, Index); 12]) {
        let pack = &PACKS[0];
        let words: Vec<Entry> = pack.entries().iter().filter(|entry| entry.word().len() == length && !entry.is_phrase()).take(60).cloned().collect();
        let mut game = Game::evil(words.clone(), ENGLISH, Preset::Evil.rules(), &mut SeededRandom::new(1)).unwrap();
        let mut counts = Vec::new();
        for text in moves(&picks, ENGLISH.keys(), &words) {
            if if text == "?" { game.hint() } else { game.guess(&text) }.counted() {
                counts.push(game.words_left());
            }
        }
        game.give_up();
        let review = Review::new(&game, pack, Some(&GUESSER)).unwrap();
        prop_assert_eq!(review.steps.iter().map(|step| step.words_after).collect::<Vec<_>>(), counts);
        prop_assert!(review.verdict.is_none_or(|verdict| verdict.luck.is_none()));
    }
}
