//! The maker's choice of when a word may be heard, which came with version 2.

#[path = "common/helpers.rs"]
mod common;

use common::lists::any_plain_list;
use hangman_core::lists::{Hearing, Link, LinkKind, Lists};
use hangman_core::saved::format::LISTS;
use hangman_core::{Rules, Scene};
use proptest::prelude::*;

#[test]
fn only_the_maker_can_offer_it_to_teams_or_without_hints() {
    for (hints, has_teams) in [(true, false), (true, true), (false, false), (false, true)] {
        let rules = Rules::default().with_hints(hints);
        let offered = [Hearing::AsHint, Hearing::Always, Hearing::Never]
            .map(|hearing| hearing.is_offered(rules, has_teams));
        assert_eq!(offered, [hints && !has_teams, true, false]);
    }
}

#[test]
fn the_stored_list_and_the_link_of_version_2_open_whole() {
    let text = include_str!("fixtures/v2/lists-hearing.json");
    let lists = LISTS.read(text).unwrap();
    assert_eq!(LISTS.write(&lists), text);
    let list = lists.lists()[0].list();
    assert_eq!(list.hearing(), Hearing::Always);

    let data = include_str!("fixtures/v2/link.txt").trim();
    assert_eq!(Link::read(data).unwrap().list(), list);
    assert!(include_str!("../../docs/link-format.md").contains(data));
}

proptest! {
    #![proptest_config(common::config())]

    #[test]
    fn only_a_list_with_something_new_needs_version_2(list in any_plain_list()) {
        let version = if list.hearing() == Hearing::AsHint { 1 } else { 2 };
        let data = Link::write(&list, LinkKind::List).unwrap();
        prop_assert_eq!(&data[..2], format!("{version}-"));
        // A link names its scene and rules under any version, but storage needs version 2 for later ones.
        let first_scenes = [Scene::Gallows, Scene::Tornado, Scene::Balloons];
        let is_later = !first_scenes.contains(&list.setup().scene) || list.setup().rules.in_order();
        let version = if is_later { 2 } else { version };
        let mut lists = Lists::default();
        lists.set(1, list);
        let text = LISTS.write(&lists);
        let stored: serde_json::Value = serde_json::from_str(&text).unwrap();
        prop_assert_eq!(&stored["version"], version);
        prop_assert_eq!(LISTS.read(&text), Ok(lists));
    }
}
