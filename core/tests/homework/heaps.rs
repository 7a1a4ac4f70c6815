//! Pasted messages.

use hangman_core::homework::{MAX_PASTE, MAX_RESULTS, TooLong, Wording, read_roll};
use hangman_core::lists::LinkError;
use proptest::prelude::*;

use super::*;

/// As a mail program breaks and quotes it.
fn wrapped(text: &str, between: &str) -> String {
    let lines = text
        .as_bytes()
        .chunks(50)
        .map(|line| String::from_utf8_lossy(line));
    Vec::from_iter(lines).join(between)
}

#[test]
fn links_are_found_however_they_were_sent() {
    let link = address(&hand_in(&week(), "Wren", &[0]));
    let escaped = link
        .replace('/', "%2F")
        .replace('#', "%23")
        .replace(':', "%3A");
    for message in [
        format!("Dear teacher,\r\n\r\nHere it is: {link}.\r\nThank you"),
        format!("[12/01/2027, 18:02] A parent: “{link}”"),
        format!("<{link}>"),
        format!("_{link}_"),
        format!("{link}thanks"),
        format!("[my result]({link})"),
        format!("> {}\n> Sent from a phone", wrapped(&link, "\n> ")),
        format!(">> {}", wrapped(&link, "\r\n>> ")),
        wrapped(&link, "=\r\n"),
        format!("https://filter.example/?url={escaped}&data=05"),
        format!("Wren: 4 of 5 in “Week 4”\n{link}"),
    ] {
        let mut teacher = Teacher::with(&week());
        assert_eq!(teacher.fates(&message), [Fate::Added], "{message}");
        assert_eq!(teacher.rows(), ["Wren: -1Q + + + +"]);
    }
}

#[test]
fn a_heap_gives_each_result_once() {
    let [wren, finch] =
        [("Wren", &[0][..]), ("Finch", &[])].map(|(name, missed)| hand_in(&week(), name, missed));
    let (link, code) = (address(&wren), finch.to_code());
    let heap = format!(
        "Good morning! Wednesday's homework, call 07700 900123\n{link} {link}\n\n> {link}\n2. Finch - {code}\n\"{code}\", finch\nMerry Christmas"
    );
    let mut teacher = Teacher::with(&week());
    assert_eq!(
        teacher.fates(&heap),
        [
            Fate::Added,
            Fate::Repeat,
            Fate::Repeat,
            Fate::Added,
            Fate::Repeat
        ]
    );
    assert_eq!(teacher.rows(), ["Finch: + + + + +", "Wren: -1Q + + + +"]);
}

#[test]
fn a_code_needs_a_name_that_is_clear() {
    let code = hand_in(&week(), "Wren", &[]).to_code();
    let (start, end) = code.split_at(4);
    let mut teacher = Teacher::with(&week());
    let sentence = format!("Hello, this is Wren and my code is {start} {end}");
    assert_eq!(teacher.fates(&code), [Fate::NoName]);
    teacher
        .books
        .set_roll(WEEK, read_roll("Wren\nFinch").unwrap());
    assert_eq!(teacher.fates(&sentence), [Fate::Added]);
    assert_eq!(
        teacher.fates(&format!("Zoë O'Lark\t{code}; Jay {code}")),
        [Fate::Added; 2]
    );
    assert_eq!(
        teacher.rows(),
        ["Wren: + + + + +", "Jay: + + + + +", "Zoë O'Lark: + + + + +"]
    );
}

#[test]
fn a_code_goes_to_the_pupil_that_its_message_is_about_or_to_nobody() {
    let code = hand_in(&week(), "Wren", &[]).to_code();
    let class = read_roll("Wren Oak\nFinch Elm\nJay Elm\nMark Ash").unwrap();
    for (message, name) in [
        ("[29/12/2026, 18:02:11] Heron Oak: Wren Oak #", "Wren Oak"),
        ("29/12/2026, 6:02 pm - Heron Oak: Wren got #", "Wren Oak"),
        ("[18:02] Jay Elm: Hi Miss, Finch’s code is #", "Finch Elm"),
        ("[18:02] Jay Elm: my code is #, thanks", "Jay Elm"),
        ("[18:02] Jay Elm: Lark's code is #", "Lark"),
        ("and Robin van Yew #", "Robin van Yew"),
        ("oak, wren\t#", "Wren Oak"),
        ("jay #", "Jay Elm"),
        ("[18:02] Heron Oak: #", ""),
        ("[18:02] Jay Elm: this is for my sister Lark #", ""),
        ("Jay Elm was away so his brother Finch did it: #", ""),
        ("Jay and Finch #", ""),
        ("Elm #", ""),
        ("Hello Mrs. Ash, #", ""),
        ("# thanks Heron", ""),
        ("Please mark #", ""),
        ("Please mark Lark's homework #", ""),
        ("Sorry late #", ""),
        ("forgot yesterday #", ""),
    ] {
        let mut teacher = Teacher::with(&week());
        teacher.books.set_roll(WEEK, class.clone());
        let fate = if name.is_empty() {
            Fate::NoName
        } else {
            Fate::Added
        };
        assert_eq!(
            teacher.fates(&message.replace('#', &code)),
            [fate],
            "{message}"
        );
        let names = teacher.report().rows.into_iter().map(|row| row.name);
        assert_eq!(String::from_iter(names), name, "{message}");
    }
}

