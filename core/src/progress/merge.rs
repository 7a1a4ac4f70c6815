//! Making one player's progress of two: all that either has.

use std::collections::HashSet;

use super::collection::Collection;
use super::{NO_GAME, Progress};

impl Progress {
    /// Adds the words and badges of `other`, and says whether any was new.
    pub fn merge(&mut self, other: &Self) -> bool {
        let size = |progress: &Self| (progress.words(), progress.badges.len());
        let before = size(self);
        self.collections = Collection::union(&self.collections, &other.collections);

        let mut slugs: HashSet<String> = self.badges.iter().map(|each| each.0.clone()).collect();
        for (slug, _) in &other.badges {
            if slugs.insert(slug.clone()) {
                self.badges.push((slug.clone(), NO_GAME));
            }
        }
        size(self) != before
    }
}
