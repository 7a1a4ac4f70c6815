//! What is said about word lists, their links and their runs.

use hangman_core::lists::{Link, LinkError, LinkKind, List, Order, Team, Teams};
use hangman_core::{Alphabet, Entry, EntryError};

use super::catalogue::t;
use super::names;
use crate::browser::intl;

pub fn order(order: Order) -> String {
    match order {
        Order::Shuffled => t!(list_shuffled),
        Order::Listed => t!(list_in_order),
    }
}

pub fn link_under_way(link: &Link) -> String {
    match link.kind() {
        LinkKind::Challenge => t!(lists_challenge_under_way),
        _ => t!(lists_link_under_way, name = name(link.list())),
    }
}

pub fn name(list: &List) -> String {
    match list.name() {
        "" => t!(list_untitled),
        name => name.to_owned(),
    }
}

pub fn bad_link(error: LinkError) -> String {
    match error {
        LinkError::CutOff => t!(bad_link_cut_off),
        LinkError::TooLarge => t!(bad_link_too_large),
        LinkError::Newer => t!(bad_link_newer),
        _ => t!(bad_link_damaged),
    }
}

/// What is wrong with a word that was typed for someone else to guess.
pub fn bad_secret(error: EntryError, alphabet: &Alphabet) -> String {
    match error {
        EntryError::Digits => t!(secret_digits),
        EntryError::NoLetters => t!(secret_no_letters),
        EntryError::Foreign(char::REPLACEMENT_CHARACTER) => t!(secret_unreadable),
        EntryError::Foreign(character) => t!(
            secret_foreign,
            character,
            language = names::alphabet(alphabet)
        ),
        EntryError::TooShort => t!(secret_too_short, fewest = Entry::MIN_LETTERS),
        EntryError::TooLong => t!(secret_too_long, most = Entry::MAX_LETTERS),
        EntryError::ClueTooLong => t!(secret_clue_too_long, most = Entry::MAX_CLUE),
        _ => t!(secret_unplayable),
    }
}

/// The name of the team at `place`, counting from 0.
pub fn team(team: &Team, place: usize) -> String {
    match team.name() {
        "" => t!(team, number = place + 1),
        name => name.to_owned(),
    }
}

pub fn winners(teams: &Teams) -> String {
    let (leaders, all) = (teams.leaders(), teams.all());
    t!(
        team_winners,
        count = leaders.len(),
        teams = intl::series(leaders.iter().map(|&place| team(&all[place], place)))
    )
}
