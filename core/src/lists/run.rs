//! One pass through a list: each word once, and in spelling the missed ones once more.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::{List, Order, Team, Teams, tidy};
use crate::homework::Pupil;
use crate::random::choose;
use crate::versioned::{is_default, versioned};
use crate::{Entry, Game, Random, Slip};

/// A word that a run is done with.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Played {
    word: String,
    won: bool,
    /// Kept only for homework, which reports them.
    #[serde(default, skip_serializing_if = "is_default")]
    slips: Vec<Slip>,
}

versioned! { struct Played { word, won, slips since 2 } }

impl Played {
    /// The word, as it was written.
    pub fn word(&self) -> &str {
        &self.word
    }

    /// Whether it was guessed or, in spelling, right at the first try.
    pub fn is_won(&self) -> bool {
        self.won
    }

    pub(crate) fn slips(&self) -> &[Slip] {
        &self.slips
    }
}

/// Progress through a list. It holds only the words played so far, and takes the list as an
/// argument, so it stays small and carries on when the list is edited.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    played: Vec<Played>,
    game: Option<Game>,
    teams: Option<Teams>,
    /// Missed words that have yet to come round again.
    #[serde(default, skip_serializing_if = "is_default")]
    again: Vec<String>,
    /// Whether `game` is such a second try, which changes nothing in `played`.
    #[serde(default, skip_serializing_if = "is_default")]
    is_again: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pupil: Option<Pupil>,
}

versioned! { struct Run { played, game, teams, again since 2, is_again since 2, pupil since 2 } }

impl Run {
    /// A run on its first word.
    pub fn new(list: &List, random: &mut impl Random) -> Self {
        let mut run = Self::default();
        run.advance(list, random);
        run
    }

    /// A run that `pupil` will hand in.
    pub fn for_pupil(pupil: Pupil, list: &List, random: &mut impl Random) -> Self {
        let pupil = Some(pupil);
        Self {
            pupil,
            ..Self::new(list, random)
        }
    }

    /// Whose homework it is, if it is anyone's.
    pub fn pupil(&self) -> Option<&Pupil> {
        self.pupil.as_ref()
    }

    /// Corrects the name on a homework.
    pub fn set_pupil(&mut self, pupil: Pupil) {
        self.pupil = Some(pupil);
    }

    /// The game in play or just finished. `None` once the run has reached its summary.
    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    /// Acts on the game, if there is one, and keeps the teams' score.
    pub fn play<T>(&mut self, action: impl FnOnce(&mut Game) -> T) -> Option<T> {
        let game = self.game.as_mut()?;
        let reply = action(game);
        if let Some(teams) = &mut self.teams {
            teams.follow(game);
        }
        Some(reply)
    }

    /// Moves on from a finished game to the next word, or to the summary if none is left.
    /// Does nothing while a game is in play.
    pub fn advance(&mut self, list: &List, random: &mut impl Random) {
        if self.game.as_ref().is_some_and(|game| !game.is_over()) {
            return;
        }
        let comes_again = self.comes_again();
        if let Some(game) = self.game.take().filter(|_| !self.is_again) {
            let word = game.entry().word().to_owned();
            if comes_again {
                self.again.push(word.clone());
            }
            let slips = self.pupil.as_ref().map(|_| game.slips());
            let (won, slips) = (game.is_right(), slips.unwrap_or_default());
            self.played.push(Played { word, won, slips });
        }
        let waiting = self.waiting(list);
        let first_try = match list.setup().order {
            Order::Shuffled => choose(&waiting, random),
            Order::Listed => waiting.first(),
        };
        let next = first_try.copied().or_else(|| self.take_second_try(list));
        self.is_again = first_try.is_none() && next.is_some();
        self.game = next.and_then(|entry| {
            Game::in_alphabet(entry.clone(), list.alphabet(), list.setup().rules, random).ok()
        });
        if let Some(teams) = &mut self.teams {
            teams.begin_word();
        }
    }

