//! Choosing the word for a free game.

use crate::pool::{keep, length};
use crate::random::choose;
use crate::{
    Choices, Entry, Game, Language, Level, OwnWords, Pack, Preset, Random, Seen, Settings,
    Vocabulary, Words, classic_words,
};

/// One game in this many takes an unplayed own word.
const OWN_WORD_ODDS: usize = 5;
/// A newcomer who chose no level gets this many easy single words.
const EASY_START: u32 = 5;

/// Why no game can be dealt.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DealError {
    /// The player has no words of their own.
    #[error("there are no own words")]
    NoOwnWords,
    /// The pack has no such category.
    #[error("the pack has no such category")]
    UnknownCategory,
    /// No word passes the filters, or the pack that they need is missing.
    #[error("no word fits the choices")]
    EmptyPool,
    /// The pack or its category has no word of the chosen vocabulary.
    #[error("no word is in the vocabulary")]
    NotInVocabulary,
    /// The evil host can't hide a phrase, whose gaps would show which it is, and there is nothing else.
    #[error("there are only phrases")]
    OnlyPhrases,
}

/// Deals a game by `settings`, and notes its word in `seen`.
/// `pack` is the chosen language's, and may be `None` unless [`Choices::need_pack`].
///
/// # Errors
///
/// When no word fits; `seen` is then unchanged.
pub fn deal(
    settings: &Settings,
    pack: Option<&Pack>,
    own: &OwnWords,
    seen: &mut Seen,
    random: &mut impl Random,
) -> Result<Game, DealError> {
    let choices = &settings.choices;
    let own = own.entries();
    let classic = classic_words();
    let (language, pool) = match (&choices.words, pack) {
        (_, Some(pack)) if choices.need_pack() => (pack.language(), choices.pool(pack)?),
        _ if choices.need_pack() => return Err(DealError::EmptyPool),
        (Words::Mine, _) if own.is_empty() => return Err(DealError::NoOwnWords),
        (Words::Mine, _) => (Language::English, own.iter().collect()),
        _ => (Language::English, classic.iter().collect()),
    };
    let pool = keep(&pool, &|entry| choices.fits_length(entry));
    if choices.preset == Preset::Evil {
        return deal_evil(&pool, language, choices, random);
    }

    // An own word has no category, level or familiarity, so it fits no request for one.
    let mixes_own = settings.mix_own_words
        && choices.words == Words::All
        && choices.level.is_none()
        && choices.vocabulary == Vocabulary::Everyone
        && language == Language::English;
    let unplayed_own: Vec<&Entry> = own
        .iter()
        .filter(|entry| {
            mixes_own && choices.fits_length(entry) && !seen.contains(language, entry.word())
        })
        .collect();
    let mut fresh = if !unplayed_own.is_empty() && random.below(OWN_WORD_ODDS) == 0 {
        unplayed_own
    } else {
        unseen(&pool, language, seen)
    };
    if seen.dealt() < EASY_START && choices.words.are_from_pack() {
        fresh = prefer(fresh, &|entry| {
            entry.level() == Some(Level::Easy) && !entry.is_phrase()
        });
    }
    let entry = *choose(&fresh, random).ok_or(DealError::EmptyPool)?;
    seen.add(language, entry.word());
    Game::new(entry.clone(), language, choices.rules(), random).map_err(|_| DealError::EmptyPool)
}

/// The wanted entries, or the whole pool if there are none.
fn prefer<'a>(pool: Vec<&'a Entry>, wanted: &dyn Fn(&Entry) -> bool) -> Vec<&'a Entry> {
    let preferred = keep(&pool, wanted);
    if preferred.is_empty() {
        pool
    } else {
        preferred
    }
}

/// The words of `pool` not dealt yet. A pool that is used up starts again.
fn unseen<'a>(pool: &[&'a Entry], language: Language, seen: &mut Seen) -> Vec<&'a Entry> {
    let fresh = keep(pool, &|entry| !seen.contains(language, entry.word()));
    if !fresh.is_empty() {
        return fresh;
    }
    for entry in pool {
        seen.forget(language, entry.word());
    }
    prefer(pool.to_vec(), &|entry| {
        !seen.is_last(language, entry.word())
    })
}

/// Gives the host every word of one length, from the lengths with enough words to dodge among.
fn deal_evil(
    pool: &[&Entry],
    language: Language,
    choices: &Choices,
    random: &mut impl Random,
) -> Result<Game, DealError> {
    let lengths = Entry::MIN_LETTERS..=Entry::MAX_LETTERS;
    let mut families: Vec<Vec<&Entry>> = lengths
        .map(|wanted| keep(pool, &|entry| length(entry) == wanted))
        .collect();
    let largest = families.iter().map(Vec::len).max().unwrap_or_default();
    families.retain(|family| family.len() * 2 > largest);
    let family = choose(&families, random).ok_or(DealError::EmptyPool)?;
    let entries = family.iter().map(|&entry| entry.clone()).collect();
    Game::evil(entries, language, choices.rules(), random).map_err(|_| DealError::EmptyPool)
}
