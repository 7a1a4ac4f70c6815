//! The letter model, the search, the vocabulary file and the guesser.

#[path = "common/helpers.rs"]
mod common;

use std::sync::LazyLock;

use common::{asset, config, pack};
use hangman_core::solver::vocabulary::{self, RAREST};
use hangman_core::solver::{Board, Guesser, LetterModel, Lexicon, Round, SecretError};
use hangman_core::{Entry, Language, Level, Outcome};
use proptest::prelude::*;
use proptest::sample::{Index, select};

const ENGLISH: Language = Language::English;

static GUESSER: LazyLock<Guesser> = LazyLock::new(|| {
    let mut guesser = Guesser::new(pack(ENGLISH).entries().iter().map(Entry::word));
    vocabulary::slices(&asset("data/vocabulary.txt"))
        .for_each(|slice| guesser.learn(slice).unwrap());
    guesser
});

fn board(secret: &str, keys: &str) -> Board {
    let mut board = Board::new(ENGLISH, secret.len());
    for key in keys.chars() {
        board.answer_from(key, secret);
    }
    board
}

/// Whether `choose` finds `secret` before its miss number `misses`.
fn wins(secret: &str, misses: u8, choose: impl Fn(&Board, u8) -> Option<char>) -> bool {
    let mut board = board(secret, "");
    while !board.is_solved() && board.misses() < misses {
        let key = choose(&board, misses - board.misses()).unwrap();
        assert!(!board.is_tried(key), "{key} was asked twice for {secret}");
        board.answer_from(key, secret);
    }
    board.is_solved()
}

/// The fewest of `words` that any way of playing must lose, by trying every one.
fn fewest_losses(words: &[&str], board: &Board, misses_left: u8) -> usize {
    if misses_left == 0 {
        return words.len();
    }
    let loss_after = |key| {
        let mut rest = words.to_vec();
        let mut lost = 0;
        while let Some(word) = rest.first() {
            let mut next = board.clone();
            let is_hit = next.answer_from(key, word);
            let family: Vec<&str> = rest.extract_if(.., |word| next.fits(word)).collect();
            lost += fewest_losses(&family, &next, misses_left - u8::from(!is_hit));
        }
        lost
    };
    let keys = "ABCD"
        .chars()
        .filter(|&key| !board.is_tried(key) && !board.is_solved());
    keys.map(loss_after).min().unwrap_or(0)
}

#[test]
fn a_found_letter_stands_nowhere_else() {
    let board = board("tent", "TA");
    assert_eq!((board.pattern().as_str(), board.misses()), ("T__T", 1));
    assert!(board.fits("Text"));
    for word in ["tart", "tott", "tests", "best"] {
        assert!(!board.fits(word), "{word}");
    }
}

#[test]
fn a_board_ignores_answers_that_cannot_be() {
    let mut board = board("cat", "C");
    assert!(!board.answer('1', &[1]));
    assert!(!board.answer('X', &[0, 9]));
    assert!(board.answer('C', &[2]));
    assert_eq!(board.pattern(), "C__");
}

#[test]
fn the_model_learns_context_in_any_alphabet() {
    let mut model = LetterModel::new(Language::Russian, 2);
    for word in ["кот", "рот", "крот", "грот", "сыр", "сын"] {
        model.learn(word);
    }
    let mut board = Board::new(Language::Russian, 3);
    board.answer('Т', &[2]);
    assert_eq!(model.odds(&board).best(), Some('О'));
    let mut board = Board::new(Language::Russian, 3);
    board.answer('С', &[0]);
    assert_eq!(model.odds(&board).best(), Some('Ы'));
}

#[test]
fn the_guesser_finds_words_it_knows() {
    for secret in ["elephant", "although", "rhythm"] {
        assert!(guesser_wins(secret), "{secret}");
    }
}

