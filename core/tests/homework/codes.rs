//! The short code.

use hangman_core::homework::MAX_WORDS;
use proptest::prelude::*;

use super::*;

const SYMBOLS: &str = "23456789CDFHJKMNPRTWXY";

fn made_up(count: usize) -> List {
    words(
        "Made up",
        &Vec::from_iter((0..count).map(common::nth_word)).join(" "),
    )
}

#[test]
fn twenty_words_take_ten_symbols_and_the_most_words_twenty_eight() {
    for (count, length) in [(1, 6), (15, 9), (20, 10), (MAX_WORDS, 28)] {
        let list = made_up(count);
        let code = hand_in(&list, "Wren", &[]).to_code();
        assert_eq!(code.len(), length);
        assert_eq!(
            Teacher::with(&list).fates(&format!("Wren {code}")),
            [Fate::Added]
        );
    }
}

#[test]
fn every_wrong_symbol_and_every_swap_is_caught() {
    let list = made_up(20);
    let mut teacher = Teacher::with(&list);
    let code: Vec<char> = hand_in(&list, "Wren", &[2, 11, 19])
        .to_code()
        .chars()
        .collect();
    let mut slips = Vec::new();
    for place in 0..code.len() {
        let changed = |change: &dyn Fn(&mut Vec<char>)| {
            let mut slip = code.clone();
            change(&mut slip);
            slip
        };
        slips.extend(
            SYMBOLS
                .chars()
                .map(|symbol| changed(&|slip| slip[place] = symbol)),
        );
        slips.extend((0..place).map(|other| changed(&|slip| slip.swap(place, other))));
        slips.push(changed(&|slip| _ = slip.remove(place)));
        slips.push(changed(&|slip| slip.insert(place, slip[place])));
    }
    for slip in slips.iter().filter(|slip| **slip != code) {
        let slip = String::from_iter(slip);
        assert_eq!(
            teacher
                .books
                .take_code("Wren", &slip, &teacher.lists, WEEK)
                .fate,
            Fate::BadCode,
            "{slip}"
        );
    }
    assert_eq!(teacher.books.count(), 0);
}

#[test]
fn case_gaps_and_look_alikes_make_no_difference() {
    let mut teacher = Teacher::with(&week());
    let code = hand_in(&week(), "Wren", &[1]).to_code();
    let misread = code
        .replace('2', "Z")
        .replace('5', "S")
        .replace('6', "G")
        .replace('8', "B");
    assert_ne!(misread, code);
    let spaced = format!("{} - {}", &code[..3], &code[3..]);
    for (typed, name) in [code.to_lowercase(), misread, spaced]
        .iter()
        .zip(["A", "B", "C"])
    {
        assert_eq!(
            teacher
                .books
                .take_code(name, typed, &teacher.lists, WEEK)
                .fate,
            Fate::Added
        );
    }
    assert_eq!(
        teacher.rows(),
        ["A: + - + + +", "B: + - + + +", "C: + - + + +"]
    );
}

proptest! {
    #![proptest_config(common::config())]

    #[test]
    fn any_marks_come_back_from_their_code_and_only_for_their_list(missed in proptest::collection::vec(any::<bool>(), 2..30)) {
        let list = made_up(missed.len());
        let code = hand_in_at(&list, "Wren", 1, &|place| missed[place]).to_code();
        prop_assert!(code.chars().all(|symbol| SYMBOLS.contains(symbol)));

        let mut teacher = Teacher::with(&list);
        teacher.paste(&format!("Wren: {code}"));
        let marks = teacher.report().rows[0].attempts[0].marks().clone();
        prop_assert_eq!(Vec::from_iter(marks.all().iter().map(|mark| !mark.is_right())), missed);

        let turned: Vec<_> = list.entries().iter().rev().cloned().collect();
        let mut other = Teacher::with(&list.with_entries("Turned", &turned).unwrap());
        prop_assert_eq!(other.books.take_code("Wren", &code, &other.lists, WEEK).fate, Fate::BadCode);
    }
}
