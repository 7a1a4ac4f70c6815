//! Telling skill from luck: skill is the chances a player chose, and luck is how they fell.

use super::odds::Odds;

/// A letter with this share of the best letter's chance is a good one.
const GOOD: f32 = 0.7;
/// Below this share, a letter is a long shot.
const RISKY: f32 = 0.35;
/// The share of the best chances, over a whole game, that makes play sharp, and fair.
const SHARP: f32 = 0.82;
const FAIR: f32 = 0.6;
/// Filling in a letter with this chance shows neither skill nor luck.
const CERTAIN: f32 = 0.95;
/// This many hits more or fewer than the chances promised is luck.
const LUCK: f32 = 1.0;

/// How a letter compares with the best one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Grade {
    /// None had a better chance, to the nearest percent.
    Best,
    /// Nearly as likely.
    Good,
    /// Much less likely.
    Risky,
    /// Far less likely.
    LongShot,
    /// Not graded: the player had read the clue, which the solver can't.
    AfterClue,
}

/// A letter guess, weighed against ordinary English.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Judgement {
    chance: f32,
    best: char,
    best_chance: f32,
    is_after_clue: bool,
}

impl Judgement {
    pub(super) fn new(key: char, odds: &Odds, is_after_clue: bool) -> Option<Self> {
        let best = odds.best()?;
        Some(Self {
            chance: odds.chance(key),
            best,
            best_chance: odds.chance(best),
            is_after_clue,
        })
    }

    /// The chance that the chosen letter had, in percent.
    pub fn percent(&self) -> u8 {
        percent(self.chance)
    }

    /// The likeliest key.
    pub fn best(&self) -> char {
        self.best
    }

    /// The chance of the likeliest key, in percent.
    pub fn best_percent(&self) -> u8 {
        percent(self.best_chance)
    }

    /// How the chosen letter compares.
    pub fn grade(&self) -> Grade {
        match self.chance / self.best_chance {
            _ if self.is_after_clue => Grade::AfterClue,
            _ if self.percent() == self.best_percent() => Grade::Best,
            GOOD.. => Grade::Good,
            RISKY.. => Grade::Risky,
            _ => Grade::LongShot,
        }
    }
}

/// Rounds, but keeps 0 for the impossible and 100 for the certain.
fn percent(chance: f32) -> u8 {
    ((chance * 100.0 + 0.5) as u8).clamp(u8::from(chance > 0.0), 99 + u8::from(chance >= 1.0))
}

/// How well the letters were chosen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Skill {
    /// Close to the best.
    Sharp,
    /// Mostly sensible.
    Fair,
    /// Mostly unlikely.
    Wild,
}

/// How the chances fell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Luck {
    /// More hits than the chances promised.
    Lucky,
    /// About as many.
    Even,
    /// Fewer.
    Unlucky,
}

/// Skill and luck over a whole game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// How well the letters were chosen.
    pub skill: Skill,
    /// How the chances fell. An evil host leaves nothing to luck.
    pub luck: Option<Luck>,
}

impl Verdict {
    /// From each judged letter and whether it missed. `None` when no letter was graded.
    pub(super) fn new(
        guesses: impl Iterator<Item = (Judgement, bool)>,
        is_evil: bool,
    ) -> Option<Self> {
        let (mut chosen, mut best, mut hits) = (0.0, 0.0, 0.0);
        let counts = |judgement: &Judgement| !judgement.is_after_clue && judgement.chance < CERTAIN;
        for (judgement, is_miss) in guesses.filter(|(judgement, _)| counts(judgement)) {
            chosen += judgement.chance;
            best += judgement.best_chance;
            hits += f32::from(!is_miss);
        }
        let skill = match chosen / best {
            SHARP.. => Skill::Sharp,
            FAIR.. => Skill::Fair,
            _ => Skill::Wild,
        };
        let luck = match hits - chosen {
            LUCK.. => Luck::Lucky,
            surprise if surprise <= -LUCK => Luck::Unlucky,
            _ => Luck::Even,
        };
        (best > 0.0).then_some(Self {
            skill,
            luck: (!is_evil).then_some(luck),
        })
    }
}
