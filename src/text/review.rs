//! What the review says.

use hangman_core::solver::{Basis, Grade, Judgement, Luck, Review, ReviewError, Skill};
use hangman_core::{Game, Language, Move, Turn};

use super::catalogue::t;
use super::names;

pub fn cannot_judge(error: ReviewError) -> String {
    match error {
        ReviewError::NotOver => t!(review_no_game),
        ReviewError::LeftPack => t!(review_left_pack),
        _ => t!(review_not_our_word),
    }
}

/// One line on skill and luck, or why there is none.
pub fn verdict(review: &Review, game: &Game) -> String {
    let Some(verdict) = review.verdict else {
        return no_verdict(review, game);
    };
    match (verdict.skill, verdict.luck) {
        (Skill::Sharp, Some(Luck::Lucky)) => t!(review_sharp_lucky),
        (Skill::Sharp, Some(Luck::Even)) => t!(review_sharp_even),
        (Skill::Sharp, Some(Luck::Unlucky)) => t!(review_sharp_unlucky),
        (Skill::Sharp, None) => t!(review_sharp_evil),
        (Skill::Fair, Some(Luck::Lucky)) => t!(review_fair_lucky),
        (Skill::Fair, Some(Luck::Even)) => t!(review_fair_even),
        (Skill::Fair, Some(Luck::Unlucky)) => t!(review_fair_unlucky),
        (Skill::Fair, None) => t!(review_fair_evil),
        (Skill::Wild, Some(Luck::Lucky)) => t!(review_wild_lucky),
        (Skill::Wild, Some(Luck::Even)) => t!(review_wild_even),
        (Skill::Wild, Some(Luck::Unlucky)) => t!(review_wild_unlucky),
        (Skill::Wild, None) => t!(review_wild_evil),
    }
}

fn no_verdict(review: &Review, game: &Game) -> String {
    if game.language() != Language::English {
        let language = names::language(game.language());
        t!(review_other_language, language)
    } else if review.steps.iter().any(|step| step.judgement.is_some()) {
        t!(review_had_clue)
    } else {
        t!(review_no_letters)
    }
}

pub fn skill(skill: Skill) -> String {
    match skill {
        Skill::Sharp => t!(review_skill_sharp),
        Skill::Fair => t!(review_skill_fair),
        Skill::Wild => t!(review_skill_wild),
    }
}

pub fn luck(luck: Luck) -> String {
    match luck {
        Luck::Lucky => t!(review_luck_lucky),
        Luck::Even => t!(review_luck_even),
        Luck::Unlucky => t!(review_luck_unlucky),
    }
}

/// What the messages that name a review's words choose by.
pub fn basis_key(basis: Basis) -> &'static str {
    match basis {
        Basis::Host => "host",
        Basis::Classic => "classic",
        Basis::Dictionary => "dictionary",
        _ => "category",
    }
}

/// Which words the counts are of.
pub fn counted(basis: Basis, game: &Game) -> String {
    let letters = game.language().fold(game.entry().word()).chars().count();
    match (basis, game.entry().category().map(names::category)) {
        (Basis::Category, Some(category)) => t!(review_counted_category, letters, category),
        (Basis::Classic, _) => t!(review_counted_classic, letters),
        (Basis::Dictionary, _) => t!(review_counted_dictionary, letters),
        _ => t!(review_counted_host, letters),
    }
}

pub fn played(turn: &Turn) -> String {
    match (turn.played(), turn.is_miss()) {
        (&Move::Letter(letter), false) => t!(review_hit, letter),
        (&Move::Letter(letter), true) => t!(review_miss, letter),
        (Move::Word(word), false) => t!(review_right_word, word),
        (Move::Word(word), true) => t!(review_wrong_word, word),
        (&Move::Reveal(letter), _) => t!(review_revealed, letter),
        (Move::Clue, _) => t!(review_took_clue),
        _ => t!(review_gave_up),
    }
}

pub fn grade(grade: Grade) -> String {
    match grade {
        Grade::Best => t!(review_grade_best),
        Grade::Good => t!(review_grade_good),
        Grade::Risky => t!(review_grade_risky),
        Grade::LongShot => t!(review_grade_long_shot),
        Grade::AfterClue => t!(review_grade_after_clue),
    }
}

pub fn chance(judgement: &Judgement) -> String {
    let chance = super::percent(judgement.percent());
    if judgement.percent() == judgement.best_percent() {
        t!(review_chance_best, chance)
    } else {
        let best_chance = super::percent(judgement.best_percent());
        t!(review_chance, chance, best = judgement.best(), best_chance)
    }
}

pub fn result(is_won: bool, misses: u8) -> String {
    if is_won {
        t!(review_won, misses)
    } else {
        t!(review_lost, misses)
    }
}
