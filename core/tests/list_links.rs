//! Links that carry a list.

#[path = "common/helpers.rs"]
mod common;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use common::lists::{any_list, list};
use hangman_core::lists::{Link, LinkError, LinkKind, List, Order, Setup};
use hangman_core::{Entry, Language, Preset, Random, Scene, SeededRandom};
use proptest::prelude::*;

/// The example in `docs/link-format.md`, made with Python's zlib. It must open for ever.
const PINNED: &str = "1-y8ksLlFILVZIzkksLs5MVjBRMFAwVEhKzMnJz88rVsgBSqemcAWn5ibmJSqYcKXmKORlHt6Yz1mSkaqQlF_JlZyYm3l4cx4A-a47a4ae0";

/// A link with a good checksum round any body.
fn signed(body: &[u8]) -> String {
    let data = format!(
        "1-{}",
        URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec(body, 9))
    );
    format!("{data}-{:08x}", crc32fast::hash(data.as_bytes()))
}

#[test]
fn the_documented_link_opens() {
    let entries = [("el niño", "the boy"), ("camión", "")]
        .map(|(word, clue)| Entry::new(word, clue, Language::Spanish).unwrap());
    let rules = Preset::Classic
        .rules()
        .with_misses(4)
        .with_hints(false)
        .with_clue_shown(true);
    let setup = Setup {
        rules,
        scene: Scene::Balloons,
        order: Order::Listed,
    };
    let expected = List::new("Semana 4", Language::Spanish, &entries, setup).unwrap();
    assert_eq!(Link::read(PINNED).unwrap().list(), &expected);
    assert_eq!(
        Link::read(&format!("{PINNED}).")).unwrap().list(),
        &expected
    );
    assert!(include_str!("../../docs/link-format.md").contains(PINNED));
}

#[test]
fn encoded_spaces_and_punctuation_may_follow_a_link() {
    for tail in ["%20", " ", ".%20%0D%0a", "%22%3E", "%C2%A0", "%E2%80%9D."] {
        assert_eq!(
            Link::read(&format!("{PINNED}{tail}")),
            Link::read(PINNED),
            "{tail}"
        );
        assert_eq!(
            Link::read(&format!("{}{tail}", &PINNED[..40])),
            Err(LinkError::CutOff)
        );
    }
    for tail in ["%41", "%20and", "%C3%A9"] {
        assert!(Link::read(&format!("{PINNED}{tail}")).is_err(), "{tail}");
    }
}

#[test]
fn twenty_words_with_clues_leave_room_for_the_address() {
    let pack = common::asset("words/fr.tsv");
    let reading = hangman_core::lists::read(&pack, Default::default()).unwrap();
    let entries: Vec<Entry> = reading.entries.into_iter().step_by(17).take(20).collect();
    assert!(entries.iter().all(|entry| entry.clue().is_some()));
    let list = List::new("Semaine 4", Language::French, &entries, Setup::default()).unwrap();
    let length = Link::write(&list, LinkKind::List).unwrap().len();
    assert!(length <= 950, "{length}");
}

#[test]
fn every_cut_and_every_changed_character_is_refused() {
    for at in 0..PINNED.len() {
        assert!(Link::read(&PINNED[..at]).is_err(), "cut at {at}");
        for character in ('!'..='~').filter(|&character| !PINNED[at..].starts_with(character)) {
            let changed = format!("{}{character}{}", &PINNED[..at], &PINNED[at + 1..]);
            assert!(Link::read(&changed).is_err(), "{changed}");
        }
    }
}

#[test]
fn each_fault_has_its_own_error() {
    let body =
        |rest: &str| signed(format!("list en standard 6 1 0 gallows listed\n{rest}").as_bytes());
    assert!(Link::read(&body("\ncat")).is_ok());
    for (data, error) in [
        (PINNED[..40].to_owned(), LinkError::CutOff),
        (PINNED.replacen("1-", "1-A", 1), LinkError::Damaged),
        (PINNED.replacen('1', "3", 1), LinkError::Newer),
        (
            signed(b"list en standard 6 1 0 gallows listed xx\n\ncat"),
            LinkError::Newer,
        ),
        (
            signed(b"list xx standard 6 1 0 gallows listed\n\ncat"),
            LinkError::Newer,
        ),
        (
            signed(b"xx en standard 6 1 0 gallows listed\n\ncat"),
            LinkError::Newer,
        ),
        (
            signed(b"list en xx 0 1 0 gallows listed\n\ncat"),
            LinkError::Newer,
        ),
        (
            signed(b"list en standard 6 1 0 xx listed\n\ncat"),
            LinkError::Newer,
        ),
        (
            signed(b"list en standard 6 1 0 gallows xx\n\ncat"),
            LinkError::Newer,
        ),
        (
            signed(b"list en standard 99 1 0 gallows listed\n\ncat"),
            LinkError::Damaged,
        ),
        (body("no words"), LinkError::Damaged),
        (body("\nR2D2"), LinkError::Damaged),
        (body(&"\ncat".repeat(5_001)), LinkError::TooLarge),
        (body(&"a".repeat(3 << 20)), LinkError::TooLarge),
        (
            format!("1-{}", "A".repeat(Link::MAX_LENGTH)),
            LinkError::TooLarge,
        ),
    ] {
        assert_eq!(Link::read(&data), Err(error), "{data:.60}");
    }
}

#[test]
fn a_long_list_gets_no_link() {
    let mut random = SeededRandom::new(1);
    let words: Vec<String> = (0..4_000)
        .map(|_| common::nth_word(random.below(400_000)))
        .collect();
    let entries: Vec<_> = words.iter().map(|word| (word.as_str(), "")).collect();
    assert_eq!(
        Link::write(&list(&entries), LinkKind::List),
        Err(LinkError::TooLarge)
    );
}

proptest! {
    #![proptest_config(common::config())]

    #[test]
    fn a_link_opens_as_it_was_made(list in any_list(), kind in prop::sample::select(LinkKind::ALL)) {
        let data = Link::write(&list, kind).unwrap();
        prop_assert!(data.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte)));
        let link = Link::read(&data).unwrap();
        prop_assert_eq!((link.list(), link.kind()), (&list, kind));
    }

    #[test]
    fn no_text_or_body_opens_by_chance(text in "(1-)?\\PC{0,20}(-\\PC{2,8})?", body in any::<Vec<u8>>()) {
        prop_assert!(Link::read(&text).is_err());
        prop_assert!(Link::read(&signed(&body)).is_err());
    }
}
