//! What the review says.

use hangman_core::solver::{Attempt, Grade, Judgement, Luck, Review, ReviewError, Skill, Step};
use hangman_core::{Game, Language, Move, Outcome, Turn};

use super::{count, names};

pub const NO_GAME: &str = "Finish a game, and its review will be here.";
pub const CHANCES: &str = "Nobody knows our list by heart, so each chance is worked out from the letters you \
                           could see and from ordinary English words of every kind, not only ours.";

pub fn cannot_judge(error: ReviewError) -> &'static str {
    match error {
        ReviewError::NotOver => NO_GAME,
        ReviewError::LeftPack => {
            "I can’t judge this game, because its word is no longer on our list."
        }
        _ => {
            "I can’t judge this game. A friend’s word, your own words, word lists and the Classic list \
             don’t come from our categories, so I can’t tell what else the word might have been."
        }
    }
}

/// One line on skill and luck, or why there is none.
pub fn verdict(review: &Review, game: &Game) -> String {
    let Some(verdict) = review.verdict else {
        return no_verdict(review, game);
    };
    let line = match (verdict.skill, verdict.luck) {
        (Skill::Sharp, Some(Luck::Lucky)) => "You chose smart letters, and you were lucky too.",
        (Skill::Sharp, Some(Luck::Even)) => "You chose smart letters, with no special luck.",
        (Skill::Sharp, Some(Luck::Unlucky)) => "You chose smart letters, but you were unlucky.",
        (Skill::Sharp, None) => "You chose smart letters, and this host leaves nothing to luck.",
        (Skill::Fair, Some(Luck::Lucky)) => "You chose quite good letters, and luck helped.",
        (Skill::Fair, Some(Luck::Even)) => "You chose quite good letters, with no special luck.",
        (Skill::Fair, Some(Luck::Unlucky)) => "You chose quite good letters, but you were unlucky.",
        (Skill::Fair, None) => {
            "You chose quite good letters, and this host leaves nothing to luck."
        }
        (Skill::Wild, Some(Luck::Lucky)) => "You chose risky letters, and you got lucky.",
        (Skill::Wild, Some(Luck::Even)) => "You chose risky letters, with no special luck.",
        (Skill::Wild, Some(Luck::Unlucky)) => "You chose risky letters, and you were unlucky too.",
        (Skill::Wild, None) => "You chose risky letters, and this host leaves nothing to luck.",
    };
    line.into()
}

fn no_verdict(review: &Review, game: &Game) -> String {
    if game.language() != Language::English {
        let language = names::language(game.language());
        format!(
            "I can count the words that fitted, but I know too little {language} to judge skill or luck."
        )
    } else if review.steps.iter().any(|step| step.judgement.is_some()) {
        "You had the clue and I can’t read clues, so I can’t tell skill from luck.".into()
    } else {
        "You guessed no letters, so there is nothing to judge.".into()
    }
}

pub fn skill(skill: Skill) -> &'static str {
    match skill {
        Skill::Sharp => "Smart",
        Skill::Fair => "Quite good",
        Skill::Wild => "Risky",
    }
}

pub fn luck(luck: Luck) -> &'static str {
    match luck {
        Luck::Lucky => "Lucky",
        Luck::Even => "Even",
        Luck::Unlucky => "Unlucky",
    }
}

/// Which words the counts are of.
pub fn counted(game: &Game) -> String {
    let length = game.language().fold(game.entry().word()).chars().count();
    match game.entry().category().filter(|_| !game.is_evil()) {
        Some(category) => format!(
            "Counts are of our list: its words of {length} letters in {}.",
            names::titled(category)
        ),
        None => format!(
            "Counts are of our list: the words of {length} letters that the host could choose from."
        ),
    }
}

pub fn chart(counts: &[usize]) -> String {
    let counts: Vec<String> = counts.iter().map(usize::to_string).collect();
    format!(
        "Words that fitted, at the start and after each move: {}",
        counts.join(", ")
    )
}

/// A move in one character.
pub fn sign(turn: &Turn) -> char {
    match turn.played() {
        Move::Letter(key) | Move::Reveal(key) => *key,
        Move::Clue => '?',
        Move::Word(_) => '!',
        _ => '–',
    }
}

pub fn played(turn: &Turn) -> String {
    match (turn.played(), turn.is_miss()) {
        (Move::Letter(key), false) => format!("{key} was a hit"),
        (Move::Letter(key), true) => format!("{key} was a miss"),
        (Move::Word(word), false) => format!("{word} was right"),
        (Move::Word(word), true) => format!("{word} was wrong"),
        (Move::Reveal(key), _) => format!("A hint showed {key}"),
        (Move::Clue, _) => "You took the clue".into(),
        _ => "You gave up".into(),
    }
}

pub fn grade(grade: Grade) -> &'static str {
    match grade {
        Grade::Best => "Best",
        Grade::Good => "Good",
        Grade::Risky => "Risky",
        Grade::LongShot => "Long shot",
        Grade::AfterClue => "With the clue",
    }
}

pub fn chance(judgement: &Judgement) -> String {
    let (percent, best, best_percent) = (
        judgement.percent(),
        judgement.best(),
        judgement.best_percent(),
    );
    if percent == best_percent {
        format!("Its chance was {percent}%, the best there was.")
    } else {
        format!("Its chance was {percent}%. The best was {best}, at {best_percent}%.")
    }
}

/// What leads up to the step's examples.
pub fn fitted(step: &Step) -> String {
    let words = count(step.words_before, "word", "words");
    match step.words_before > step.examples.len() {
        true => format!("{words} on our list fitted, such as "),
        false => format!("{words} on our list fitted: "),
    }
}

/// Names the word of the computer's game, if that is not the player's.
pub fn dodged(attempt: &Attempt, game: &Game) -> Option<String> {
    (attempt.word != game.entry().word())
        .then(|| format!("The host dodged to another word: {}.", attempt.word))
}

pub fn own_result(game: &Game) -> String {
    result(game.outcome() == Outcome::Won, game.misses())
}

pub fn attempt_result(attempt: &Attempt) -> String {
    result(attempt.is_won, attempt.misses)
}

fn result(is_won: bool, misses: u8) -> String {
    format!(
        "{}, {}",
        if is_won { "Won" } else { "Lost" },
        count(misses.into(), "miss", "misses")
    )
}
