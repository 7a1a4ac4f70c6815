//! Reading progress off a player's record and games.

use super::collection::Collection;
use super::{Badge, NO_GAME, Progress};
use crate::journey::{Best, Journey, Journeys};
use crate::record::Win;
use crate::{Game, Language, Outcome, Pack, Record, Words};

/// What is known of a player's play. Anything left out is caught up with when it is next given.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Evidence<'a> {
    /// Their record.
    pub record: &'a Record,
    /// Games that are still stored whole. Only the wins in the record's log count.
    pub games: Vec<&'a Game>,
    /// The packs at hand, which know the size of a collection and the category of an old win.
    pub packs: Vec<&'a Pack>,
    /// Their journeys.
    pub journeys: Option<&'a Journeys>,
}

impl<'a> Evidence<'a> {
    /// The record alone.
    pub fn of(record: &'a Record) -> Self {
        Self {
            record,
            games: Vec::new(),
            packs: Vec::new(),
            journeys: None,
        }
    }

    pub(super) fn won_games(&self) -> impl Iterator<Item = &Game> {
        let journey = self.journeys.and_then(Journeys::current);
        let games = self
            .games
            .iter()
            .copied()
            .chain(journey.and_then(Journey::game));
        games.filter(|game| game.outcome() == Outcome::Won && self.record.contains(game))
    }

    /// The most words solved in one journey, leaving out one that the record has yet to count.
    pub(super) fn journey_words(&self) -> usize {
        let best = self
            .journeys
            .and_then(Journeys::best)
            .map_or(0, Best::words);
        let current = self.journeys.and_then(Journeys::current);
        let Some(journey) = current.filter(|journey| !journey.is_replay()) else {
            return best;
        };
        let is_won = |game: &&Game| game.outcome() == Outcome::Won;
        match journey.game().filter(is_won) {
            Some(game) if !self.record.contains(game) && journey.is_new_best() => {
                journey.solved() - 1
            }
            Some(game) if !self.record.contains(game) => best.max(journey.solved() - 1),
            _ => best.max(journey.solved()),
        }
    }

    /// The category of a word that was won without a receipt.
    fn category_of(&self, win: &Win) -> Option<&'a str> {
        let games = self
            .games
            .iter()
            .filter(|game| game.language() == win.language);
        let packs = self
            .packs
            .iter()
            .filter(|pack| pack.language() == win.language);
        let in_games = games.map(|game| game.entry());
        let entries = in_games.chain(packs.flat_map(|pack| pack.entries()));
        let mut spelt_alike = entries.filter(|entry| entry.word() == win.word);
        spelt_alike.find_map(|entry| entry.category())
    }
}

impl Progress {
    /// Adds the words and badges that `evidence` shows. Doing it again changes nothing.
    ///
    /// What it takes the record's latest game to reach becomes that game's [news](Self::news).
    pub fn catch_up(&mut self, evidence: &Evidence) {
        let wins = evidence.record.logged_wins();
        let Some((latest, record)) = evidence.record.before_latest_win() else {
            return self.take_in(&wins, evidence, NO_GAME);
        };
        let earlier = Evidence {
            record: &record,
            ..evidence.clone()
        };
        let (earlier_wins, latest_win) = wins.split_at(wins.len().saturating_sub(1));
        self.collect(earlier_wins, evidence, NO_GAME);
        self.award(&earlier, NO_GAME);
        self.take_in(latest_win, evidence, latest);
    }

    /// The languages whose packs may let [`Self::catch_up`] find more words in `record`.
    pub fn packs_wanted(&self, record: &Record) -> Vec<Language> {
        let mut languages = Vec::new();
        for win in record.logged_wins() {
            if !languages.contains(&win.language) && self.is_unfiled(&win) {
                languages.push(win.language);
            }
        }
        languages
    }

    /// Whether catching up with `record` would give all of this again.
    pub(crate) fn follows_from(&self, record: &Record) -> bool {
        let mut again = Self::default();
        let wins = record.logged_wins();
        // Wins without receipts come back with their pack, unless a merge pushes them out of the
        // log first. That is risked only for a player who has won nothing since the first release.
        if wins.iter().all(|win| win.category.is_none()) {
            for win in &wins {
                if let Some(filed) = self.holder_of(win) {
                    let collection = again.open_collection(win.language, filed.category());
                    collection.add(win.word, NO_GAME);
                }
            }
        }
        again.catch_up(&Evidence::of(record));
        !again.merge(self)
    }

    fn take_in(&mut self, wins: &[Win], evidence: &Evidence, game: u32) {
        self.collect(wins, evidence, game);
        self.award(evidence, game);
    }

    fn is_unfiled(&self, win: &Win) -> bool {
        win.category.is_none() && self.holder_of(win).is_none()
    }

    fn holder_of(&self, win: &Win) -> Option<&Collection> {
        let mut all = self.collections.iter();
        all.find(|each| each.is_in(win.language) && each.has(win.word))
    }

    fn collect(&mut self, wins: &[Win], evidence: &Evidence, game: u32) {
        for win in wins {
            let category = match self.is_unfiled(win) {
                true => evidence.category_of(win),
                false => win.category,
            };
            // Only the packs' words are collected, so that this can't outgrow them.
            let category =
                category.filter(|&slug| !slug.is_empty() && slug != Words::Classic.slug());
            if let Some(category) = category.filter(|_| Collection::can_hold(win.word)) {
                self.open_collection(win.language, category)
                    .add(win.word, game);
            }
        }
    }

    fn open_collection(&mut self, language: Language, category: &str) -> &mut Collection {
        let all = &mut self.collections;
        let place = all.iter().position(|each| each.is(language, category));
        let place = place.unwrap_or_else(|| {
            all.push(Collection::new(language, category));
            all.len() - 1
        });
        &mut all[place]
    }

    fn award(&mut self, evidence: &Evidence, game: u32) {
        for &badge in Badge::ALL {
            if !self.has_badge(badge) && badge.count(self, evidence).is_reached() {
                self.badges.push((badge.slug().to_owned(), game));
            }
        }
    }
}
