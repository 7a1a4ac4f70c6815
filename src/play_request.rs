//! The parameters of the free game's address.

use hangman_core::{Choices, Language, Level, Preset, Vocabulary, Words};

use crate::route::Route;

/// What the parameters ask for.
#[derive(Debug, PartialEq, Eq)]
pub struct PlayRequest {
    /// A new game.
    pub choices: Option<Choices>,
    /// One guess.
    pub letter: Option<String>,
}

/// A parameter whose value means nothing.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct UnknownValue {
    pub name: &'static str,
    pub value: String,
}

impl PlayRequest {
    /// The address that starts a game on `words`.
    pub fn address_for(words: &Words) -> String {
        format!("{}?words={}", Route::Play, words.slug())
    }

    /// A link gives everyone the same kind of game, so only the scene and the evil host's misses
    /// come from the `remembered` choices.
    pub fn parse(
        parameter: &dyn Fn(&str) -> Option<String>,
        remembered: &Choices,
    ) -> Result<Self, UnknownValue> {
        let mut choices = Choices::default();
        choices.scene = remembered.scene;
        choices.surprise = remembered.surprise;
        choices.evil_misses = remembered.evil_misses;
        let mut is_new_game = false;

        // The rules come first, since they bring words and a language of their own.
        for name in ["rules", "words", "level", "vocabulary", "lang"] {
            let Some(value) = parameter(name) else {
                continue;
            };
            let slug = value.to_ascii_lowercase();
            let unknown = UnknownValue { name, value };
            match name {
                "rules" => choices.choose_preset(Preset::from_slug(&slug).ok_or(unknown)?),
                "words" => choices.words = Words::from(slug),
                "level" => choices.level = Some(Level::from_slug(&slug).ok_or(unknown)?),
                "vocabulary" => choices.vocabulary = Vocabulary::from_slug(&slug).ok_or(unknown)?,
                _ => choices.language = Language::from_slug(&slug).ok_or(unknown)?,
            }
            is_new_game = true;
        }
        Ok(Self {
            choices: is_new_game.then_some(choices),
            letter: parameter("letter"),
        })
    }
}
