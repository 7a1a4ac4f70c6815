//! What is said while a free game is being dealt.

use hangman_core::{Choices, DealError, Language};

use super::catalogue::t;
use super::names;
use crate::play_request::UnknownValue;

/// Enough of a value from the address to recognise it.
fn start_of(value: &str) -> String {
    value.chars().take(24).collect()
}

pub fn unknown_value(unknown: &UnknownValue) -> String {
    t!(
        unknown_value,
        name = unknown.name,
        value = start_of(&unknown.value)
    )
}

pub fn no_game(error: DealError, choices: &Choices) -> String {
    match error {
        DealError::NoOwnWords => t!(deal_no_own_words),
        DealError::UnknownCategory => t!(
            deal_unknown_category,
            language = names::language(choices.language),
            category = start_of(choices.words.slug())
        ),
        DealError::NotInVocabulary => t!(
            deal_not_in_vocabulary,
            category = names::category(choices.words.slug()),
            vocabulary = names::vocabulary(choices.vocabulary)
        ),
        DealError::OnlyPhrases => t!(deal_only_phrases),
        _ if choices.short => t!(deal_no_short_words),
        _ => match choices.applied().level {
            Some(level) => t!(deal_no_words_at_level, level = names::level(level)),
            None => t!(deal_empty_pool),
        },
    }
}

/// Names what a deal ignores among `choices`, if anything.
pub fn ignored(choices: &Choices) -> Option<String> {
    let applied = choices.applied();
    Some(
        match (
            applied.language != choices.language,
            applied.level != choices.level,
        ) {
            _ if applied.words != choices.words => t!(ignored_words),
            (true, true) => t!(ignored_language_and_level),
            (true, false) => t!(ignored_language),
            (false, true) => t!(ignored_level),
            _ if applied.vocabulary != choices.vocabulary => t!(ignored_vocabulary),
            (false, false) => return None,
        },
    )
}

pub fn pack_failed(language: Language) -> String {
    t!(pack_failed, language = names::language(language))
}
