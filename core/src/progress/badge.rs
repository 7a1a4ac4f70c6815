//! The badges, as a table.

use super::{Evidence, Fill, Progress};
use crate::journey::Journey;
use crate::{Game, Language, Level};

/// Something worth doing, marked once it is done.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Badge {
    slug: &'static str,
    group: Group,
    goal: Goal,
}

/// The badges that are shown together.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Group {
    /// One game, won in a certain way.
    Wins,
    /// Streaks and daily words.
    Streaks,
    /// Collections.
    Words,
    /// Points and the Journey.
    Milestones,
}

impl Group {
    /// Every group, in the order to show them.
    pub const ALL: &[Self] = &[Self::Wins, Self::Streaks, Self::Words, Self::Milestones];

    /// Its lower-case name.
    pub fn slug(self) -> &'static str {
        ["wins", "streaks", "words", "milestones"][self as usize]
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Goal {
    Win,
    WinWithNoMiss,
    WinOnLastChance,
    HardWin,
    WinAgainstEvilHost,
    Streak(usize),
    DaysWon(usize),
    DailyStreak(usize),
    Words(usize),
    Languages(usize),
    EveryCategory,
    FullCollection,
    Points(usize),
    JourneyWords(usize),
}

const fn badge(slug: &'static str, group: Group, goal: Goal) -> Badge {
    Badge { slug, group, goal }
}

/// How near a badge is.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Count {
    /// How much is done. It stops at `goal`.
    pub done: usize,
    /// How much it takes. It is 0 where that depends on a pack that is not at hand.
    pub goal: usize,
}

impl Count {
    fn new(done: usize, goal: usize) -> Self {
        let done = done.min(goal);
        Self { done, goal }
    }

    fn once(is_done: bool) -> Self {
        Self::new(is_done.into(), 1)
    }

    /// The one with the least left to do, among those that are begun if any is.
    fn nearest(counts: impl Iterator<Item = Self>) -> Self {
        let nearest = counts.min_by_key(|count| (count.done == 0, count.goal - count.done));
        nearest.unwrap_or_default()
    }

    pub(super) fn is_reached(self) -> bool {
        self.goal > 0 && self.done == self.goal
    }
}

impl Badge {
    /// Every badge, in the order to show them. A slug is stored, so it never changes.
    #[rustfmt::skip]
    pub const ALL: &[Self] = &[
        badge("first-win",       Group::Wins,       Goal::Win),
        badge("no-miss",         Group::Wins,       Goal::WinWithNoMiss),
        badge("last-chance",     Group::Wins,       Goal::WinOnLastChance),
        badge("hard-word",       Group::Wins,       Goal::HardWin),
        badge("evil-host",       Group::Wins,       Goal::WinAgainstEvilHost),
        badge("streak",          Group::Streaks,    Goal::Streak(5)),
        badge("long-streak",     Group::Streaks,    Goal::Streak(15)),
        badge("daily-word",      Group::Streaks,    Goal::DaysWon(1)),
        badge("daily-week",      Group::Streaks,    Goal::DailyStreak(7)),
        badge("daily-month",     Group::Streaks,    Goal::DaysWon(30)),
        badge("some-words",      Group::Words,      Goal::Words(25)),
        badge("many-words",      Group::Words,      Goal::Words(250)),
        badge("two-languages",   Group::Words,      Goal::Languages(2)),
        badge("every-category",  Group::Words,      Goal::EveryCategory),
        badge("full-collection", Group::Words,      Goal::FullCollection),
        badge("some-points",     Group::Milestones, Goal::Points(250)),
        badge("more-points",     Group::Milestones, Goal::Points(2_000)),
        badge("most-points",     Group::Milestones, Goal::Points(10_000)),
        badge("journey-half",    Group::Milestones, Goal::JourneyWords(Journey::STAGES / 2)),
        badge("journey-end",     Group::Milestones, Goal::JourneyWords(Journey::STAGES)),
    ];

    /// Its name in storage.
    pub fn slug(self) -> &'static str {
        self.slug
    }

    /// Where it is shown.
    pub fn group(self) -> Group {
        self.group
    }

    /// How near to it `evidence` and the words in `progress` come.
    pub fn count(self, progress: &Progress, evidence: &Evidence) -> Count {
        let record = evidence.record;
        let any_game = |test: fn(&Game) -> bool| Count::once(evidence.won_games().any(test));
        let fills = || evidence.packs.iter().map(|pack| progress.fills(pack));
        match self.goal {
            Goal::Win => Count::once(record.wins() > 0),
            Goal::WinWithNoMiss => Count::once(record.wins_by_misses()[0] > 0),
            Goal::WinOnLastChance => any_game(|game| game.misses_left() == 1),
            Goal::HardWin => {
                let mut levels = record.by_level().into_iter();
                Count::once(levels.any(|(level, tally)| level == Level::Hard && tally.wins() > 0))
            }
            Goal::WinAgainstEvilHost => any_game(Game::is_evil),
            Goal::Streak(goal) => Count::new(record.best_streak() as usize, goal),
            Goal::DaysWon(goal) => Count::new(record.days_won(), goal),
            Goal::DailyStreak(goal) => Count::new(record.best_daily_streak(), goal),
            Goal::Words(goal) => Count::new(progress.words(), goal),
            Goal::Languages(goal) => {
                let is_won =
                    |&&each: &&Language| progress.has_language(each) || record.has_won_in(each);
                Count::new(Language::ALL.iter().filter(is_won).count(), goal)
            }
            Goal::EveryCategory => Count::nearest(fills().map(|fills| {
                Count::new(
                    fills.iter().filter(|fill| fill.won > 0).count(),
                    fills.len(),
                )
            })),
            Goal::FullCollection => Count::nearest(
                fills()
                    .flatten()
                    .map(|fill: Fill| Count::new(fill.won, fill.total)),
            ),
            Goal::Points(goal) => Count::new(record.score() as usize, goal),
            Goal::JourneyWords(goal) => Count::new(evidence.journey_words(), goal),
        }
    }
}
