//! Putting the logs of two records into one order, which ends with the streak that is certain.
//!
//! A game's time is in its receipt, if it has one. Its number says how many games were known when
//! it ended, so two games with one number were played on devices that had not heard of each other.

use std::collections::{HashMap, HashSet};

use super::rank::{most, sort_by_rank};
use super::receipts::Receipt;
use super::totals::Totals;
use super::{LoggedGame, Record};

/// One log of both, oldest first. `totals` are the merged ones.
pub(super) fn merge(
    ours: &[LoggedGame],
    theirs: &[LoggedGame],
    totals: &[Totals],
) -> Vec<LoggedGame> {
    let facts = Facts::of(totals);
    let mut games: Vec<&LoggedGame> = ours.iter().chain(theirs).collect();
    games.retain(|game| !facts.is_repeat(game));
    sort_by_rank(&mut games, |game| {
        [game.id, most(game.number), most(game.streak)]
    });
    games.dedup_by_key(|game| game.id);
    sort_by_rank(&mut games, |game| [facts.time(game), game.number, game.id]);

    // A device's last loss may be what ends the streak, however old it looks.
    let mut last_losses = facts.last_losses.clone();
    for log in [ours, theirs] {
        let loss = log.iter().rfind(|game| game.is_loss()).map(|game| game.id);
        last_losses.extend(loss.filter(|id| !facts.standing.contains_key(id)));
    }
    let latest = games.split_off(games.len().saturating_sub(Record::RECENT));
    games.retain(|game| last_losses.contains(&game.id));
    games.extend(latest);

    end_with_streak(facts.certain_streak(&games), &games)
}

/// Moves as few games as it takes for exactly `streak` wins to follow the last loss.
fn end_with_streak(streak: usize, games: &[&LoggedGame]) -> Vec<LoggedGame> {
    let (mut wins, mut loss, mut rest) = (Vec::new(), None, Vec::new());
    for &game in games.iter().rev() {
        match game.is_loss() {
            false if wins.len() < streak => wins.push(game),
            true if loss.is_none() => loss = Some(game),
            _ => rest.push(game),
        }
    }
    let newest_first = wins.into_iter().chain(loss).chain(rest);
    newest_first.rev().cloned().collect()
}

/// What the totals know about the games in a log.
#[derive(Default)]
struct Facts<'a> {
    /// The receipts of the games that count, by id.
    standing: HashMap<u32, Receipt<'a>>,
    /// The number, id and streak of each copy that doesn't count. Sorted.
    repeats: Vec<(u32, u32, u32)>,
    /// The ids of each device's last game, and of its last loss.
    last_games: HashSet<u32>,
    last_losses: HashSet<u32>,
    /// Games finished on all devices, repeats included.
    finished: u64,
}

impl<'a> Facts<'a> {
    fn of(totals: &'a [Totals]) -> Self {
        let mut facts = Self::default();
        for device in totals {
            let receipts: Vec<_> = device.receipts().collect();
            let last_loss = receipts.iter().rfind(|each| !each.result.is_win());
            let repeats = device.repeats.iter().filter_map(|text| Receipt::read(text));
            facts.last_games.extend(receipts.last().map(|each| each.id));
            facts.last_losses.extend(last_loss.map(|each| each.id));
            facts
                .standing
                .extend(receipts.iter().map(|each| (each.id, *each)));
            facts.repeats.extend(repeats.map(|each| Self::copy(&each)));
            facts.finished += u64::from(device.finished());
        }
        sort_by_rank(&mut facts.repeats, |&copy| <[u32; 3]>::from(copy));
        facts
    }

    fn copy(receipt: &Receipt) -> (u32, u32, u32) {
        (receipt.number, receipt.id, receipt.streak)
    }

    fn is_repeat(&self, game: &LoggedGame) -> bool {
        let copy = (game.number, game.id, game.streak);
        let standing = self.standing.get(&game.id).map(Self::copy);
        standing != Some(copy) && self.repeats.binary_search(&copy).is_ok()
    }

    /// 0 if it is not known.
    fn time(&self, game: &LoggedGame) -> u32 {
        self.standing.get(&game.id).map_or(0, |each| each.time)
    }

    /// How many wins must have come after the last loss, whichever loss that was.
    fn certain_streak(&self, games: &[&LoggedGame]) -> usize {
        let mut games = games.to_vec();
        sort_by_rank(&mut games, |game| [game.number, game.id]);
        let fork = self.last_fork(&games);
        let apart = &games[fork.unwrap_or_default()..];
        let losses = || apart.iter().filter(|game| game.is_loss());
        let Some(last_loss) = losses().map(|game| self.time(game)).max() else {
            let before = fork.map_or(0, |_| apart[0].streak - 1);
            return apart.len().saturating_add(before as usize);
        };
        let by_clock = match losses().all(|game| self.time(game) > 0) {
            true => apart
                .iter()
                .filter(|game| self.time(game) > last_loss)
                .count(),
            false => 0,
        };
        let fork_number = fork.map_or(1, |_| apart[0].number);
        by_clock.max(self.shortest_streak(apart, fork_number))
    }

    /// The place of the last game that knew of all before it. The rest were played apart.
    fn last_fork(&self, games: &[&LoggedGame]) -> Option<usize> {
        (0..games.len()).rfind(|&place| {
            let number = games[place].number;
            let repeats = self.repeats.len() - self.repeats.partition_point(|copy| copy.0 < number);
            let later = games.len() - place - 1 + repeats;
            u64::from(number) + later as u64 == self.finished
        })
    }

    /// The shortest streak that a device ended on, among those that lost a game since the fork.
    fn shortest_streak(&self, apart: &[&LoggedGame], fork_number: u32) -> usize {
        let up_to = |number: u32| apart.partition_point(|game| game.number <= number);
        let count = |number: u32| up_to(number) - up_to(number.saturating_sub(1));
        // A device's last game has a number that fewer games follow than share. Receipts are surer.
        let may_be_last = |game: &LoggedGame| {
            self.last_games.contains(&game.id)
                || count(game.number) > count(game.number.saturating_add(1))
        };
        let has_lost = |game: &LoggedGame| game.number.saturating_sub(game.streak) >= fork_number;
        let endings = apart
            .iter()
            .filter(|game| may_be_last(game) && has_lost(game));
        endings
            .map(|game| game.streak as usize)
            .min()
            .unwrap_or_default()
    }
}
