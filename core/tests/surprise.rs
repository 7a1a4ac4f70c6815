//! The scene of a game, and Surprise me.

#[path = "common/helpers.rs"]
mod common;

use std::collections::HashSet;

use hangman_core::daily::{Date, Day, Schedule};
use hangman_core::lists::Duel;
use hangman_core::saved::format::{GAME, SETTINGS};
use hangman_core::{
    Choices, Entry, Game, Language, Preset, Random, Rules, Scene, SeededRandom, Vocabulary,
};
use proptest::prelude::*;

fn next_game(choices: &Choices, last: Option<&Game>, random: &mut impl Random) -> Game {
    let entry = Entry::new("otter", "", Language::English).unwrap();
    let game = Game::new(entry, Language::English, choices.rules(), random).unwrap();
    game.with_surprise(choices.scene_after(last, choices.preset.scene()))
}

#[test]
fn choosing_a_scene_ends_the_surprises() {
    let game = common::game("otter", Preset::Tornado.rules()).with_surprise(Scene::Gallows);
    let mut choices = Choices::default();
    choices.choose_scene(Some(Scene::Balloons));
    assert_eq!(choices.scene_of(&game), Scene::Balloons);
    choices.choose_surprise();
    assert_eq!(choices.scene_of(&game), Scene::Gallows);
    assert!(choices.following(&game).surprise);
    choices.choose_scene(None);
    assert_eq!(choices.scene_of(&game), Scene::Tornado);
}

#[test]
fn each_day_and_each_round_of_a_duel_has_the_next_scene() {
    let mut choices = Choices::default();
    choices.choose_surprise();
    let schedule = Schedule::parse("word\tcategory\tlevel\ncat\tanimals\teasy").unwrap();
    let (mut duel, mut random) = (Duel::default(), SeededRandom::new(1));
    let (mut days, mut rounds) = (HashSet::new(), HashSet::new());
    for number in 1..=Scene::ALL.len() {
        let day = Date::parse(&format!("2026-12-{number:02}")).and_then(Day::on);
        let daily = schedule.game(day.unwrap(), &mut random);
        days.insert(choices.scene_of(&daily.unwrap()));
        duel.hide(common::game("otter", Rules::default()));
        rounds.insert(choices.scene_of(duel.game().unwrap()));
        duel.play(Game::give_up);
        duel.swap();
    }
    assert_eq!([days.len(), rounds.len()], [Scene::ALL.len(); 2]);
}

#[test]
fn the_lowest_and_highest_ids_can_have_any_scene() {
    struct Extreme(bool);
    impl Random for Extreme {
        fn below(&mut self, bound: usize) -> usize {
            if self.0 { bound - 1 } else { 0 }
        }
    }
    for (&scene, is_highest) in Scene::ALL
        .iter()
        .flat_map(|scene| [(scene, false), (scene, true)])
    {
        let game = next_game(&Choices::default(), None, &mut Extreme(is_highest));
        let id = game.with_surprise(scene).id();
        assert!(id > 0 && Scene::in_turn(id) == scene);
    }
}

#[test]
fn the_stored_choices_of_version_2_open_whole() {
    let text = include_str!("fixtures/v2/settings-choices.json");
    let mut settings = SETTINGS.read(text).unwrap();
    assert_eq!(SETTINGS.write(&settings), text);
    assert_eq!(
        (settings.choices.vocabulary, settings.choices.surprise),
        (Vocabulary::Lovers, true)
    );
    settings.choices = Choices::default();
    assert!(SETTINGS.write(&settings).starts_with(r#"{"version":1,"#));
}

proptest! {
    #![proptest_config(common::config())]

    #[test]
    fn every_scene_comes_before_any_comes_again(seed: u64, first in prop::sample::select(Scene::ALL)) {
        let mut random = SeededRandom::new(seed);
        let mut choices = Choices::default();
        choices.choose_scene(Some(first));
        let mut game = next_game(&choices, None, &mut random);
        choices.choose_surprise();
        let mut scenes = vec![first];
        for _ in 0..Scene::ALL.len() * 2 {
            game = next_game(&choices, Some(&game), &mut random);
            scenes.push(choices.scene_of(&game));
        }
        for round in scenes.windows(Scene::ALL.len()) {
            prop_assert_eq!(HashSet::<&Scene>::from_iter(round).len(), Scene::ALL.len());
        }
    }

    #[test]
    fn a_game_keeps_its_scene_when_it_ends_and_is_stored(scene in prop::sample::select(Scene::ALL)) {
        let mut choices = Choices::default();
        choices.choose_surprise();
        let mut game = common::game("otter", Rules::default()).with_surprise(scene);
        game.give_up();
        let stored = GAME.read(&GAME.write(&Some(game))).unwrap().unwrap();
        prop_assert_eq!(choices.scene_of(&stored), scene);
    }
}
