//! Which of a backup's players are already on this device.

use std::collections::HashSet;

use super::{Arrival, Wishes};
use crate::Player;

/// What tells one player from another.
pub(super) struct Person<'a> {
    pub player: &'a Player,
    /// The devices that their record has games from.
    pub devices: HashSet<u32>,
    /// Whether they have no name and have played nothing, so that there is nobody to mix up.
    pub is_blank: bool,
}

type Likeness = fn(&Person, &Person) -> bool;

/// What proves that a backup's player and one here are the same person.
const PROOFS: [Likeness; 2] = [
    // Ids are drawn at random, except that every device starts with a player 0.
    |theirs, ours| theirs.player.id() == ours.player.id() && ours.player.id() != 0,
    |theirs, ours| !theirs.devices.is_disjoint(&ours.devices),
];

/// What suggests it, the strongest first.
const SIGNS: [Likeness; 2] = [
    |theirs, ours| ours.player.is_called(theirs.player.name()),
    |theirs, ours| {
        let are_first = theirs.player.id() == 0 && ours.player.id() == 0;
        are_first && (theirs.is_blank || ours.is_blank)
    },
];

/// Where one of a backup's players goes.
#[derive(Clone, Default)]
pub(super) struct Match<'a> {
    /// `None` if they are new.
    pub found: Option<&'a Player>,
    /// Those here who might be the same person. It is empty if there is no doubt.
    pub candidates: Vec<&'a Player>,
    is_decided: bool,
}

/// A match for each of `theirs`: by proof, by wish, or else by signs. Nobody is matched twice.
pub(super) fn find_matches<'a>(
    theirs: &[Person],
    ours: &[Person<'a>],
    wishes: &Wishes,
) -> Vec<Match<'a>> {
    let mut matches = vec![Match::default(); theirs.len()];
    for proof in PROOFS {
        pair_off(&mut matches, ours, |place, here| {
            proof(&theirs[place], here)
        });
    }
    let in_doubt: Vec<usize> = (0..theirs.len())
        .filter(|&place| !matches[place].is_decided)
        .collect();

    let wish = |place: usize| wishes.players.get(place).and_then(Option::as_ref);
    pair_off(
        &mut matches,
        ours,
        |place, here| matches!(wish(place), Some(Arrival::Joins(wished)) if wished.id() == here.player.id()),
    );
    // On an unused device there is nothing to ask.
    let is_used = ours.iter().any(|here| !here.is_blank);
    for place in in_doubt.into_iter().filter(|_| is_used) {
        let is_open =
            |here: &&Person| matches[place].found == Some(here.player) || is_free(&matches, here);
        matches[place].candidates = ours
            .iter()
            .filter(is_open)
            .map(|here| here.player)
            .collect();
        matches[place].is_decided |= wish(place) == Some(&Arrival::New);
    }

    for sign in SIGNS {
        pair_off(&mut matches, ours, |place, here| sign(&theirs[place], here));
    }
    matches
}

fn pair_off<'a>(
    matches: &mut [Match<'a>],
    ours: &[Person<'a>],
    is_same: impl Fn(usize, &Person) -> bool,
) {
    for place in 0..matches.len() {
        let fits = |here: &&Person| is_free(matches, here) && is_same(place, here);
        if !matches[place].is_decided
            && let Some(here) = ours.iter().find(fits)
        {
            matches[place].found = Some(here.player);
            matches[place].is_decided = true;
        }
    }
}

fn is_free(matches: &[Match], here: &Person) -> bool {
    matches.iter().all(|each| each.found != Some(here.player))
}
