//! What is said while a free game is being dealt.

use hangman_core::{Choices, DealError, Game, Language};

use super::names;
use crate::route::UnknownValue;

/// Enough of a value from the address to recognise it.
fn quoted(value: &str) -> String {
    format!("“{}”", String::from_iter(value.chars().take(24)))
}

pub fn unknown_value(unknown: &UnknownValue) -> String {
    format!(
        "The address asks for {} {}, which is unknown.",
        unknown.name,
        quoted(&unknown.value)
    )
}

pub fn no_game(error: DealError, choices: &Choices) -> String {
    match error {
        DealError::NoOwnWords => {
            "You have no words of your own yet. Add some under Submit word.".into()
        }
        DealError::UnknownCategory => format!(
            "The {} words have no category called {}.",
            names::language(choices.language),
            quoted(choices.words.slug())
        ),
        _ => "No words fit those choices. Try another level or category.".into(),
    }
}

pub fn pack_failed(language: Language) -> String {
    format!(
        "The {} words could not be loaded. Check your connection.",
        names::language(language)
    )
}

pub fn abandoned(game: &Game) -> String {
    format!(
        "You gave up the last word, {}. Here is a new one.",
        game.pattern()
    )
}
