//! What things are called.

use hangman_core::{Language, Layout, Level, Look, Preset, Scene};

/// A slug with a capital: the name of a category, a level or a preset.
pub fn titled(slug: &str) -> String {
    let mut name = slug.replace('-', " ");
    if let Some(initial) = name.get_mut(..1) {
        initial.make_ascii_uppercase();
    }
    name
}

pub fn level(level: Level) -> String {
    titled(level.slug())
}

pub fn preset(preset: Preset) -> String {
    titled(preset.slug())
}

pub fn scene(scene: Scene) -> String {
    titled(scene.slug())
}

pub fn look(look: Look) -> String {
    titled(look.slug())
}

pub fn layout(layout: Layout) -> &'static str {
    match layout {
        Layout::Typewriter => "QWERTY",
        _ => "A–Z",
    }
}

pub fn language(language: Language) -> &'static str {
    match language {
        Language::English => "English",
        Language::Spanish => "Spanish",
        Language::French => "French",
        Language::German => "German",
        Language::Italian => "Italian",
        Language::Portuguese => "Portuguese",
        Language::Swedish => "Swedish",
        Language::Turkish => "Turkish",
        Language::Russian => "Russian",
        Language::Greek => "Greek",
        other => other.slug(),
    }
}
