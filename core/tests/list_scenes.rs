//! Lists with the scenes that came with version 2.

use hangman_core::Scene;
use hangman_core::lists::{Link, LinkKind};
use hangman_core::saved::format::LISTS;

#[test]
fn a_stored_list_keeps_its_scene_and_so_does_its_link() {
    let text = include_str!("fixtures/v2/lists-scene.json");
    let lists = LISTS.read(text).unwrap();
    assert_eq!(LISTS.write(&lists), text);
    let list = lists.lists()[0].list();
    assert_eq!(list.setup().scene, Scene::Sandcastle);

    let data = Link::write(list, LinkKind::List).unwrap();
    assert_eq!(Link::read(&data).unwrap().list(), list);
}
