//! What is said about word lists, their links and their runs.

use hangman_core::lists::{Link, LinkError, LinkKind, List, ListError, Order, Run, Teams};
use hangman_core::{Entry, EntryError, Language};

use super::{count, names, series};

pub const NOT_SECRET: &str = "The words are inside the link, so no server sees them. They can’t be read at a \
                              glance, but that is not secrecy: anyone with the link can work them out.";
pub const TOO_LONG_FOR_CODE: &str =
    "This list is too long for a QR code that a room could scan. Send the link or the file.";
pub const TOO_LONG_FOR_LINK: &str = "This list is too long for a link or a QR code. Send the file: it opens under \
                                     Word lists, New list.";

pub fn name(list: &List) -> String {
    if list.name().is_empty() {
        "Untitled list"
    } else {
        list.name()
    }
    .to_owned()
}

pub fn words(number: usize) -> String {
    count(number, "word", "words")
}

pub fn order(order: Order) -> &'static str {
    match order {
        Order::Shuffled => "Shuffled",
        Order::Listed => "In order",
    }
}

/// "20 words · English".
pub fn size(list: &List) -> String {
    format!(
        "{} · {}",
        words(list.entries().len()),
        names::language(list.language())
    )
}

/// What a player can expect, a few words each.
pub fn facts(list: &List) -> Vec<String> {
    let setup = list.setup();
    let mut facts = vec![
        words(list.entries().len()),
        names::language(list.language()).into(),
        order(setup.order).into(),
        format!("{} misses", setup.rules.misses()),
        names::scene(setup.scene),
    ];
    facts.extend(setup.rules.clue_shown().then(|| "Clues shown".into()));
    facts.extend((!setup.rules.hints()).then(|| "No hints".into()));
    facts
}

pub fn refused(error: ListError) -> String {
    match error {
        ListError::Empty => "There are no words to save yet.".into(),
        ListError::TooMany => {
            "That is too many words: a list holds up to 5,000. Split it into several.".into()
        }
        ListError::TooLarge => {
            "That is too large: a list holds up to 1 MB. Split it into several.".into()
        }
        ListError::NameTooLong => format!(
            "The name is too long: it may have {} characters.",
            List::MAX_NAME
        ),
        _ => "A word can’t be played in this alphabet.".into(),
    }
}

/// What is wrong with a word, to follow it or "That word".
pub fn fault(error: EntryError, language: Language) -> String {
    match error {
        EntryError::Digits => "has digits".into(),
        EntryError::NoLetters => "has no letters".into(),
        EntryError::Foreign(char::REPLACEMENT_CHARACTER) => {
            "has a character that could not be read".into()
        }
        EntryError::Foreign(sign) => format!(
            "has “{sign}”, which is not in the {} alphabet",
            names::language(language)
        ),
        EntryError::TooShort => format!("is too short: it needs {} letters", Entry::MIN_LETTERS),
        EntryError::TooLong => format!("is too long: the most is {} letters", Entry::MAX_LETTERS),
        EntryError::ClueTooLong => format!(
            "has too long a clue: the most is {} characters",
            Entry::MAX_CLUE
        ),
        _ => "can’t be played".into(),
    }
}

pub fn bad_link(error: LinkError) -> &'static str {
    match error {
        LinkError::CutOff => {
            "This link is cut off: its end is missing. Copy the whole of it, or ask for it again."
        }
        LinkError::TooLarge => "This link is too large to open. Ask for the list as a file.",
        LinkError::Newer => {
            "This link was made by a newer version of Hangman. Reload while online to update, then try again."
        }
        _ => "This link is damaged, so its words can’t be trusted. Ask for it again.",
    }
}

pub fn link_under_way(link: &Link) -> String {
    match link.kind() {
        LinkKind::Challenge => "You have not finished a friend’s challenge.".into(),
        _ => format!(
            "You are part-way through “{}”, from a link.",
            name(link.list())
        ),
    }
}

pub fn deleted(list: &List) -> String {
    format!("Deleted “{}”.", name(list))
}

/// "3 of 20", for the word in play.
pub fn place(run: &Run, list: &List) -> String {
    let number = run.played().len() + 1;
    format!("{number} of {}", number + run.waiting(list).len())
}

pub fn result(won: usize, played: usize) -> String {
    format!("You got {won} of {}.", words(played))
}

pub fn team(index: usize) -> String {
    format!("Team {}", index + 1)
}

pub fn team_rules() -> String {
    format!(
        "Teams take turns, a guess each. Every letter found is a point, and finishing the word is {} more.",
        Teams::SOLVE_POINTS
    )
}

pub fn winners(teams: &Teams) -> String {
    match &teams.leaders().into_iter().map(team).collect::<Vec<_>>()[..] {
        [only] => format!("{only} wins!"),
        several => format!("{} tie!", series(several)),
    }
}

pub fn player(index: usize) -> String {
    format!("Player {}", index + 1)
}
