//! Drafts of lists, and the exported file that one can be made from.

#[path = "common/helpers.rs"]
mod common;

use common::lists::{any_list, any_plain_list, list};
use hangman_core::lists::{Draft, Encoding, Hearing, List, OpenedFile, Order, Setup, Table};
use hangman_core::saved;
use proptest::prelude::*;

fn opened(name: &str, bytes: &[u8]) -> Draft {
    let mut draft = Draft::default();
    draft.open(name, OpenedFile::of_text(bytes, None).unwrap());
    draft
}

fn saved_as(draft: &Draft) -> List {
    let table = Table::read(&draft.text, &draft.controls).unwrap();
    let name = draft.typed_name.as_ref().unwrap_or(&draft.given_name);
    draft.to_list(name, &table).unwrap()
}

#[test]
fn a_file_has_its_label_in_the_header() {
    assert_eq!(
        list(&[("cat", "purrs")]).to_file(),
        "\u{feff}Word,Clue,Hangman list en standard 6 1 0 gallows listed: Test\r\ncat,purrs\r\n"
    );
}

#[test]
fn a_label_outlasts_a_spreadsheet() {
    let text = "Word;Clue;\"Hangman list en tornado 9 0 1 balloons listed never: 4/5; \"\"b\"\"\"\ncat;purrs;\n";
    let list = saved_as(&opened("copy.csv", text.as_bytes()));
    assert_eq!(
        (list.name(), list.hearing()),
        ("4/5; \"b\"", Hearing::Never)
    );
    assert_eq!(
        (list.setup().rules.misses(), list.setup().order),
        (9, Order::Listed)
    );
    assert_eq!(list.entries()[0].clue(), Some("purrs"));
}

#[test]
fn text_that_only_mentions_the_game_is_left_alone() {
    for text in [
        "Hangman words: week 4\ncat",
        "Word,Hangman list: clue\ncat,purrs",
    ] {
        let draft = opened("Week 4.txt", text.as_bytes());
        assert_eq!((&*draft.text, &*draft.given_name), (text, "Week 4"));
    }
}

#[test]
fn a_kept_draft_can_still_decode_its_file_another_way() {
    let mut draft: Draft = saved::read(&saved::write(&opened("a.txt", b"caf\xe9"))).unwrap();
    assert_eq!(draft.text, "café");
    let bytes = draft.file.as_ref().unwrap().bytes();
    draft.reopen(OpenedFile::of_text(&bytes, Some(Encoding::Cyrillic)).unwrap());
    assert_eq!(draft.text, "cafй");
    draft.set_text("tea".into());
    assert_eq!(draft.file, None);
}

proptest! {
    #![proptest_config(common::config())]

    #[test]
    fn an_exported_file_comes_back_whole_opened_or_pasted(list in any_list()) {
        prop_assert_eq!(&saved_as(&opened("other_name (1).csv", list.to_file().as_bytes())), &list);
        let mut pasted = Draft::default();
        pasted.set_text(list.to_file());
        prop_assert_eq!(saved_as(&pasted), list);
    }

    #[test]
    fn a_file_without_a_label_takes_its_own_name(list in any_plain_list()) {
        let expected = List::new("Old", list.language(), list.entries(), Setup::default());
        prop_assert_eq!(Ok(saved_as(&opened("Old.csv", list.to_csv().as_bytes()))), expected);
    }

    #[test]
    fn a_kept_draft_knows_the_list_that_it_began_as(list in any_list(), other in any_list()) {
        let draft: Draft = saved::read(&saved::write(&Draft::of(&list))).unwrap();
        prop_assert_eq!(&saved_as(&draft), &list);
        prop_assert!(draft.began_as(&list));
        prop_assert_eq!(draft.began_as(&other), other == list);
    }
}
