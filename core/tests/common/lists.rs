//! Lists to test with.

use hangman_core::lists::{Hearing, List, Order, Setup};
use hangman_core::{Entry, Language, Preset, Rules, Scene};
use proptest::prelude::*;
use proptest::sample::select;

/// An English list of (word, clue), played in order.
pub fn list(entries: &[(&str, &str)]) -> List {
    let entry = |(word, clue): &(&str, &str)| Entry::new(word, clue, Language::English).unwrap();
    let entries: Vec<Entry> = entries.iter().map(entry).collect();
    let setup = Setup {
        order: Order::Listed,
        ..Setup::default()
    };
    List::new("Test", Language::English, &entries, setup).unwrap()
}

fn any_setup() -> impl Strategy<Value = Setup> {
    let rules = (select(Preset::ALL), Rules::MISSES, any::<[bool; 2]>()).prop_map(
        |(preset, misses, [hints, clue])| {
            preset
                .rules()
                .with_misses(misses)
                .with_hints(hints)
                .with_clue_shown(clue)
        },
    );
    (rules, select(Scene::ALL), select(Order::ALL)).prop_map(|(rules, scene, order)| Setup {
        rules,
        scene,
        order,
    })
}

/// Lists in any language, full of the marks that mean something to a reader.
pub fn any_list() -> impl Strategy<Value = List> {
    let text = "([-=+@'\",;:|#\t\n 1a.]|\\PC){0,12}";
    // Each digit stands for a letter of the language.
    let entries = prop::collection::vec(("[-' ]{0,2}[0-9][-' 0-9]{0,6}[0-9][-']?", text), 1..8);
    (
        text,
        select(Language::ALL),
        entries,
        any_setup(),
        select(Hearing::ALL),
    )
        .prop_map(|(name, language, entries, setup, hearing)| {
            let letter = |character: char| {
                character
                    .to_digit(10)
                    .and_then(|digit| language.keys().chars().rev().nth(digit as usize * 2))
                    .unwrap_or(character)
            };
            let entry = |(word, clue): &(String, String)| {
                Entry::new(
                    &word.chars().map(letter).collect::<String>(),
                    clue,
                    language,
                )
                .unwrap()
            };
            List::new(
                &name,
                language,
                &entries.iter().map(entry).collect::<Vec<_>>(),
                setup,
            )
            .unwrap()
            .with_hearing(hearing)
        })
}
