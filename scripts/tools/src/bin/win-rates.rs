//! Measures how often the solver wins, beside simple baselines. Part of `scripts/bench`.
//!
//! Words are split by a hash into those for tuning (`--tune`) and those that are reported.

use std::collections::{HashMap, HashSet};
use std::error::Error;

use hangman_core::solver::vocabulary::{self, Rarity};
use hangman_core::solver::{Board, Guesser, LetterModel, Lexicon};
use hangman_core::{Language, Pack};
use hangman_tools::words::{read_asset, read_vocabulary, stems};

const MISSES_ALLOWED: u8 = 6;
/// English letters by how many dictionary words have them.
const FIXED_ORDER: &str = "ESIARNTOLCDUPMGHBYFVKWZXQJ";
/// Words up to this rarity are common: SCOWL's size 35, a small dictionary.
const COMMON: Rarity = 2;
/// Words up to this rarity are the commonest: SCOWL's size 20.
const COMMONEST: Rarity = 1;
/// One word in this many is reported on, and another for tuning.
const FOLDS: u64 = 10;

type RatedWords = [(String, Rarity)];

fn main() -> Result<(), Box<dyn Error>> {
    let fold = match std::env::args().nth(1).as_deref() {
        None => 0,
        Some("--tune") => 1,
        Some(_) => return Err("usage: win-rates [--tune]".into()),
    };
    let pack = Pack::parse(&read_asset("words/en.tsv")?, Language::English)?;
    let single_words = pack.entries().iter().filter(|entry| !entry.is_phrase());
    let pack: Vec<String> = single_words
        .map(|entry| entry.word().to_lowercase())
        .collect();
    let pack: Vec<&str> = pack.iter().map(String::as_str).collect();
    let words = read_vocabulary()?;
    let guesser = train(&pack, &words)?;

    println!("| RatedWords | Count | Player | Lost | Won |\n|---|---|---|---|---|");
    if fold == 0 {
        measure_list("The English pack, category unknown", &pack, &guesser);
    } else {
        let short = words
            .iter()
            .filter(|word| word.1 <= COMMON && word.0.len() <= 6)
            .map(|word| word.0.as_str());
        let list: Vec<&str> = short
            .filter(|word| !pack.contains(word) && hash(word) % 4 == 1)
            .collect();
        measure_list("A list of other short words", &list, &guesser);
    }

    let in_pack: HashSet<&str> = pack.iter().copied().collect();
    let outside = |rarest: Rarity, is_chosen: &dyn Fn(&str) -> bool| -> Vec<&str> {
        let common = words
            .iter()
            .filter(|word| word.1 <= rarest)
            .map(|word| word.0.as_str());
        common
            .filter(|word| {
                (4..=12).contains(&word.len()) && !in_pack.contains(word) && is_chosen(word)
            })
            .collect()
    };
    let is_in_fold = |word: &str| hash(word) % FOLDS == fold;
    let common = words
        .iter()
        .filter(|word| word.1 <= COMMON)
        .map(|word| word.0.as_str());
    let common = Lexicon::new(Language::English, common);
    for (name, rarest) in [
        ("Common, outside the pack", COMMON),
        ("Commonest, outside the pack", COMMONEST),
    ] {
        let secrets = outside(rarest, &is_in_fold);
        row(name, &secrets, "Greedy on common words", |board, _| {
            common.odds(board).best()
        });
        row(name, &secrets, "Guesser", |board, misses_left| {
            guesser.next_key(board, misses_left)
        });
    }

    let secrets = outside(COMMON, &is_in_fold);
    let held_out: HashSet<&str> = secrets.iter().copied().collect();
    measure_unknown("Common, held out", &secrets, &pack, &words, |word| {
        held_out.contains(word)
    })?;

    // Fewer words here, since each takes its relatives out of the vocabulary with it.
    let secrets = outside(COMMON, &|word| hash(word) % (FOLDS * 3) == fold);
    let families: HashSet<String> = secrets.iter().flat_map(|word| stems(word)).collect();
    let is_related = |word: &str| stems(word).iter().any(|stem| families.contains(stem));
    measure_unknown(
        "Common, held out with their inflections",
        &secrets,
        &pack,
        &words,
        is_related,
    )
}

/// Plays every word of `list` with players that know it by heart, and with the guesser.
fn measure_list(name: &str, list: &[&str], guesser: &Guesser) {
    let lexicon = Lexicon::new(Language::English, list.iter().copied());
    row(name, list, "Greedy on the list", |board, _| {
        lexicon.odds(board).best()
    });
    row(name, list, "Search on the list", |board, misses_left| {
        lexicon.search(board, misses_left)
    });
    row(name, list, "Guesser", |board, misses_left| {
        guesser.next_key(board, misses_left)
    });
}

/// Plays `secrets` with players that learned nothing from a word that `is_held_out`.
fn measure_unknown(
    name: &str,
    secrets: &[&str],
    pack: &[&str],
    words: &RatedWords,
    is_held_out: impl Fn(&str) -> bool,
) -> Result<(), Box<dyn Error>> {
    let pack: Vec<&str> = pack
        .iter()
        .copied()
        .filter(|word| !is_held_out(word))
        .collect();
    let words: Vec<_> = words
        .iter()
        .filter(|word| !is_held_out(&word.0))
        .cloned()
        .collect();
    let guesser = train(&pack, &words)?;
    let mut trigrams = LetterModel::new(Language::English, 2);
    words.iter().for_each(|word| trigrams.learn(&word.0));

    row(name, secrets, "Fixed letter order", |board, _| {
        FIXED_ORDER.chars().find(|&key| !board.is_tried(key))
    });
    row(name, secrets, "Two letters of context", |board, _| {
        trigrams.odds(board).best()
    });
    row(name, secrets, "Guesser", |board, misses_left| {
        guesser.next_key(board, misses_left)
    });
    Ok(())
}

fn train(pack: &[&str], words: &RatedWords) -> Result<Guesser, Box<dyn Error>> {
    let mut guesser = Guesser::new(pack.iter().copied());
    guesser.learn(&vocabulary::write(words)?)?;
    Ok(guesser)
}

fn row(name: &str, secrets: &[&str], player: &str, choose: impl Fn(&Board, u8) -> Option<char>) {
    // A player always gives one board the same key, and games share their first boards.
    let mut keys = HashMap::new();
    let mut is_lost = |secret: &str| {
        let mut board = Board::new(Language::English, Language::English.fold(secret).len());
        while !board.is_solved() && board.misses() < MISSES_ALLOWED {
            let key = keys
                .entry(board.clone())
                .or_insert_with(|| choose(&board, MISSES_ALLOWED - board.misses()));
            let Some(key) = *key else { break };
            board.answer_from(key, secret);
        }
        !board.is_solved()
    };
    let lost = secrets.iter().filter(|secret| is_lost(secret)).count();
    let won = 100.0 * (1.0 - lost as f64 / secrets.len() as f64);
    println!(
        "| {name} | {} | {player} | {lost} | {won:.1}% |",
        secrets.len()
    );
}

/// FNV-1a, folded so that the low digits depend on every letter.
fn hash(word: &str) -> u64 {
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let hash = word.bytes().fold(0xcbf2_9ce4_8422_2325, step);
    hash ^ (hash >> 32)
}
