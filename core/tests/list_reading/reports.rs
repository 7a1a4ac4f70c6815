//! Rows left out, notes and limits.

use hangman_core::EntryError;
use hangman_core::lists::{List, ListError, Note, Options, Reason, read};

use crate::{common, reading};

#[test]
fn each_row_left_out_has_its_reason() {
    let text = format!(
        "papa\npapá\nPAPA\nx\n{}\ncafe\u{301}\nкот\ncat: {}\n?!",
        "a".repeat(41),
        "c".repeat(201)
    );
    let reasons: Vec<_> = reading(&text)
        .left_out
        .iter()
        .map(|row| (row.line, row.reason))
        .collect();
    let entry = Reason::Entry;
    assert_eq!(
        reasons,
        [
            (3, Reason::Repeat(1)),
            (4, entry(EntryError::TooShort)),
            (5, entry(EntryError::TooLong)),
            (6, entry(EntryError::Foreign('\u{301}'))),
            (7, entry(EntryError::Foreign('к'))),
            (8, entry(EntryError::ClueTooLong)),
            (9, entry(EntryError::NoLetters)),
        ]
    );
}

#[test]
fn what_is_kept_but_doubtful_gets_a_note() {
    assert_eq!(
        reading("word,clue,level\ncat,purrs,easy").notes,
        [Note::UnusedCells(2)]
    );
    assert_eq!(
        reading("word,clue\ncat,\"a\nb\"").notes,
        [Note::JoinedLines(2)]
    );
    assert_eq!(
        reading("cat: purrs\ntea: at a cafÃ©").notes,
        [Note::Garbled(2)]
    );
    assert_eq!(reading("No.,Word,Clue\n1,cat,purrs").notes, []);
}

#[test]
fn the_limits_are_exact() {
    let lines = |count| {
        (0..count)
            .map(|number| common::nth_word(number) + "\n")
            .collect::<String>()
    };
    assert_eq!(reading(&lines(5_000)).entries.len(), 5_000);
    assert_eq!(
        read(&lines(5_001), Options::default()),
        Err(ListError::TooMany)
    );
    assert_eq!(
        read(&" ".repeat(List::MAX_BYTES + 1), Options::default()),
        Err(ListError::TooLarge)
    );
}