/// Any one unknown word is a gamble, so this asks for the half that the guesser promises.
#[test]
fn the_guesser_finds_most_words_that_it_does_not_know() {
    let unknown = [
        "unfriendable",
        "snorkelable",
        "glamping",
        "staycation",
        "hangry",
        "podcaster",
        "livestream",
        "upcycle",
        "frenemy",
        "crowdsource",
        "microplastic",
        "upvote",
    ];
    let text = asset("data/vocabulary.txt");
    vocabulary::read(&text, |word, _| assert!(!unknown.contains(&word), "{word}")).unwrap();
    let won = unknown.map(guesser_wins);
    assert!(won[0] && won[1], "{won:?}");
    assert!(
        won.iter().filter(|&&is_won| is_won).count() * 2 > unknown.len(),
        "{won:?}"
    );
}

fn guesser_wins(secret: &str) -> bool {
    wins(secret, Round::MISSES, |board, left| {
        GUESSER.next_key(board, left)
    })
}

#[test]
fn slices_are_short_whole_lines_that_make_up_the_file() {
    let text = asset("data/vocabulary.txt");
    assert_eq!(vocabulary::slices(&text).collect::<String>(), text);
    assert!(vocabulary::slices(&text).all(|slice| slice.ends_with('\n') && slice.len() < 5_200));
}

#[test]
fn the_vocabulary_is_at_most_100_kb_gzipped() {
    const GZIP_WRAPPER: usize = 18;
    let deflated =
        miniz_oxide::deflate::compress_to_vec(asset("data/vocabulary.txt").as_bytes(), 6);
    assert!(
        deflated.len() + GZIP_WRAPPER <= 100_000,
        "{}",
        deflated.len()
    );
}

#[test]
fn a_damaged_vocabulary_is_refused() {
    for text in [
        "",
        "<!doctype html>",
        "Acat",
        "Acat9",
        "Acat0Zs0",
        "Aa0",
        "Acafé0",
    ] {
        let mut guesser = Guesser::new([]);
        assert!(
            vocabulary::slices(text).any(|slice| guesser.learn(slice).is_err()),
            "{text}"
        );
    }
}

#[test]
fn a_round_is_won_lost_and_undone() {
    let mut round = Round::new(3);
    assert!(round.answer('O', &[2, 1]));
    for refused in [
        round.answer('O', &[]),
        round.answer('A', &[1]),
        round.answer('A', &[3]),
        round.answer('?', &[]),
    ] {
        assert!(!refused);
    }
    assert!(round.answer('Z', &[0]));
    assert_eq!(
        (round.outcome(), round.board().pattern().as_str()),
        (Outcome::Won, "ZOO")
    );

    assert_eq!(round.undo().map(|answer| answer.key), Some('Z'));
    assert!("ABCDEF".chars().all(|key| round.answer(key, &[])));
    assert_eq!(round.outcome(), Outcome::Lost);
    assert!(!round.answer('Z', &[0]));
}

#[test]
fn a_round_points_out_the_answers_that_do_not_fit() {
    let mut round = Round::new(5);
    round.answer('T', &[1]);
    round.answer('O', &[0]);
    round.answer('E', &[]);
    let slips = round.slips(" Otter ").unwrap();
    let slips: Vec<_> = slips
        .into_iter()
        .map(|slip| (slip.said.key, slip.places))
        .collect();
    assert_eq!(slips, [('T', vec![1, 2]), ('E', vec![3])]);
    assert_eq!(round.slips("cat"), Err(SecretError::Length(3)));
    assert_eq!(round.slips("ott3r"), Err(SecretError::NotLetters));
    assert_eq!(round.slips(""), Err(SecretError::NotLetters));
}

#[test]
fn easy_words_are_familiar_and_short() {
    for &language in Language::ALL {
        let text = asset(&format!("words/{}.tsv", language.slug()));
        for row in text
            .lines()
            .map(|line| line.split('\t').collect::<Vec<_>>())
            .filter(|row| row[2] == "easy")
        {
            assert!(row[3] == "1" && row[0].chars().count() <= 8, "{row:?}");
        }
    }
}

