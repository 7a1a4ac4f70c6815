//! What collections and badges read from a record.

use super::Record;
use super::receipts::Receipt;
use super::totals::Totals;
use crate::Language;

/// A game in the log that was won.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Win<'a> {
    pub language: Language,
    pub word: &'a str,
    /// Empty for a word that a player wrote. `None` from the first release, which kept no receipts.
    pub category: Option<&'a str>,
}

impl Record {
    /// The wins among the latest games in languages that have a pack, oldest first.
    pub(crate) fn logged_wins(&self) -> Vec<Win<'_>> {
        let receipts: Vec<Receipt> = self.totals.iter().flat_map(Totals::receipts).collect();
        let mut wins = Vec::new();
        let older = self.recent.len().saturating_sub(Self::RECENT);
        for logged in self.recent[older..]
            .iter()
            .filter(|logged| !logged.is_loss())
        {
            let Some(language) = logged.language.language() else {
                continue;
            };
            let receipt = receipts.iter().find(|receipt| receipt.id == logged.id);
            wins.push(Win {
                language,
                word: &logged.word,
                category: receipt.map(|receipt| receipt.category),
            });
        }
        wins
    }

    /// Whether one of the latest games was a win in `language`.
    pub(crate) fn has_won_in(&self, language: Language) -> bool {
        let mut games = self.recent.iter();
        games.any(|logged| logged.language.language() == Some(language) && !logged.is_loss())
    }

    /// Daily words won, late ones included.
    pub(crate) fn days_won(&self) -> usize {
        self.days.iter().filter(|day| day.1.is_win()).count()
    }

    /// The id of the latest game and the record as it was before it, if it was won with a receipt.
    pub(crate) fn before_latest_win(&self) -> Option<(u32, Self)> {
        let latest = self.recent.last().filter(|logged| !logged.is_loss())?;
        let (device, receipt) = self.totals.iter().find_map(|totals| {
            let receipt = totals.receipts().find(|receipt| receipt.id == latest.id)?;
            Some((totals.device, receipt))
        })?;
        let mut before = self.clone();
        before.recent.pop();
        before.days.retain(|day| day.0.code() != receipt.day);
        let logged_best = before.recent.iter().map(|logged| logged.streak).max();
        let totals = before.totals_of(device);
        totals.take_back(receipt.text);
        if totals.best_streak == latest.streak {
            totals.best_streak = logged_best.unwrap_or_default();
        }
        Some((latest.id, before))
    }
}
