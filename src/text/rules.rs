//! The rules in words. Every number comes from the core, so the page can't drift from the game.

use hangman_core::{Choices, Level, Points, Preset, Words, classic_words};

use super::names;

pub const HOW_TO_PLAY: [&str; 4] = [
    "Find the hidden word, one letter at a time. A right letter shows in every place where it stands.",
    "A wrong letter is a miss. You may guess the whole word at any time; a wrong one is a miss too.",
    "The first hint shows the clue, free. Each further one shows a letter and costs a miss, but never the last letter or the last miss.",
    "Quitting keeps your game. Giving up, or asking for a new game after a guess, is a loss.",
];

/// One line, for choosing between presets.
pub fn summary(preset: Preset) -> String {
    let misses = preset.rules().misses();
    match preset {
        Preset::Evil => "The host dodges your guesses".into(),
        _ if preset.rules().repeats_cost() => format!("{misses} misses, and repeats cost"),
        _ if preset.asks_level() => format!("{misses} misses, easy or hard"),
        _ => format!("{misses} misses"),
    }
}

/// Everything that sets a preset apart, a sentence each.
pub fn details(preset: Preset) -> Vec<String> {
    let rules = preset.rules();
    let mut choices = Choices::default();
    choices.choose_preset(preset);
    let unless = if preset == Preset::Evil {
        ", unless you choose another"
    } else {
        ""
    };
    vec![
        format!("You lose on miss number {}{unless}.", rules.misses()),
        format!("A hidden letter shows as “{}”.", rules.blank()),
        if rules.repeats_cost() { "A wrong letter or word costs a miss every time." } else { "Repeating a guess is free." }.into(),
        match preset {
            Preset::Evil => "The host picks no word. It dodges each guess for as long as it can, but it never lies.".into(),
            _ if choices.words == Words::Classic => format!("Words come from the Classic list of {}.", classic_words().len()),
            _ if preset.asks_level() => "You choose easy or hard before each game.".into(),
            _ => "Words come from our pack, with some of your own.".into(),
        },
        format!("The usual scene is the {}.", names::scene(preset.scene()).to_ascii_lowercase()),
    ]
}

/// How a preset that asks for the level introduces itself.
pub fn introduction(preset: Preset) -> String {
    format!(
        "A tornado is coming! Find the word, a letter at a time, to save the house. You lose on miss number {}. Easy or hard?",
        preset.rules().misses()
    )
}

pub fn scoring() -> Vec<String> {
    let [easy, medium, hard] = [Level::Easy, Level::Medium, Level::Hard].map(Points::for_level);
    vec![
        format!(
            "A win earns {easy} points for an easy word, {medium} for a medium one, and {hard} for a hard one or the evil host."
        ),
        format!(
            "Each miss left adds {} (up to {} count), and each hint takes off {}. A win earns at least {}.",
            Points::PER_SPARE_MISS,
            Points::MOST_SPARE_MISSES,
            Points::PER_HINT,
            Points::LEAST
        ),
        "A loss earns nothing, and neither do your own words, lists or a friend’s word.".into(),
    ]
}

pub const KEYS: [&str; 2] = [
    "Tap a letter, or press it on your keyboard. Guess the word takes single letters too.",
    "With a screen reader, press ? to hear the whole game again.",
];
