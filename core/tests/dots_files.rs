//! Reading, saving and printing Dots boards.

#[path = "common/helpers.rs"]
mod common;

use hangman_core::dots::{Board, InvalidBoard, ShortRows};
use proptest::prelude::*;

fn read(text: &str) -> Result<Board, InvalidBoard> {
    text.parse()
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{FEFF}{text}")
        .encode_utf16()
        .flat_map(bytes)
        .collect()
}

#[test]
fn saving_drops_the_dots_and_printing_adds_a_frame() {
    let board = read("O  \n ^O").unwrap();
    assert_eq!(board.save(), "   \n ^ \n");
    assert_eq!(board.to_string(), "|O  |\n| ^O|\n-----\n");
}

#[test]
fn line_ends_and_encodings_make_no_difference() {
    for file in [
        b"  \n^O\n  ".to_vec(),
        b"  \n^O\n  \n".to_vec(),
        b"  \r^O\r  \r".to_vec(),
        b"\xEF\xBB\xBF  \r\n^O\r\n  \r\n".to_vec(),
        utf16("  \r\n^O\r\n  \r\n", u16::to_le_bytes),
        utf16("  \n^O\n  ", u16::to_be_bytes),
    ] {
        assert_eq!(
            Board::read(&file, ShortRows::Refuse).unwrap().text(),
            "  \n^O\n  "
        );
    }
}

#[test]
fn rows_of_spaces_are_real_rows() {
    assert_eq!(read("   \n   \n"), Ok(Board::new(3, 2).unwrap()));
}

#[test]
fn a_fault_names_its_line_and_cause() {
    for (text, message) in [
        ("", "line 1: there are no rows"),
        ("\u{FEFF}\r\n\n", "line 1: there are no rows"),
        (
            "   \n   \n ^",
            "line 3: the row is 2 long, but line 1 is 3 long",
        ),
        ("^\n\n", "line 2: the row is 0 long, but line 1 is 1 long"),
        ("  \n o", "line 2, column 2: 'o' is not O, ^ or a space"),
        (
            "  \n \n\t",
            "line 3, column 1: U+0009 is not O, ^ or a space",
        ),
    ] {
        assert_eq!(read(text).unwrap_err().to_string(), message);
    }
}

#[test]
fn padding_fills_rows_out_to_the_longest() {
    let board = Board::read(b"\n ^\n^ ^\n\n", ShortRows::Pad).unwrap();
    assert_eq!(board.text(), "   \n ^ \n^ ^\n   ");
}

#[test]
fn boards_go_up_to_200_each_way() {
    let rows = |width, height| (" ".repeat(width) + "\r\n").repeat(height);
    let largest = utf16(&rows(200, 200), u16::to_le_bytes);
    assert_eq!(
        Board::read(&largest, ShortRows::Refuse),
        Ok(Board::new(200, 200).unwrap())
    );
    assert_eq!(read(&rows(201, 1)), Err(InvalidBoard::TooWide { line: 1 }));
    assert_eq!(read(&rows(1, 201)), Err(InvalidBoard::TooTall));
    let huge = utf16(&rows(200, 2000), u16::to_le_bytes);
    assert_eq!(
        Board::read(&huge, ShortRows::Pad),
        Err(InvalidBoard::TooTall)
    );
    for (width, height) in [(0, 1), (1, 0), (201, 1), (usize::MAX, usize::MAX)] {
        assert_eq!(
            Board::new(width, height),
            Err(InvalidBoard::Size { width, height })
        );
    }
}

#[test]
fn resizing_keeps_the_top_left() {
    let board = read("^ ^\n ^ ").unwrap();
    assert_eq!(board.resized(2, 3).unwrap().text(), "^ \n ^\n  ");
    assert_eq!(board.resized(4, 1).unwrap().text(), "^ ^ ");
}

proptest! {
    #![proptest_config(common::config())]

    #[test]
    fn padding_mends_uneven_rows_and_changes_nothing_else(
        file in prop::collection::vec(prop::sample::select(&b"    ^^O\n\n\n\r\xFF\xFE"[..]), 0..12),
    ) {
        let padded = Board::read(&file, ShortRows::Pad);
        match Board::read(&file, ShortRows::Refuse) {
            Err(InvalidBoard::UnevenRow { .. }) => prop_assert!(padded.is_ok()),
            strict => prop_assert_eq!(strict, padded),
        }
    }
}
