//! Choosing a trail's words from a pack.

use super::{Journey, Offer, Trail};
use crate::random::choose;
use crate::{Choices, DealError, Entry, Level, Pack, Random, Seen, Vocabulary};

/// The level of each word before the evil host's.
const LEVELS: [Level; Journey::STAGES - 1] = {
    use Level::{Easy, Hard, Medium};
    [Easy, Easy, Easy, Medium, Medium, Medium, Medium, Hard, Hard]
};
/// The most words that the evil host dodges among. Each makes a friend's link longer.
const HOST_WORDS: usize = 16;
/// A vocabulary that would give the host fewer than this gives way to the whole pack.
const FEWEST_HOST_WORDS: usize = 6;
/// A small pack must offer a category twice, but need not within this many offers.
const LATELY: usize = 5;

impl Trail {
    /// Deals a trail from `pack`. Where it can, it keeps to the vocabulary of `choices` and to words
    /// that are not in `seen`, and offers no category twice.
    ///
    /// # Errors
    ///
    /// [`DealError::EmptyPool`] when the pack has too few words or categories.
    pub fn deal(
        pack: &Pack,
        choices: &Choices,
        seen: &Seen,
        random: &mut impl Random,
    ) -> Result<Self, DealError> {
        let mut dealer = Dealer {
            pack,
            vocabulary: choices.vocabulary,
            seen,
            offers: Vec::new(),
        };
        // The host goes first, since few categories have enough words of one length.
        for _ in 0..2 {
            dealer.offer_host(random).ok_or(DealError::EmptyPool)?;
        }
        for level in LEVELS.iter().flat_map(|&level| [level; 2]) {
            (dealer.offer_word(level, random)).ok_or(DealError::EmptyPool)?;
        }
        dealer.offers.rotate_left(2);
        let forks = dealer.offers.as_chunks().0.to_vec();
        Self::new(pack.language(), forks).map_err(|_| DealError::EmptyPool)
    }
}

struct Dealer<'a> {
    pack: &'a Pack,
    vocabulary: Vocabulary,
    seen: &'a Seen,
    /// Two for each stage dealt so far, and perhaps the first of the next.
    offers: Vec<Offer>,
}

impl<'a> Dealer<'a> {
    /// The words of `vocabulary` not yet offered, outside the category of this stage's other offer.
    fn pool(&self, vocabulary: Vocabulary) -> Vec<&'a Entry> {
        let rival = self.offers.as_chunks::<2>().1.first().map(Offer::category);
        let is_offered = |entry: &Entry| {
            let mut words = self.offers.iter().flat_map(|offer| &offer.words);
            words.any(|offered| offered.word() == entry.word())
        };
        let mut pool = self.pack.entries_for(vocabulary);
        pool.retain(|entry| entry.category() != rival && !is_offered(entry));
        pool
    }

    fn offer_word(&mut self, level: Level, random: &mut impl Random) -> Option<()> {
        let is_among = |offers: &[Offer], entry: &Entry| {
            (offers.iter()).any(|offer| Some(offer.category()) == entry.category())
        };
        let lately = &self.offers[self.offers.len().saturating_sub(LATELY)..];
        let mut pool = self.pool(self.vocabulary);
        // Word lovers have no easy words, and the nearest level is always the middle one.
        for level in [level, Level::Medium] {
            prefer(&mut pool, &|entry| entry.level() == Some(level));
        }
        prefer(&mut pool, &|entry| {
            !self.seen.contains(self.pack.language(), entry.word())
        });
        prefer(&mut pool, &|entry| !is_among(lately, entry));
        prefer(&mut pool, &|entry| !is_among(&self.offers, entry));
        let entry = *choose(&pool, random)?;
        self.offer(&[entry], entry.level()?)
    }

    /// Offers words of one category and length, from among the largest such families.
    fn offer_host(&mut self, random: &mut impl Random) -> Option<()> {
        let mut families = families_in(&self.pool(self.vocabulary));
        if families
            .iter()
            .all(|family| family.len() < FEWEST_HOST_WORDS)
        {
            families = families_in(&self.pool(Vocabulary::Everyone));
        }
        let largest = families.iter().map(Vec::len).max()?.min(HOST_WORDS);
        families.retain(|family| family.len() > 1 && family.len() * 4 >= largest * 3);
        let mut family = choose(&families, random)?.clone();
        while family.len() > HOST_WORDS {
            family.remove(random.below(family.len()));
        }
        self.offer(&family, Level::Hard)
    }

    fn offer(&mut self, entries: &[&Entry], level: Level) -> Option<()> {
        let language = self.pack.language();
        let unfiled = |entry: &&Entry| {
            Entry::new(entry.word(), entry.clue().unwrap_or_default(), language).ok()
        };
        self.offers.push(Offer {
            category: entries.first()?.category()?.to_owned(),
            level,
            words: entries.iter().map(unfiled).collect::<Option<_>>()?,
        });
        Some(())
    }
}

/// Narrows `pool` to the wanted entries, unless there are none.
fn prefer(pool: &mut Vec<&Entry>, is_wanted: &dyn Fn(&Entry) -> bool) {
    if pool.iter().any(|entry| is_wanted(entry)) {
        pool.retain(|entry| is_wanted(entry));
    }
}

/// `pool` in groups of one category and length, without the phrases, whose gaps would tell.
fn families_in<'a>(pool: &[&'a Entry]) -> Vec<Vec<&'a Entry>> {
    let length = |entry: &Entry| entry.word().chars().count();
    let mut families: Vec<Vec<&Entry>> = Vec::new();
    for &entry in pool.iter().filter(|entry| !entry.is_phrase()) {
        let is_kin =
            |kin: &Entry| kin.category() == entry.category() && length(kin) == length(entry);
        match families.iter_mut().rfind(|family| is_kin(family[0])) {
            Some(family) => family.push(entry),
            None => families.push(vec![entry]),
        }
    }
    families
}
