//! Making one record of two. The result depends only on what they know, not on the order of merging.

use std::collections::HashSet;

use super::rank::{most, sort_by_rank};
use super::receipts::{Ending, Receipt};
use super::totals::Totals;
use super::{Record, timeline};
use crate::Game;
use crate::daily::Day;

/// The text of a receipt that a record lacks, and the device that it is from.
pub(crate) struct LateReceipt(u32, String);

impl Record {
    /// Adds what `other` knows. Doing it again changes nothing.
    ///
    /// A game that both finished counts once, with the better result, if it is among the latest
    /// [`Self::RECENT`] of each device. The streak has only wins known to follow every loss.
    pub fn merge(&mut self, other: &Self) {
        self.merge_with(other, &[]);
    }

    /// Like [`Self::merge`], with further receipts to find repeats by.
    pub(crate) fn merge_with(&mut self, other: &Self, late: &[LateReceipt]) {
        self.merge_totals(&other.totals);
        self.take_back_repeats(late);
        self.recent = timeline::merge(&self.recent, &other.recent, &self.totals);

        self.days.extend(&other.days);
        sort_by_rank(&mut self.days, |&(day, result)| {
            [day.code(), most(result as u32)]
        });
        self.days.dedup_by_key(|(day, _)| *day);
    }

    /// A receipt for a game that the first release counted, which wrote none. There is one only
    /// if the record has a single device, since the log does not say where a game was played.
    pub(crate) fn late_receipt(&self, game: &Game, day: Option<Day>) -> Option<LateReceipt> {
        let [totals] = &self.totals[..] else {
            return None;
        };
        let logged = self.recent.iter().find(|each| each.id == game.id())?;
        let ending = Ending {
            day,
            result: match day {
                Some(day) => self.day_result(day)?,
                None => super::result_of(game, false),
            },
            time: 0,
        };
        let is_missing = game.is_over() && totals.receipts().all(|each| each.id != game.id());
        is_missing.then(|| LateReceipt(totals.device, Receipt::write(game, logged, ending)))
    }

    /// Whether both have the same games and days, in whatever order.
    pub(crate) fn counts_the_same_as(&self, other: &Self) -> bool {
        self.totals == other.totals && self.days == other.days
    }

    /// The devices that it has games from. Two records that share one are one person's.
    pub(crate) fn devices(&self) -> HashSet<u32> {
        self.totals.iter().map(|totals| totals.device).collect()
    }

    fn merge_totals(&mut self, theirs: &[Totals]) {
        self.totals.extend_from_slice(theirs);
        // Only one device adds to a set of totals, so the larger holds all of the smaller.
        sort_by_rank(&mut self.totals, |totals| {
            [totals.device, most(totals.finished())]
        });
        self.totals.dedup_by(|smaller, larger| {
            let is_same_device = smaller.device == larger.device;
            if is_same_device {
                smaller
                    .repeats
                    .iter()
                    .for_each(|text| larger.take_back(text));
            }
            is_same_device
        });
    }

    fn take_back_repeats(&mut self, late: &[LateReceipt]) {
        let late = late
            .iter()
            .filter_map(|LateReceipt(device, text)| Some((*device, Receipt::read(text)?)));
        let kept = self.totals.iter().flat_map(|totals| {
            let receipts = totals.receipts();
            receipts.map(|receipt| (totals.device, receipt))
        });
        let mut copies: Vec<_> = kept.chain(late).collect();
        sort_by_rank(&mut copies, |&(device, copy)| {
            let (day, id) = copy.game();
            let (result, score) = (most(copy.result as u32), most(copy.score));
            [day, id, result, score, copy.misses, copy.time, device]
        });
        let mut repeats = Vec::new();
        for game in copies.chunk_by(|(_, one), (_, next)| one.game() == next.game()) {
            let elsewhere = game.iter().filter(|(device, _)| *device != game[0].0);
            repeats.extend(elsewhere.map(|(device, copy)| (*device, copy.text.to_owned())));
        }
        for (device, text) in repeats {
            self.totals_of(device).take_back(&text);
        }
    }
}
