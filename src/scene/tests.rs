//! What holds for every scene.

use std::fs::read_to_string;

use hangman_core::{Outcome, Rules, Scene};

use super::{Frame, retro};

const MOODS: [&str; 5] = ["calm", "uneasy", "scared", "won", "lost"];

fn source(folder: &str, scene: Scene, ending: &str) -> String {
    let path = format!("{folder}/scenes/{}.{ending}", scene.slug());
    read_to_string(&path).unwrap_or_else(|_| panic!("{path} is missing"))
}

fn picture(frame: Frame) -> String {
    retro::draw(&source("assets", frame.scene, "txt"), frame)
}

#[test]
fn every_miss_changes_the_picture() {
    for &scene in Scene::ALL {
        for allowed in Rules::MISSES {
            for misses in 1..=allowed {
                let [before, after] = [misses - 1, misses]
                    .map(|misses| Frame::new(scene, misses, allowed, Outcome::Playing));
                assert_ne!(before.step(), after.step(), "{after:?}");
                assert_ne!(picture(before), picture(after), "{after:?}");
            }
        }
    }
}

#[test]
fn giving_up_shows_the_whole_ending() {
    for &scene in Scene::ALL {
        for allowed in [0, 3, 6, 12, u8::MAX] {
            let given_up = Frame::new(scene, 0, allowed, Outcome::Lost);
            assert_eq!(given_up, Frame::new(scene, allowed, allowed, Outcome::Lost));
            assert!([0, 12].contains(&given_up.step()));
        }
    }
    assert_eq!(Frame::new(Scene::Gallows, 0, 6, Outcome::Lost).step(), 12);
}

#[test]
fn a_win_and_a_loss_each_have_their_own_picture() {
    for &scene in Scene::ALL {
        let [playing, won, lost] = [Outcome::Playing, Outcome::Won, Outcome::Lost]
            .map(|outcome| picture(Frame::new(scene, 6, 6, outcome)));
        assert!(
            playing != won && playing != lost && won != lost,
            "{scene:?}"
        );
    }
}

#[test]
fn the_drawing_has_every_mood_and_the_styles_both_endings() {
    for &scene in Scene::ALL {
        let (drawing, styles) = (
            source("assets", scene, "svg"),
            source("style", scene, "css"),
        );
        for mood in MOODS {
            assert!(drawing.contains(&format!("if-{mood}")), "{scene:?} {mood}");
        }
        for hook in [scene.slug(), "won", "lost"] {
            assert!(
                styles.contains(&format!("=\"{hook}\"]")),
                "{scene:?} {hook}"
            );
        }
    }
}

#[test]
fn every_sprite_is_ascii_and_says_only_what_can_be_understood() {
    for &scene in Scene::ALL {
        let sprites = source("assets", scene, "txt");
        assert!(sprites.is_ascii());
        for header in sprites.lines().filter_map(|line| line.strip_prefix("= ")) {
            for (index, word) in header.split(' ').enumerate() {
                let is_known = match word.split_once('=') {
                    _ if index < 2 => word.parse::<u8>().is_ok(),
                    Some(("from" | "until" | "drift", number)) => number.parse::<u8>().is_ok(),
                    _ => word == "playing" || MOODS.contains(&word),
                };
                assert!(is_known, "{scene:?}: {word} in {header}");
            }
        }
    }
}
