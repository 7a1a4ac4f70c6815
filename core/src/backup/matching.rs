//! Which of a backup's players are already on this device.

use crate::{Player, Record};

type Person<'a> = (&'a Player, &'a Record);

/// Ways to tell that two players are one person, the surest first.
const LIKENESSES: [fn(Person, Person) -> bool; 4] = [
    // Ids are drawn at random, except that every device starts with a player 0.
    |(theirs, _), (ours, _)| theirs.id() == ours.id() && ours.id() != 0,
    |(_, theirs), (_, ours)| theirs.shares_a_device_with(ours),
    |(theirs, _), (ours, _)| ours.is_called(theirs.name()),
    // Two first players are told apart only if both gave a name.
    |(theirs, _), (ours, _)| {
        theirs.id() == 0 && ours.id() == 0 && theirs.name().and(ours.name()).is_none()
    },
];

/// For each of `theirs`, the one of `ours` who is the same person. Nobody is matched twice.
pub(super) fn find_matches<'a>(theirs: &[Person], ours: &[Person<'a>]) -> Vec<Option<&'a Player>> {
    let mut matches = vec![None; theirs.len()];
    for is_same in LIKENESSES {
        for (place, &person) in theirs.iter().enumerate() {
            let mut free = ours
                .iter()
                .filter(|(player, _)| !matches.contains(&Some(*player)));
            let found = free.find(|&&candidate| is_same(person, candidate));
            matches[place] = matches[place].or(found.map(|(player, _)| *player));
        }
    }
    matches
}