#[test]
fn every_english_category_has_words_at_every_level() {
    // An easy word is one that a child can spell, and these have few or none.
    const FOR_GROWN_UPS: [&str; 5] = ["cities", "countries", "curious", "landmarks", "sayings"];
    let pack = pack(ENGLISH);
    for category in pack.categories() {
        for &level in Level::ALL {
            if level == Level::Easy && FOR_GROWN_UPS.contains(&category) {
                continue;
            }
            let is_in_pool =
                |entry: &&Entry| entry.category() == Some(category) && entry.level() == Some(level);
            assert!(
                pack.entries().iter().filter(is_in_pool).count() >= 5,
                "{category} {level:?}"
            );
        }
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn odds_are_the_share_of_fitting_words(
        words in prop::collection::vec("[a-e]{4}", 1..30),
        secret: Index,
        keys in "[A-F]{0,4}",
    ) {
        let board = board(secret.get::<String>(&words), &keys);
        let lexicon = Lexicon::new(ENGLISH, words.iter().map(String::as_str));
        let fitting: Vec<_> = words.iter().filter(|word| board.fits(word)).collect();
        prop_assert!(fitting.contains(&secret.get(&words)));
        prop_assert_eq!(lexicon.count(&board), fitting.len());
        for key in ('A'..='F').filter(|&key| !board.is_tried(key)) {
            let with_key = fitting.iter().filter(|word| word.contains(key.to_ascii_lowercase())).count();
            prop_assert_eq!(lexicon.odds(&board).chance(key), with_key as f32 / fitting.len() as f32);
        }
    }

    #[test]
    fn the_search_is_perfect_where_it_can_try_every_letter(
        words in prop::collection::hash_set("[a-d]{3}", 1..16),
        misses in 1..3_u8,
    ) {
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let lexicon = Lexicon::new(ENGLISH, words.iter().copied());
        let lost = words.iter().filter(|word| !wins(word, misses, |board, left| lexicon.search(board, left)));
        prop_assert_eq!(lost.count(), fewest_losses(&words, &Board::new(ENGLISH, 3), misses));
    }

    #[test]
    fn the_model_rules_out_no_spelling(language in select(Language::ALL), picks: [Index; 6], tried in 0..6_usize) {
        let keys: Vec<char> = language.keys().chars().collect();
        let secret: String = picks.iter().map(|pick| pick.get(&keys)).collect();
        let mut model = LetterModel::new(language, 3);
        model.learn(language.keys());
        let mut board = Board::new(language, picks.len());
        for key in secret.chars().take(tried) {
            board.answer_from(key, &secret);
        }
        let odds = model.odds(&board);
        for key in secret.chars() {
            prop_assert_eq!(odds.chance(key) > 0.0, !board.is_tried(key));
        }
    }

    #[test]
    fn the_guesser_has_a_new_letter_whatever_it_is_told(length in 0..20_usize, answers: [(u16, bool); 4]) {
        let mut round = Round::new(length);
        for (places, is_hit) in answers {
            let board = round.board();
            if round.outcome() == Outcome::Playing {
                let key = GUESSER.next_key(&board, round.misses_left()).unwrap();
                let is_chosen = |&place: &usize| is_hit && places >> place & 1 == 1 && board.keys()[place].is_none();
                let places: Vec<usize> = (0..round.length()).filter(is_chosen).collect();
                prop_assert!(round.answer(key, &places));
            }
        }
    }

    #[test]
    fn the_vocabulary_reads_back_as_written(words in prop::collection::btree_map("[a-c]{2,15}", 0..=RAREST, 1..300)) {
        let words = Vec::from_iter(words);
        let mut read = Vec::new();
        vocabulary::read(&vocabulary::write(&words).unwrap(), |word, rarity| read.push((word.to_owned(), rarity))).unwrap();
        prop_assert_eq!(read, words);
    }

    #[test]
    fn no_text_makes_learning_panic(text in "[A-Da-c0-4\né]{0,40}") {
        let _ = Guesser::new([]).learn(&text);
    }
}
