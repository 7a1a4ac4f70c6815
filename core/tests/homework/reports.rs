//! The grid, the class list, the hardest words and the spreadsheet.

use hangman_core::homework::{CsvLabels, NameError, RollError, read_roll};

use super::*;

#[test]
fn a_class_list_reads_the_same_however_it_was_copied() {
    for text in [
        "Wren Oak\nFinch Elm",
        "\u{feff}Name\r\n1. Wren  Oak\r\n\r\n2) Finch Elm\r\n",
        "Wren Oak, Finch Elm",
        "First name\tLast name\nWren\tOak\nFinch\tElm\n",
        "• Wren Oak\r- \"Finch Elm\"",
        "Wren;Oak\nFinch;Elm",
        "Class 4B\nWren Oak\nFinch Elm",
        "Register\n\nForename\tSurname\tGender\tParent name\nWren\tOak\tF\tJay Oak\nFinch\tElm\tM\t",
        "No.,Pupil’s name,Class,Note\n1,\"Wren, Oak\",Owls,late; ill\n2,Finch Elm,Owls,\n,,,",
        "Name\nWren, Oak\nFinch, Elm",
        "1\tWren\tOak\tF\t01/02/2017\t4B\t/\n2\tFinch\tElm\tM\telm@school.example\t4B\t\\",
    ] {
        assert_eq!(
            read_roll(text).unwrap(),
            ["Wren Oak", "Finch Elm"],
            "{text}"
        );
    }
    assert_eq!(read_roll("Wren\nJay\nwren"), Err(RollError::Twice(1, 3)));
    assert_eq!(
        read_roll(&format!("Jay\n{}", "x".repeat(41))),
        Err(RollError::NameTooLong(2))
    );
    let crowd = Vec::from_iter((0..=RollError::MAX_NAMES).map(common::nth_word));
    assert_eq!(read_roll(&crowd.join("\n")), Err(RollError::TooMany));
}

#[test]
fn the_class_list_orders_the_rows_and_shows_who_is_missing() {
    let mut teacher = Teacher::with(&week());
    teacher
        .books
        .set_roll(WEEK, read_roll("Oak, Wren\nElm, Finch\nAsh, Jay").unwrap());
    for name in ["Visitor", "jay  ASH", "Wren Oak"] {
        teacher.paste(&address(&hand_in(&week(), name, &[])));
    }
    let report = teacher.report();
    let rows = Vec::from_iter(
        report
            .rows
            .iter()
            .map(|row| (row.name.as_str(), row.is_on_roll)),
    );
    assert_eq!(
        rows,
        [("Oak Wren", true), ("Ash Jay", true), ("Visitor", false)]
    );
    assert_eq!(report.missing, ["Elm Finch"]);
}

#[test]
fn a_new_list_starts_with_the_last_class_and_keeps_it() {
    let mut books = Markbooks::default();
    books.set_roll(1, vec!["Wren".into()]);
    books.open(2);
    books.set_roll(3, vec!["Jay".into()]);
    assert_eq!(
        [1, 2, 3, 4].map(|list| books.roll(list)[0].clone()),
        ["Wren", "Wren", "Jay", "Jay"]
    );
    books.forget_rolls();
    assert!(books.roll(1).is_empty());
}

#[test]
fn attempts_stand_in_the_order_that_they_were_made() {
    let mut teacher = Teacher::with(&week());
    let first = hand_in_at(&week(), "Wren", 100, &|place| place < 2);
    let second = hand_in_at(&week(), "wren", 200, &|_| false);
    teacher.paste(&format!("Wren {}", second.to_code()));
    assert_eq!(
        teacher.fates(&format!("{}\n{}", address(&second), address(&first))),
        [Fate::Repeat, Fate::Added]
    );
    assert_eq!(teacher.rows(), ["Wren: -1Q -1Q + + + | + + + + +"]);
    assert_eq!(teacher.report().right_at_first(0), 0);
}

#[test]
fn merged_names_stay_merged_when_the_message_is_pasted_again() {
    let mut teacher = Teacher::with(&week());
    let result = hand_in(&week(), "Wrenny", &[0]);
    teacher.paste(&format!("Wren {}\n{}", result.to_code(), address(&result)));
    assert_eq!(teacher.rows().len(), 2);
    assert_eq!(
        teacher.books.open(WEEK).merge_names("wrenny", " "),
        Err(NameError::Empty)
    );
    teacher
        .books
        .open(WEEK)
        .merge_names("wrenny", "Wren")
        .unwrap();
    assert_eq!(teacher.fates(&address(&result)), [Fate::Repeat]);
    assert_eq!(teacher.rows(), ["Wren: -1Q + + + +"]);
}

#[test]
fn two_pupils_of_one_name_can_be_told_apart_and_deleted() {
    let mut teacher = Teacher::with(&week());
    for time in [1, 2] {
        teacher.paste(&address(&hand_in_at(&week(), "Wren", time, &|_| false)));
    }
    let report = teacher.report();
    teacher
        .books
        .open(WEEK)
        .rename(&report.rows[0].attempts[1], "Wren B")
        .unwrap();
    assert_eq!(teacher.rows(), ["Wren: + + + + +", "Wren B: + + + + +"]);
    teacher
        .books
        .open(WEEK)
        .remove(&report.words, &report.rows[0].attempts[0]);
    assert_eq!(teacher.rows(), ["Wren B: + + + + +"]);
    teacher.books.open(WEEK).clear();
    assert_eq!(teacher.books.count(), 0);
}

#[test]
fn the_hardest_words_come_with_their_commonest_wrong_letters() {
    let mut teacher = Teacher::with(&week());
    for (name, missed) in [("Wren", &[1, 4][..]), ("Finch", &[4]), ("Jay", &[])] {
        teacher.paste(&address(&hand_in(&week(), name, missed)));
    }
    let hardest = teacher.report().hardest();
    assert_eq!(
        Vec::from_iter(
            hardest
                .iter()
                .map(|each| (each.word.as_str(), each.missed_by))
        ),
        [("separate", 2), ("friend", 1)]
    );
    let (slip, count) = hardest[0].slips[0];
    assert_eq!(
        (
            slip.letter(),
            hardest[0].wanted(slip, week().alphabet()),
            count
        ),
        (Some('Q'), Some('S'), 2)
    );
    let entries = teacher
        .report()
        .hardest_entries(week().entries(), week().alphabet());
    assert_eq!(entries, [4, 1].map(|place| week().entries()[place].clone()));
}

#[test]
fn names_stay_text_in_the_spreadsheet() {
    let list = words("Two", "cat dog");
    let mut teacher = Teacher::with(&list);
    teacher.books.set_roll(WEEK, read_roll("@Jay\n").unwrap());
    for name in ["=SUM(A1)", "\t+Wren \"W\"; =1"] {
        teacher.paste(&address(&hand_in(&list, name, &[1])));
    }
    let labels = CsvLabels {
        headings: ["Name", "Attempt", "Rules", "Score", "Out of"].map(String::from),
        spelling: "spelling".into(),
        guessing: "guessing".into(),
    };
    assert_eq!(
        teacher.report().to_csv(&labels),
        "\u{feff}Name,Attempt,Rules,Score,Out of,cat,dog\r\n\
         \"'+Wren \"\"W\"\"; =1\",1,spelling,1,2,1,0\r\n\
         '=SUM(A1),1,spelling,1,2,1,0\r\n\
         '@Jay,,,,,,\r\n"
    );
}
