//! The pack words that a player's choices allow.

use crate::{Choices, DealError, Entry, Level, Pack, Preset, Words};

impl Choices {
    /// The words of `pack` that a game by these choices may be dealt from.
    ///
    /// # Errors
    ///
    /// When there are none. The error names the first choice that left none.
    pub fn pool<'a>(&self, pack: &'a Pack) -> Result<Vec<&'a Entry>, DealError> {
        let choices = self.applied();
        let is_in_category = |entry: &Entry| match &choices.words {
            Words::Category(slug) => entry.category() == Some(slug),
            _ => true,
        };
        if choices.words != Words::All && !pack.entries().iter().any(is_in_category) {
            return Err(DealError::UnknownCategory);
        }
        let mut pool = pack.entries_for(choices.vocabulary);
        let mut narrow = |is_wanted: &dyn Fn(&Entry) -> bool, error| {
            pool = keep(&pool, is_wanted);
            if pool.is_empty() { Err(error) } else { Ok(()) }
        };
        narrow(&is_in_category, DealError::NotInVocabulary)?;
        if choices.preset == Preset::Evil {
            narrow(&|entry| !entry.is_phrase(), DealError::OnlyPhrases)?;
        }
        let fits = |entry: &Entry| {
            choices.fits_length(entry)
                && (choices.level.is_none() || choices.level == entry.level())
        };
        narrow(&fits, DealError::EmptyPool)?;
        Ok(pool)
    }

    /// The levels, easiest first, at which the other choices leave some word of `pack`.
    /// Word lovers, for one, have no easy words.
    pub fn levels_in(&self, pack: &Pack) -> Vec<Level> {
        let mut choices = self.clone();
        let has_words = |&level: &Level| {
            choices.level = Some(level);
            !choices.need_pack() || choices.pool(pack).is_ok()
        };
        Level::ALL.iter().copied().filter(has_words).collect()
    }

    pub(crate) fn fits_length(&self, entry: &Entry) -> bool {
        !self.short || length(entry) <= Self::SHORT
    }
}

pub(crate) fn length(entry: &Entry) -> usize {
    entry.word().chars().count()
}

pub(crate) fn keep<'a>(pool: &[&'a Entry], is_wanted: &dyn Fn(&Entry) -> bool) -> Vec<&'a Entry> {
    let wanted = pool.iter().copied().filter(|entry| is_wanted(entry));
    wanted.collect()
}
