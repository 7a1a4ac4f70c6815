//! The words that a journey offers: two ways on at each of its stages.

use serde::{Deserialize, Serialize};

use super::{Impossible, Journey};
use crate::versioned::versioned;
use crate::{Entry, Game, Language, Level, Pack, Preset, Random, Rules, SeededRandom};

const LONGEST_SLUG: usize = 24;
/// More than any release deals to the evil host.
const MOST_WORDS: usize = 100;

/// One way on: a category, and the word behind it. The evil host has several.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub(super) category: String,
    pub(super) level: Level,
    pub(super) words: Vec<Entry>,
}

versioned! { struct Offer { category, level, words } }

impl Offer {
    /// The category's slug.
    pub fn category(&self) -> &str {
        &self.category
    }

    /// How hard the word is to guess.
    pub fn level(&self) -> Level {
        self.level
    }

    /// The word, or those that the evil host dodges among.
    pub fn words(&self) -> &[Entry] {
        &self.words
    }

    /// How many letters the word has.
    pub fn letters(&self) -> usize {
        let word = self.words.first().map_or("", Entry::word);
        word.chars().filter(|each| each.is_alphabetic()).count()
    }

    /// Its game, which is lost with the last of `lives`.
    pub(super) fn game(
        &self,
        language: Language,
        lives: u8,
        random: &mut impl Random,
    ) -> Option<Game> {
        let rules = match self.words.len() {
            1 => Rules::default(),
            // The host's only clue is the category, which the player has just picked.
            _ => Preset::Evil.rules().with_clue_shown(true),
        };
        let rules = rules.with_misses(Journey::LIVES).starting_with(lives);
        let filed = |entry: &Entry| entry.clone().filed_under(&self.category, self.level);
        let entries = self.words.iter().map(filed).collect();
        Game::evil(entries, language, rules, random).ok()
    }

    fn is_sound(&self, language: Language) -> bool {
        // A slug becomes part of the address that clues are fetched from.
        let is_in_slug = |byte: u8| byte.is_ascii_lowercase() || byte == b'-';
        (1..=LONGEST_SLUG).contains(&self.category.len())
            && self.category.bytes().all(is_in_slug)
            && self.words.len() <= MOST_WORDS
            && (self.game(language, Journey::LIVES, &mut SeededRandom::new(0))).is_some()
    }
}

/// Every word of a journey, picked or not, as text. No edit to a pack can change it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "SavedTrail")]
pub struct Trail {
    language: Language,
    forks: Vec<[Offer; 2]>,
}

versioned! { struct Trail { language, forks } }

#[derive(Deserialize)]
struct SavedTrail {
    language: Language,
    forks: Vec<[Offer; 2]>,
}

impl TryFrom<SavedTrail> for Trail {
    type Error = Impossible;

    fn try_from(saved: SavedTrail) -> Result<Self, Impossible> {
        Self::new(saved.language, saved.forks)
    }
}

impl Trail {
    pub(super) fn new(language: Language, forks: Vec<[Offer; 2]>) -> Result<Self, Impossible> {
        let is_sound = |[one, other]: &[Offer; 2]| {
            one.category != other.category && one.is_sound(language) && other.is_sound(language)
        };
        let is_whole = forks.len() == Journey::STAGES && forks.iter().all(is_sound);
        is_whole
            .then_some(Self { language, forks })
            .ok_or(Impossible)
    }

    /// The language of its words.
    pub fn language(&self) -> Language {
        self.language
    }

    /// The two offers of each stage.
    pub fn forks(&self) -> &[[Offer; 2]] {
        &self.forks
    }

    /// The same trail with the clues that `pack` has for its words. A link carries none.
    #[must_use]
    pub fn with_clues_from(mut self, pack: &Pack) -> Self {
        let offers = self.forks.iter_mut().flatten();
        for entry in offers.flat_map(|offer| &mut offer.words) {
            let in_pack = pack.entries().iter().find(|it| it.word() == entry.word());
            entry.set_clue(in_pack.and_then(Entry::clue).unwrap_or_default());
        }
        self
    }

    /// Whether its clues came with it, as those of a small pack do.
    pub fn has_clues(&self) -> bool {
        let offers = self.forks.iter().flatten();
        (offers.flat_map(|offer| &offer.words)).any(|entry| entry.clue().is_some())
    }
}
