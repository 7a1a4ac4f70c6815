//! Dealing a journey's words, and carrying them in a link.

#[path = "common/helpers.rs"]
mod common;

use std::collections::HashSet;
use std::iter::repeat;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use common::journeys::started;
use hangman_core::journey::{Offer, Trail};
use hangman_core::lists::LinkError;
use hangman_core::{
    Choices, DealError, Entry, Language, Level, Pack, SeededRandom, Seen, Vocabulary,
};
use miniz_oxide::deflate::compress_to_vec;
use proptest::prelude::*;

const LINK: &str = include_str!("fixtures/v2/journey-link.txt");
const BODY: &str = include_str!("fixtures/v2/journey-body.txt");

fn deal(pack: &Pack, seen: &Seen, seed: u64) -> Result<Trail, DealError> {
    Trail::deal(
        pack,
        &Choices::default(),
        seen,
        &mut SeededRandom::new(seed),
    )
}

fn words(trail: &Trail) -> Vec<&str> {
    let offers = trail.forks().iter().flatten();
    offers.flat_map(Offer::words).map(Entry::word).collect()
}

fn link_to(body: &str) -> String {
    let signed = format!(
        "1-{}",
        URL_SAFE_NO_PAD.encode(compress_to_vec(body.as_bytes(), 1))
    );
    format!("{signed}-{:08x}", crc32fast::hash(signed.as_bytes()))
}

#[test]
fn every_pack_deals_rising_levels_with_no_word_twice_and_a_short_link() {
    for &language in Language::ALL {
        let pack = common::pack(language);
        for seed in 0..3 {
            let trail = deal(&pack, &Seen::default(), seed).unwrap();
            let all = words(&trail);
            assert_eq!(HashSet::<&&str>::from_iter(&all).len(), all.len());
            let levels = Vec::from_iter(trail.forks().iter().flatten().map(Offer::level));
            assert!(levels.is_sorted_by_key(|&level| level as u8));
            assert_eq!((levels[0], levels[17]), (Level::Easy, Level::Hard));
            assert!(trail.forks()[9].iter().all(|host| host.words().len() >= 4));

            let link = trail.to_link().unwrap();
            assert!(link.len() < 800, "{language:?}: {}", link.len());
            let friends = Trail::from_link(&link).unwrap();
            assert_eq!(friends.id(), trail.id());
            assert_eq!(friends.with_clues_from(&pack), trail);
        }
    }
}

#[test]
fn a_vocabulary_is_kept_to_with_levels_that_still_rise() {
    for (&language, &vocabulary) in Language::ALL
        .iter()
        .flat_map(|it| repeat(it).zip(Vocabulary::ALL))
    {
        let (pack, mut choices) = (common::pack(language), Choices::default());
        choices.vocabulary = vocabulary;
        let trail =
            Trail::deal(&pack, &choices, &Seen::default(), &mut SeededRandom::new(1)).unwrap();
        let allowed = Vec::from_iter(pack.entries_for(vocabulary).into_iter().map(Entry::word));
        // Only English has enough words of one category and length in every vocabulary.
        let checked = if language == Language::English {
            usize::MAX
        } else {
            18
        };
        assert!(
            words(&trail)
                .iter()
                .take(checked)
                .all(|word| allowed.contains(word))
        );
        let levels = trail
            .forks()
            .iter()
            .flatten()
            .map(|offer| offer.level() as u8);
        assert!(levels.is_sorted(), "{language:?} {vocabulary:?}");
    }
}

#[test]
fn a_picked_word_is_not_dealt_again() {
    let (pack, mut seen) = (common::pack(Language::English), Seen::default());
    let first = deal(&pack, &seen, 1).unwrap();
    started(first.clone()).pick(0, &mut seen, &mut SeededRandom::new(1));
    assert!(!words(&deal(&pack, &seen, 1).unwrap()).contains(&words(&first)[0]));
}

#[test]
fn a_pack_with_too_few_words_is_refused() {
    let pack = Pack::parse(
        "word\tcategory\tlevel\ncat\tanimals\teasy",
        Language::English,
    );
    assert_eq!(
        deal(&pack.unwrap(), &Seen::default(), 1),
        Err(DealError::EmptyPool)
    );
}

#[test]
fn the_pinned_link_gives_its_own_words_whatever_the_packs_hold() {
    let trail = Trail::from_link(&format!("{}).", LINK.trim())).unwrap();
    let lines = BODY.lines().skip(1);
    assert_eq!(
        words(&trail),
        Vec::from_iter(lines.flat_map(|line| line.split('\t').skip(2)))
    );
    assert_eq!(trail.id(), crc32fast::hash(BODY.trim_end().as_bytes()));
}

#[test]
fn a_bad_link_is_refused_with_its_cause() {
    let edited = |old, new| link_to(&BODY.trim_end().replacen(old, new, 1));
    assert!(Trail::from_link(&edited("otter", "stoat")).is_ok());
    for (link, error) in [
        (String::new(), LinkError::CutOff),
        (LINK[..200].to_owned(), LinkError::CutOff),
        (LINK.replacen("1-", "2-", 1), LinkError::Newer),
        (edited("journey en", "journey xx"), LinkError::Newer),
        (edited("journey en", "list en"), LinkError::Damaged),
        (edited("otter", "0tter"), LinkError::Damaged),
        (edited("\totter", ""), LinkError::Damaged),
        (edited("otter", "otter\tox"), LinkError::Damaged),
        (edited("animals", "../animals"), LinkError::Damaged),
        (edited("animals", "food"), LinkError::Damaged),
        (edited("easy\tanimals\totter\n", ""), LinkError::Damaged),
    ] {
        assert_eq!(Trail::from_link(&link), Err(error), "{link}");
    }
}

proptest! {
    #![proptest_config(common::config())]

    #[test]
    fn a_link_with_one_character_changed_does_not_open(place: prop::sample::Index, other in "[a-z]") {
        let mut link = LINK.trim().to_owned();
        let place = place.index(link.len());
        prop_assume!(link[place..=place] != other);
        link.replace_range(place..=place, &other);
        prop_assert!(Trail::from_link(&link).is_err());
    }
}