#[test]
fn what_is_damaged_is_named_and_adds_no_mark() {
    let result = hand_in(&week(), "Wren", &[0]);
    let (link, code) = (address(&result), result.to_code());
    let mut teacher = Teacher::with(&week());
    for (text, fate) in [
        (
            link[..link.len() - 20].to_owned(),
            Fate::BadLink(LinkError::CutOff),
        ),
        (
            link.replace("/1-", "/1-A"),
            Fate::BadLink(LinkError::Damaged),
        ),
        (link.replace("/1-", "/9-"), Fate::BadLink(LinkError::Newer)),
        (link.replace("/result/", "/shared/"), Fate::ListLink),
        (format!("Wren {}O", &code[1..]), Fate::BadCode),
    ] {
        assert_eq!(teacher.fates(&text), [fate], "{text}");
    }
    assert_eq!(teacher.books.count(), 0);
    // A link that is cut off does not swallow the next.
    let both = format!("{}\n{link}", &link[..link.len() - 20]);
    assert_eq!(
        teacher.fates(&both),
        [Fate::BadLink(LinkError::CutOff), Fate::Added]
    );
}

#[test]
fn a_result_for_another_list_goes_to_that_list_if_it_is_here() {
    let other = words("Week 3", "their there where");
    let result = hand_in(&other, "Wren", &[1]);
    let mut teacher = Teacher::with(&week());
    assert_eq!(teacher.fates(&address(&result)), [Fate::UnknownList]);

    teacher.lists.set(3, other);
    let receipts = teacher.paste(&format!("{}\nFinch {}", address(&result), result.to_code()));
    assert_eq!(
        Vec::from_iter(receipts.iter().map(|each| (each.fate, each.list))),
        [(Fate::Added, Some(3)); 2]
    );
    assert!(teacher.rows().is_empty());
}

#[test]
fn a_copy_of_a_list_gets_the_results_that_have_its_name() {
    let copy = week().with_entries("Week 4 (2)", week().entries()).unwrap();
    let mut teacher = Teacher::with(&week());
    teacher.lists.set(8, copy.clone());
    assert_eq!(
        teacher.paste(&address(&hand_in(&copy, "Wren", &[])))[0].list,
        Some(8)
    );
    assert_eq!(
        teacher
            .books
            .take_link(hand_in(&week(), "Wren", &[]), &teacher.lists)
            .list,
        Some(WEEK)
    );
}

#[test]
fn an_older_wording_is_known_and_kept_apart() {
    let result = hand_in(&week(), "Wren", &[1]);
    let edited = words("Week 4", "because island calendar separate friendly");
    let mut teacher = Teacher::with(&week());
    teacher.lists.set(WEEK, edited.clone());
    let receipts = teacher.paste(&format!("{}\nFinch {}", address(&result), result.to_code()));
    assert_eq!(
        Vec::from_iter(receipts.iter().map(|each| (each.fate, each.is_outdated))),
        [(Fate::Added, true); 2]
    );
    assert!(teacher.rows().is_empty());

    // A device that never set the old wording knows it by its name and most of its words.
    assert!(Teacher::with(&edited).paste(&address(&result))[0].is_outdated);
    assert_eq!(
        Teacher::with(&words("Week 4", "cat dog")).fates(&address(&result)),
        [Fate::UnknownList]
    );
}

#[test]
fn limits_are_refused_and_nothing_is_lost() {
    let mut teacher = Teacher::with(&week());
    let code = hand_in(&week(), "Wren", &[]).to_code();
    let lines = |count| {
        String::from_iter((0..count).map(|number| format!("{} {code}\n", common::nth_word(number))))
    };
    for text in [" ".repeat(MAX_PASTE + 1), lines(MAX_RESULTS + 1)] {
        assert_eq!(
            teacher.books.take_heap(&text, &teacher.lists, WEEK),
            Err(TooLong)
        );
    }
    assert_eq!(teacher.books.count(), 0);
    assert_eq!(
        teacher.fates(&lines(Wording::MAX_ATTEMPTS + 1)).last(),
        Some(&Fate::Full)
    );
    assert_eq!(teacher.books.count(), Wording::MAX_ATTEMPTS);
}

proptest! {
    #![proptest_config(common::config())]

    #[test]
    fn a_changed_message_gives_the_true_marks_or_none(place: prop::sample::Index, cut in 0..3_usize, added in "[-A-Za-z0-9 \n>é]{0,2}") {
        let result = hand_in(&week(), "Wren", &[0, 3]);
        let mut text = format!("{}\nWren {}", address(&result), result.to_code());
        let start = place.index(text.len() - cut);
        text.replace_range(start..start + cut, &added);
        let mut teacher = Teacher::with(&week());
        teacher.paste(&text);
        for attempt in teacher.report().rows.iter().flat_map(|row| &row.attempts) {
            let marks: Vec<bool> = attempt.marks().all().iter().map(|mark| mark.is_right()).collect();
            prop_assert_eq!(marks, [false, true, true, false, true]);
        }
    }
}
