//! What holds for any text.

use hangman_core::lists::{List, ListError, Options, Split, read};
use proptest::prelude::*;

use crate::common;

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
