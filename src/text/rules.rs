//! The rules in words. Every number comes from the core, so the page can't drift from the game.

use hangman_core::{Choices, Preset, Words, classic_words};

use super::catalogue::t;

/// One line, for choosing between presets.
pub fn summary(preset: Preset) -> String {
    let misses = preset.rules().misses();
    match preset {
        Preset::Evil => t!(new_game_preset_evil),
        _ if preset.rules().in_order() => t!(new_game_preset_spelling),
        _ if preset.rules().repeats_cost() => t!(new_game_preset_repeats, misses),
        _ if preset.asks_level() => t!(new_game_preset_levels, misses),
        _ => t!(new_game_preset, misses),
    }
}

/// Everything that sets a preset apart, a sentence each.
pub fn details(preset: Preset, scene_name: String) -> Vec<String> {
    let rules = preset.rules();
    let mut choices = Choices::default();
    choices.choose_preset(preset);
    let spelling = [
        t!(rules_spelling_order),
        t!(rules_spelling_prompt),
        t!(rules_spelling_right),
    ];
    let mut details = vec![
        match preset {
            Preset::Evil => t!(rules_chosen_limit, misses = rules.misses()),
            _ => t!(rules_limit, misses = rules.misses()),
        },
        t!(rules_blank, blank = rules.blank()),
        match rules.repeats_cost() {
            _ if rules.in_order() => t!(rules_spelling_keys),
            true => t!(rules_repeats_cost),
            false => t!(rules_repeats_free),
        },
        match preset {
            Preset::Evil => t!(rules_words_evil),
            _ if choices.words == Words::Classic => {
                t!(rules_words_classic, count = classic_words().len())
            }
            _ if preset.asks_level() => t!(rules_words_by_level),
            _ => t!(rules_words_pack),
        },
        t!(
            rules_scene,
            scene = preset.scene().slug(),
            name = scene_name
        ),
    ];
    if rules.in_order() {
        details.splice(..0, spelling);
    }
    details
}
