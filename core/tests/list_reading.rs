//! Reading lists as people have them.

mod common;

use hangman_core::lists::{
    List, ListError, Note, Options, Reading, Reason, Split, read, suggest_language,
};
use hangman_core::{EntryError, Language};
use proptest::prelude::*;

fn reading(text: &str) -> Reading {
    read(text, Options::default()).unwrap()
}

/// A reading on one line: `[title] word=clue|word|!3`, where `!3` is a left-out line 3.
fn sketch(reading: &Reading) -> String {
    let entries = reading.entries.iter().map(|entry| match entry.clue() {
        Some(clue) => format!("{}={clue}", entry.word()),
        None => entry.word().to_owned(),
    });
    let left_out = reading.left_out.iter().map(|row| format!("!{}", row.line));
    let title = reading
        .name()
        .map(|name| format!("[{name}] "))
        .unwrap_or_default();
    title + &entries.chain(left_out).collect::<Vec<_>>().join("|")
}

#[track_caller]
fn check(cases: &[(&str, &str)]) {
    let wrong: Vec<String> = cases
        .iter()
        .map(|(text, expected)| (text, expected, sketch(&reading(text))))
        .filter(|(_, expected, found)| found != *expected)
        .map(|(text, expected, found)| format!("{text:?} gave {found:?}, not {expected:?}"))
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn lines_end_in_any_way() {
    for end in ["\n", "\r\n", "\r", "\u{2028}", "\u{b}", "\u{85}"] {
        check(&[(
            &["cat", "", "dog", "b4d", "hen"].join(end),
            "cat|dog|hen|!4",
        )]);
    }
}

#[test]
fn numbers_and_bullets_are_not_part_of_a_word() {
    check(&[
        (
            "1. cat\n2) dog\n(3) hen\n4.fox\n5 - owl\n6: bee\n#7 ant",
            "cat|dog|hen|fox|owl|bee|ant",
        ),
        ("1 cat\n2 dog", "cat|dog"),
        ("1\tcat\n2\tdog", "cat|dog"),
        ("a) cat\nb. dog\niii. hen", "cat|dog|hen"),
        (
            "- cat\n* dog\n•hen\n\u{f0b7}\tfox\no\towl\n- [ ] bee",
            "cat|dog|hen|fox|owl|bee",
        ),
        ("-cat\n-dog", "cat|dog"),
        ("1. cat 2. ice cream 3. hen", "cat|ice cream|hen"),
        ("1. cat\t3. hen\n2. dog\t4. fox", "cat|hen|dog|fox"),
        (
            "1. **cat** - purrs\n2. **dog** - barks",
            "cat=purrs|dog=barks",
        ),
        ("cat\n7 dwarfs\n3-D\n1.5 litres\ndog", "cat|dog|!2|!3|!4"),
        ("1. cat\n2.\n3. dog", "cat|dog|!2"),
    ]);
}

#[test]
fn a_clue_follows_a_tab_dash_or_colon() {
    check(&[
        (
            "cat - purrs\ndog: barks\nhen\tclucks\nfox—sly\nowl = wise\nbee (hums)",
            "cat=purrs|dog=barks|hen=clucks|fox=sly|owl=wise|bee=hums",
        ),
        (
            "x-ray - sees: bones - all\nwell-known",
            "x-ray=sees: bones - all|well-known",
        ),
        (
            "cat- purrs\ndog -- barks\nhen -> clucks",
            "cat=purrs|dog=barks|hen=clucks",
        ),
        (
            "comet: ice, dust, rock\nsun: hot, big, far",
            "comet=ice, dust, rock|sun=hot, big, far",
        ),
        (
            "cat     purrs a lot\nice cream  cold",
            "cat=purrs a lot|ice cream=cold",
        ),
        (
            "cat\t\"Hi,\" it said\ndog\tbarks",
            "cat=\"Hi,\" it said|dog=barks",
        ),
        (
            "cat\tpurrs\ndog - barks\nhen\tclucks",
            "cat=purrs|dog=barks|hen=clucks",
        ),
        ("cat - <b>purrs</b>", "cat=<b>purrs</b>"),
    ]);
}

#[test]
fn words_may_share_a_line() {
    check(&[
        ("cat, dog", "cat|dog"),
        ("cat; dog; ice cream", "cat|dog|ice cream"),
        ("cat\tdog\then", "cat|dog|hen"),
        ("cat, dog, and hen.", "cat|dog|hen"),
        ("cat, dog, hen,\nfox, owl", "cat|dog|hen|fox|owl"),
        ("\"cat\", \"dog\", \"hen\"", "cat|dog|hen"),
        ("cat,\ndog,\nhen", "cat|dog|hen"),
        ("cat, R2D2, dog", "cat|dog|!1"),
        ("Pets: cat, dog, hen", "cat|dog|hen|!1"),
        ("Pets\ncat, dog, hen", "[Pets] cat|dog|hen"),
        (
            "because friend people separate necessary believe",
            "because|friend|people|separate|necessary|believe",
        ),
        ("once upon a time", "once upon a time"),
    ]);
}

#[test]
fn tables_give_their_word_and_clue_columns() {
    check(&[
        ("cat,purrs\ndog,barks", "cat=purrs|dog=barks"),
        (
            "comet, ice, dust and a tail\nsun, our own star",
            "comet=ice, dust and a tail|sun=our own star",
        ),
        ("Clue;Word\npurrs;cat", "cat=purrs"),
        (
            "No.,Word,Definition\n1,cat,purrs\n2,dog,barks",
            "cat=purrs|dog=barks",
        ),
        ("1,cat,purrs\n2,dog,barks", "cat=purrs|dog=barks"),
        (",,\n,cat,purrs\n,dog,barks", "cat=purrs|dog=barks"),
        ("sep=;\ncat;purrs, softly\nb4d;x", "cat=purrs, softly|!3"),
        ("French\tEnglish\nchat\tcat", "chat=cat"),
        ("Mot;Définition\nchat;il ronronne", "chat=il ronronne"),
        (
            "| Word | Clue |\n|---|---|\n| cat | purrs |",
            "cat=purrs|!2",
        ),
        ("Word\ncat\ndog", "cat|dog"),
        ("```csv\ncat,purrs\ndog,barks\n```", "cat=purrs|dog=barks"),
        (
            "gato\tthe cat\tnoun\nperro\tthe dog\tnoun",
            "gato=the cat|perro=the dog",
        ),
        ("answer\ncat\nword\ndog", "answer|cat|word|dog"),
        ("word,clue\n,purrs\n123,barks\nhen,", "hen|!2|!3"),
        (
            "word,clue\ncat,\"never closed\ndog,barks",
            "cat=\"never closed|dog=barks",
        ),
        ("word,clue\ncat,\"two\nlines\"\nb4d,x", "cat=two lines|!4"),
        (
            "What purrs on your lap?\tcat\nWhat barks at the door?\tdog",
            "cat=What purrs on your lap?|dog=What barks at the door?",
        ),
    ]);
}

#[test]
fn titles_and_headings_are_not_words() {
    check(&[
        ("Pets:\ncat\ndog", "[Pets] cat|dog"),
        ("# Pets\ncat\n## Birds\nhen", "[Pets] cat|hen|!3"),
        ("Week 4\ncat\ndog", "[Week 4] cat|dog"),
        ("Space words\norbit\ncomet", "[Space words] orbit|comet"),
        ("Pets\nName: ____\n1. cat\n2. dog", "[Pets] cat|dog|!2"),
        (
            "Pets\n\ncat - purrs\ndog - barks",
            "[Pets] cat=purrs|dog=barks",
        ),
        (
            "Pets,\nMade on,1 May\nWord,Clue\ncat,purrs",
            "[Pets] cat=purrs|!2",
        ),
        ("cat\n\ndog\nhen", "cat|dog|hen"),
        (
            "ice cream\ncat - purrs\ndog - barks",
            "ice cream|cat=purrs|dog=barks",
        ),
        ("leap year\ncat", "leap year|cat"),
        ("R2D2\ncat", "cat|!1"),
    ]);
}

#[test]
fn odd_characters_become_plain_ones() {
    check(&[
        (
            "o’clock\n\u{a0}ice\u{a0}\u{2009}cream\u{200b}\nx\u{2011}ray\nﬁsh\nbe\u{ad}cause",
            "o'clock|ice cream|x-ray|fish|because",
        ),
        ("ca\0t\ndog", "dog|!1"),
        ("“cat”\n‘dog’\n'tis", "cat|dog|'tis"),
    ]);
}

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
fn every_guess_can_be_overruled() {
    let with = |text, options| sketch(&read(text, options).unwrap());
    let auto = Options::default();
    assert_eq!(
        with(
            "cat,dog\nhen,fox",
            Options {
                split: Some(Split::Words),
                ..auto
            }
        ),
        "cat|dog|hen|fox"
    );
    assert_eq!(
        with(
            "cat dog",
            Options {
                split: Some(Split::Spaces),
                ..auto
            }
        ),
        "cat|dog"
    );
    assert_eq!(
        with(
            "Pets\ncat",
            Options {
                title: Some(true),
                ..auto
            }
        ),
        "[Pets] cat"
    );
    assert_eq!(
        with(
            "Space words\norbit",
            Options {
                title: Some(false),
                ..auto
            }
        ),
        "Space words|orbit"
    );
    assert_eq!(
        with(
            "word\ncat",
            Options {
                header: Some(false),
                ..auto
            }
        ),
        "word|cat"
    );
    assert_eq!(
        with(
            "pet,noise\ncat,purr",
            Options {
                header: Some(true),
                ..auto
            }
        ),
        "cat=purr"
    );
    assert_eq!(
        with(
            "chat\tcat",
            Options {
                swap: Some(true),
                ..auto
            }
        ),
        "cat=chat"
    );
    assert_eq!(
        with(
            "кот\ncat",
            Options {
                language: Some(Language::Russian),
                ..auto
            }
        ),
        "кот|!2"
    );
}

#[test]
fn the_alphabet_is_suggested_from_the_words() {
    for (words, language) in [
        ("cat dog", Language::English),
        ("cat dog hen fox café", Language::English),
        ("gato perro casa mesa niño", Language::Spanish),
        ("fenêtre garçon", Language::French),
        ("Straße Bär", Language::German),
        ("città però", Language::Italian),
        ("coração pão", Language::Portuguese),
        ("båt björn", Language::Swedish),
        ("ışık ağaç", Language::Turkish),
        ("кошка собака cat", Language::Russian),
        ("γάτα σκύλος", Language::Greek),
    ] {
        assert_eq!(suggest_language(words.split(' ')), language, "{words}");
    }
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

fn options() -> impl Strategy<Value = Options> {
    let split = prop::option::of(prop::sample::select(Split::ALL));
    (split, any::<[Option<bool>; 3]>()).prop_map(|(split, [title, header, swap])| Options {
        split,
        title,
        header,
        swap,
        language: None,
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 512, ..common::config() })]

    #[test]
    fn whatever_is_read_can_be_saved_as_shown(
        text in "(word|clue|cat|é|ß|1|[-–,;:|\"'’.()#•= \t\r\n]|\n|\\PC){0,40}",
        options in options(),
    ) {
        let reading = read(&text, options).unwrap();
        match List::new("", reading.language, &reading.entries, Default::default()) {
            Ok(list) => prop_assert_eq!(list.entries(), reading.entries),
            Err(error) => prop_assert_eq!(error, ListError::Empty),
        }
    }

    #[test]
    fn no_word_vanishes_in_silence(
        gaps in prop::collection::vec("(\n|\n\n|\n1\\. |\n- |, |,|;|\t|: | - |\"|  )", 1..8),
        options in options(),
    ) {
        let words: Vec<String> = (0..gaps.len()).map(common::nth_word).collect();
        let text: String = words.iter().zip(&gaps).flat_map(|(word, gap)| [word.as_str(), gap]).collect();
        let reading = read(&text, options).unwrap();
        let tops = [&reading.title, &reading.header].into_iter().flatten().filter(|top| top.is_used);
        let shown = format!("{:?} {:?}", reading.entries, tops.collect::<Vec<_>>());
        for (line, source) in (1..).zip(text.lines()) {
            let is_reported = !reading.notes.is_empty() || reading.left_out.iter().any(|row| row.line == line);
            for word in words.iter().filter(|word| source.contains(*word)) {
                prop_assert!(is_reported || shown.contains(word), "{word} in {text:?}");
            }
        }
    }
}
