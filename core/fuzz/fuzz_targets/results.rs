//! Any heap of messages, result or class list: no panic, and what is filed can be stored and shown.

#![no_main]

use std::hint::black_box;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use hangman_core::homework::{CsvLabels, Fate, HandIn, Markbooks, Report, read_roll};
use hangman_core::lists::{List, Lists, Setup};
use hangman_core::saved::format::RESULTS;
use hangman_core::{Entry, Language};
use miniz_oxide::deflate::compress_to_vec;

const WEEK: u32 = 4;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let text = String::from_utf8_lossy(data);
    // Chance never passes a checksum, so the input also stands in for what is inside a link.
    let links = [data, &[b"spelling en 1800000000\n", data].concat()].map(sealed);
    for result in links.iter().filter_map(|link| HandIn::from_link(link).ok()) {
        black_box((result.to_code(), result.to_list()));
        if let Ok(again) = result.to_link() {
            assert_eq!(HandIn::from_link(&again), Ok(result));
        }
    }
    let heap = format!("{text}\n#/result/{}", links.join("\n#/result/"));
    file(&heap, read_roll(&text).unwrap_or_default());
});

fn sealed(body: &[u8]) -> String {
    let signed = format!("1-{}", URL_SAFE_NO_PAD.encode(compress_to_vec(body, 1)));
    format!("{signed}-{:08x}", crc32fast::hash(signed.as_bytes()))
}

fn file(heap: &str, class: Vec<String>) {
    let entry = |word| Entry::new(word, "", Language::English).unwrap();
    let entries = ["because", "friend", "island"].map(entry);
    let week = List::new("Week 4", Language::English, &entries, Setup::default()).unwrap();
    let (mut lists, mut books) = (Lists::default(), Markbooks::default());
    lists.set(WEEK, week);
    books.set_roll(WEEK, class);

    let Ok(_) = books.take_heap(heap, &lists, WEEK) else {
        return;
    };
    let again = books.take_heap(heap, &lists, WEEK).unwrap();
    assert!(again.iter().all(|receipt| receipt.fate != Fate::Added));
    assert_eq!(RESULTS.read(&RESULTS.write(&books)).as_ref(), Ok(&books));
    for wording in books.get(WEEK).unwrap().wordings() {
        let report = Report::new(Some(wording), books.roll(WEEK));
        black_box((report.hardest(), report.to_csv(&CsvLabels::default())));
    }
}
