//! The words for collections and badges.

use hangman_core::progress::{Badge, Fill};

use super::{names, t};

pub fn badge_name(badge: Badge) -> String {
    t!(badge_name, badge = badge.slug())
}

/// A collection that has just grown to `won` words. Only its pack knows the `fill`.
pub fn collected(category: &str, won: usize, fill: Option<&Fill>) -> String {
    let category = names::category(category);
    match fill {
        Some(fill) => t!(collected_of, category, won = fill.won, total = fill.total),
        None => t!(collected, category, won),
    }
}

/// Such as "7 of 10".
pub fn count(done: usize, goal: usize) -> String {
    t!(progress_count, done, goal)
}
