//! The words that a player has collected and the badges that they have earned.
//!
//! Nothing here is told when a game ends. [`Progress::catch_up`] reads it off what is stored
//! anyway, so games played before there were badges count too.
//!
//! ```
//! use hangman_core::progress::{Evidence, Progress};
//! use hangman_core::{Entry, Game, Language, Level, Record, Rules, SeededRandom};
//!
//! let entry = Entry::new("otter", "", Language::English)?.filed_under("animals", Level::Easy);
//! let mut game = Game::new(entry, Language::English, Rules::default(), &mut SeededRandom::new(1))?;
//! game.guess("otter");
//! let mut record = Record::default();
//! record.add(&game);
//!
//! let mut progress = Progress::default();
//! progress.catch_up(&Evidence::of(&record));
//! assert!(progress.has_word(Language::English, "animals", "otter"));
//! assert_eq!(progress.news(&game).badges[0].slug(), "first-win");
//! # Ok::<(), hangman_core::GameError>(())
//! ```

mod badge;
mod catching_up;
mod collection;
mod merge;

use serde::{Deserialize, Serialize};

use crate::versioned::versioned;
use crate::{Game, Language, Pack};
pub use badge::{Badge, Count, Group};
pub use catching_up::Evidence;
use collection::Collection;
pub use collection::Fill;

/// Stands for the id of a game where no one game is known to have done something.
const NO_GAME: u32 = 0;

/// One player's collections and badges. They only ever grow.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    collections: Vec<Collection>,
    /// Each slug with the game that earned it. A later release's slugs are kept, and not shown.
    badges: Vec<(String, u32)>,
}

versioned! { struct Progress { collections, badges } since 2 }

/// What one game added.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct News {
    /// The badges that it earned.
    pub badges: Vec<Badge>,
    /// How many words its category's collection has, if its word is the newest of them.
    pub collected: Option<usize>,
}

impl Progress {
    /// Whether `badge` has been earned.
    pub fn has_badge(&self, badge: Badge) -> bool {
        self.earner(badge).is_some()
    }

    /// How many of [`Badge::ALL`] have been earned.
    pub fn badges(&self) -> usize {
        let earned = Badge::ALL.iter().filter(|&&badge| self.has_badge(badge));
        earned.count()
    }

    /// Whether `word` is in the collection of `category`.
    pub fn has_word(&self, language: Language, category: &str, word: &str) -> bool {
        let collection = self.collection(language, category);
        collection.is_some_and(|collection| collection.has(word))
    }

    /// Words collected, in all languages.
    pub fn words(&self) -> usize {
        self.collections.iter().map(Collection::len).sum()
    }

    /// Whether any word of `language` has been collected.
    pub fn has_language(&self, language: Language) -> bool {
        self.collections.iter().any(|each| each.is_in(language))
    }

    /// How full each category of `pack` is, in the pack's order.
    pub fn fills(&self, pack: &Pack) -> Vec<Fill> {
        Fill::of_each_category(pack, &|category| self.collection(pack.language(), category))
    }

    /// What `game` added, as far as this has caught up.
    pub fn news(&self, game: &Game) -> News {
        let is_by_game = |id: u32| id != NO_GAME && id == game.id();
        let mut badges = Badge::ALL.to_vec();
        badges.retain(|&badge| self.earner(badge).is_some_and(is_by_game));
        let category = game.entry().category().unwrap_or_default();
        let collection = self.collection(game.language(), category);
        let collection = collection.filter(|collection| is_by_game(collection.latest_game()));
        let collected = collection.map(Collection::len);
        News { badges, collected }
    }

    fn earner(&self, badge: Badge) -> Option<u32> {
        let earned = self.badges.iter().find(|(slug, _)| slug == badge.slug());
        earned.map(|&(_, game)| game)
    }

    fn collection(&self, language: Language, category: &str) -> Option<&Collection> {
        let mut all = self.collections.iter();
        all.find(|collection| collection.is(language, category))
    }
}