    fn take_second_try<'a>(&mut self, list: &'a List) -> Option<&'a Entry> {
        while !self.again.is_empty() {
            let word = self.again.remove(0);
            let entry = list.entries().iter().find(|entry| entry.word() == word);
            if entry.is_some() {
                return entry;
            }
        }
        None
    }

    /// Whether the game is a first try at spelling that went wrong, and so will come round again.
    pub fn comes_again(&self) -> bool {
        let is_missed = |game: &Game| game.rules().in_order() && game.is_over() && !game.is_right();
        !self.is_again && self.game.as_ref().is_some_and(is_missed)
    }

    /// Whether the game is a second try.
    pub fn is_again(&self) -> bool {
        self.is_again
    }

    /// How many second tries are still to come after this game.
    pub fn second_tries_left(&self) -> usize {
        self.again.len() + usize::from(self.comes_again())
    }

    /// The number of the word that it is on, counting from 1. A second try adds none.
    pub fn number(&self) -> usize {
        self.played.len() + usize::from(!self.is_again)
    }

    /// From the summary, goes through the missed words once more. Their first tries stand.
    pub fn retry_missed(&mut self, list: &List, random: &mut impl Random) {
        if self.game.is_none() {
            let missed = self.played.iter().filter(|played| !played.won);
            self.again = missed.map(|played| played.word.clone()).collect();
            self.advance(list, random);
        }
    }

    /// Takes the next word in place of one in play that `list` no longer has.
    pub fn follow_edit(&mut self, list: &List, random: &mut impl Random) {
        let is_gone = |game: &mut Game| {
            !game.is_over()
                && entries_where(list, [game.entry().word()].into_iter(), true).is_empty()
        };
        if self.game.take_if(is_gone).is_some() {
            self.advance(list, random);
        }
    }

    /// Starts again from the first word, with the same teams.
    pub fn restart(&mut self, list: &List, random: &mut impl Random) {
        let teams = self.teams.take().map(Teams::afresh);
        *self = Self::new(list, random);
        self.teams = teams;
    }

    /// The words before the current game, in the order played.
    pub fn played(&self) -> &[Played] {
        &self.played
    }

    /// The entries of `list` that are neither played nor in play.
    pub fn waiting<'a>(&self, list: &'a List) -> Vec<&'a Entry> {
        let words = self.played.iter().map(Played::word);
        let current = self.game.iter().map(|game| game.entry().word());
        entries_where(list, words.chain(current), false)
    }

    /// The entries of `list` that were played and lost.
    pub fn missed<'a>(&self, list: &'a List) -> Vec<&'a Entry> {
        let lost = self.played.iter().filter(|played| !played.won);
        entries_where(list, lost.map(Played::word), true)
    }

    /// The teams, if any are playing.
    pub fn teams(&self) -> Option<&Teams> {
        self.teams.as_ref()
    }

    /// Starts `count` teams from no points. A count outside [`Teams::COUNTS`] means no teams.
    pub fn set_teams(&mut self, count: usize) {
        self.teams = Teams::new(count, self.moves());
    }

    /// Like [`Self::set_teams`], for teams with names and colours.
    pub fn set_named_teams(&mut self, teams: &[Team]) {
        self.teams = Teams::new(teams.len(), self.moves()).map(|each| each.named(teams));
    }

    /// Whether it has begun and not ended, so that starting again would lose something.
    pub fn is_under_way(&self) -> bool {
        self.game.is_some() && self.progress() != (0, 0)
    }

    /// Whether a team has points, which starting again would lose even after the last word.
    pub fn has_points(&self) -> bool {
        let scores = self.teams.as_ref().map_or(&[][..], Teams::scores);
        scores.iter().any(|&points| points > 0)
    }

    /// Whether `later` could be this run, played on.
    pub(super) fn leads_to(&self, later: &Self) -> bool {
        let Some(since) = later.played.strip_prefix(self.played.as_slice()) else {
            return false;
        };
        match (&self.game, since.first()) {
            (Some(game), Some(next)) => game.entry().word() == next.word,
            (Some(_), None) if later.game.is_none() => self.is_again,
            (Some(_), None) if self.is_again && later.again.len() < self.again.len() => true,
            (game, _) => game.as_ref().map(Game::id) == later.game.as_ref().map(Game::id),
        }
    }

    /// How far it has come, for choosing between two copies.
    pub(super) fn progress(&self) -> (usize, usize) {
        (self.played.len(), self.moves())
    }

    fn moves(&self) -> usize {
        self.game.as_ref().map_or(0, |game| game.turns().len())
    }
}

/// The entries of `list` that are among `words`, or those that are not.
fn entries_where<'a, 'b>(
    list: &'a List,
    words: impl Iterator<Item = &'b str>,
    is_among: bool,
) -> Vec<&'a Entry> {
    let identity = |word| tidy::identity(word, list.alphabet());
    let words: HashSet<String> = words
        .map(|word| tidy::identity(word, list.alphabet()))
        .collect();
    let is_wanted = |entry: &&'a Entry| words.contains(&identity(entry.word())) == is_among;
    list.entries().iter().filter(is_wanted).collect()
}
