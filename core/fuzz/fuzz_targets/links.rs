//! Any link: no panic, and one that opens can be won and made again.

#![no_main]

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use hangman_core::journey::Trail;
use hangman_core::lists::{Link, Run};
use hangman_core::{Outcome, SeededRandom};
use miniz_oxide::deflate::compress_to_vec;

const SETTINGS: &[u8] = b"list de standard 6 1 0 gallows listed\n";
const HOMEWORK: &[u8] = b"homework fr spelling 3 1 1 balloons listed\n";
const FORK: &str = "easy\tanimals\totter\nhard\tfood\tfig\tyam\n";

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    // Chance never passes a checksum, so the input also stands in for each layer inside it.
    open(&String::from_utf8_lossy(data));
    open(&with_checksum(data));
    open(&with_checksum(&compress_to_vec(data, 1)));
    open(&with_checksum(&compress_to_vec(
        &[SETTINGS, data].concat(),
        1,
    )));
    open(&with_checksum(&compress_to_vec(
        &[HOMEWORK, data].concat(),
        1,
    )));
    // The first line of the input is an alphabet's letters, and the rest are words in it.
    let mut lines = data.splitn(2, |&byte| byte == b'\n');
    let (letters, words) = (
        lines.next().unwrap_or_default(),
        lines.next().unwrap_or_default(),
    );
    let body = [
        b"list xx/rtl/",
        letters,
        b" standard 6 1 1 gallows listed\n\n",
        words,
    ]
    .concat();
    open(&with_checksum(&compress_to_vec(&body, 1)));
    let journey = ["journey en\n", &FORK.repeat(9)].concat().into_bytes();
    open(&with_checksum(&compress_to_vec(
        &[&journey, data].concat(),
        1,
    )));
});

fn with_checksum(payload: &[u8]) -> String {
    let signed = format!("1-{}", URL_SAFE_NO_PAD.encode(payload));
    format!("{signed}-{:08x}", crc32fast::hash(signed.as_bytes()))
}

fn open(data: &str) {
    if let Ok(trail) = Trail::from_link(data)
        && let Ok(again) = trail.to_link()
    {
        assert_eq!(Trail::from_link(&again), Ok(trail));
    }
    let Ok(link) = Link::read(data) else { return };
    let mut run = Run::new(link.list(), &mut SeededRandom::new(1));
    let won = run.play(|game| {
        game.masked_clue();
        let (alphabet, word) = (game.alphabet(), game.entry().word());
        let is_letter = |&each: &char| alphabet.key(each).is_some();
        let keys: Vec<char> = match game.rules().in_order() {
            true => word.chars().filter(is_letter).collect(),
            false => alphabet.fold(word).chars().collect(),
        };
        for key in keys {
            game.guess_letter(key);
        }
        game.outcome()
    });
    assert_eq!(won, Some(Outcome::Won));
    let Ok(again) = Link::write(link.list(), link.kind()) else {
        return;
    };
    assert_eq!(Link::read(&again).unwrap().list(), link.list());
}
