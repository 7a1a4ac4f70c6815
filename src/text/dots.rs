//! What Dots says. Players count columns and rows from 1, from the top left.

use hangman_core::dots::{
    Board, BoardSource, Challenge, DropError, Example, InvalidBoard, InvalidName, Odds, Play,
    Position, Score,
};

use super::catalogue::t;
use super::sentences;

/// A large board can have hundreds of resting places, which nobody wants read out.
pub const MOST_PLACES_NAMED: usize = 12;

pub fn example_name(example: Example) -> String {
    match example {
        Example::Orchard => t!(dots_example_orchard),
        Example::Pyramid => t!(dots_example_pyramid),
        Example::Hourglass => t!(dots_example_hourglass),
        Example::Carousel => t!(dots_example_carousel),
    }
}

pub fn board_name(source: &BoardSource) -> String {
    match source {
        BoardSource::Example(example) => example_name(*example),
        BoardSource::Own(name) | BoardSource::File(name) => name.clone(),
    }
}

pub fn laid(source: &BoardSource, play: &Play) -> String {
    let (name, width, height) = (
        board_name(source),
        play.game().width(),
        play.game().height(),
    );
    sentences(&[t!(dots_laid, name, width, height), next_move(play)])
}

/// What the player can do with a board that they have just come to.
pub fn next_move(play: &Play) -> String {
    match play.game().falling() {
        Some(at) => t!(dots_falling, column = at.x + 1, row = at.y + 1),
        None if !play.is_over() => t!(dots_invitation),
        None if play.challenge().is_some() => t!(dots_challenge_over),
        None => t!(dots_full),
    }
}

pub fn not_dropped(error: DropError, column: usize, is_full: bool) -> String {
    let column = column + 1;
    match error {
        DropError::StillFalling => t!(dots_still_falling),
        DropError::ChallengeOver => t!(dots_challenge_over),
        _ if is_full => sentences(&[t!(dots_blocked, column), t!(dots_full)]),
        _ => t!(dots_blocked, column),
    }
}

/// Rounded to a whole number, but never to a false 0 or 100.
pub fn percent(chance: f64) -> String {
    match (chance * 100.0 + 0.5) as u8 {
        0 => t!(dots_less_than, chance = super::percent(1_u8)),
        100 if chance < 1.0 - 1e-12 => t!(dots_more_than, chance = super::percent(99_u8)),
        whole => super::percent(whole),
    }
}

type Places = Vec<(Position, f64)>;

/// The `most` likeliest resting places, best first, and the others.
pub fn likeliest_places(odds: &Odds, most: usize) -> (Places, Places) {
    let mut places = odds.resting().to_vec();
    places.sort_unstable_by(|(a, a_chance), (b, b_chance)| {
        b_chance
            .total_cmp(a_chance)
            .then((a.x, a.y).cmp(&(b.x, b.y)))
    });
    let others = places.split_off(places.len().min(most));
    (places, others)
}

pub fn odds(column: usize, odds: &Odds, targets: &[Position], most_named: usize) -> String {
    let (named, others) = likeliest_places(odds, most_named);
    let name = |&(at, chance): &(Position, f64)| {
        let (chance, column, row) = (percent(chance), at.x + 1, at.y + 1);
        if targets.contains(&at) {
            t!(dots_odds_target, chance, column, row)
        } else {
            t!(dots_odds_cell, chance, column, row)
        }
    };
    let mut items: Vec<_> = named.iter().map(name).collect();
    if !others.is_empty() {
        let chance = percent(others.iter().map(|(_, chance)| chance).sum());
        items.push(t!(dots_odds_others, chance, cells = others.len()));
    }
    let chances = items.join(&t!(dots_list_separator));
    t!(dots_odds, column = column + 1, chances)
}

pub fn goal(example: Example) -> String {
    let targets = example.targets().len();
    t!(dots_goal, targets, dots = example.dots())
}

pub fn target_places(example: Example) -> String {
    let cell = |at: Position| t!(dots_target_cell, column = at.x + 1, row = at.y + 1);
    let items: Vec<_> = example.targets().map(cell).collect();
    let cells = items.join(&t!(dots_list_separator));
    t!(dots_targets, count = items.len(), cells)
}

fn hits_of_targets(score: Score) -> (usize, usize) {
    (score.hits(), score.example().targets().len())
}

pub fn standing(challenge: &Challenge) -> String {
    let (hits, targets) = hits_of_targets(challenge.score());
    t!(dots_standing, hits, targets, dots = challenge.dots_left())
}

pub fn ending(score: Score, is_best: bool) -> String {
    let (hits, targets) = hits_of_targets(score);
    let result = if score.is_perfect() {
        t!(dots_perfect, dots = score.dots())
    } else {
        t!(dots_out_of_dots, hits, targets)
    };
    let praise = (is_best && hits > 0).then(|| t!(dots_best_yet));
    sentences(&[result, praise.unwrap_or_default()])
}

pub fn best(score: Option<Score>) -> String {
    let Some(score) = score else {
        return t!(dots_no_result);
    };
    let (hits, targets) = hits_of_targets(score);
    t!(dots_best, hits, targets, dots = score.dots())
}

/// `fault` says what was too large.
pub fn with_size_limit(fault: String) -> String {
    sentences(&[fault, t!(dots_size_limit, most = Board::MAX_SIDE)])
}

pub fn invalid(error: InvalidBoard) -> String {
    match error {
        InvalidBoard::NoRows => t!(dots_no_rows),
        InvalidBoard::UnevenRow {
            line,
            found,
            expected,
        } => t!(dots_uneven_row, line, found, expected),
        InvalidBoard::Character {
            line,
            column,
            found,
        } => sentences(&[
            stray_character(found, line, column),
            t!(dots_allowed_characters),
        ]),
        InvalidBoard::TooWide { line } => with_size_limit(t!(dots_too_wide, line)),
        InvalidBoard::TooTall => with_size_limit(t!(dots_too_tall, line = Board::MAX_SIDE + 1)),
        _ => t!(dots_bad_size, most = Board::MAX_SIDE),
    }
}

/// Beyond ASCII a character may be invisible or look like an `O`, so its number is given too.
fn stray_character(found: char, line: usize, column: usize) -> String {
    match found {
        '\t' => t!(dots_found_tab, line, column),
        '\u{A0}' => t!(dots_found_no_break_space, line, column),
        '\0'..='\x1f' | char::REPLACEMENT_CHARACTER => t!(dots_found_not_text, line, column),
        '!'..='~' => t!(dots_found_character, line, column, found),
        _ => {
            let code = format!("U+{:04X}", u32::from(found));
            t!(dots_found_code, line, column, found, code)
        }
    }
}

pub fn bad_name(error: InvalidName) -> String {
    match error {
        InvalidName::Blank => t!(dots_name_blank),
        InvalidName::Taken => t!(dots_name_taken),
        _ => t!(dots_name_too_long),
    }
}

pub fn pin_changed(at: Position, is_placed: bool) -> String {
    let (column, row) = (at.x + 1, at.y + 1);
    if is_placed {
        t!(dots_pin_placed, column, row)
    } else {
        t!(dots_pin_removed, column, row)
    }
}
