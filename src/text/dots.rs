//! What Dots says. Players count columns and rows from 1, from the top left.

use hangman_core::dots::{
    Board, Cell, Challenge, DropError, Example, InvalidBoard, InvalidName, Odds, Position, Score,
};

use super::count;

pub const INVITATION: &str = "Pick a column to drop a dot.";
pub const CLEARED: &str = "The dots are cleared.";
pub const FILLING: &str = "Filling the board…";
pub const STOPPED: &str = "Stopped filling.";
pub const FULL: &str = "The board is full.";
pub const NO_FALLING_DOT: &str = "No dot is falling. Drop one first.";
pub const ODDS_HELP: &str = "Point at a column, slide a finger across the board or use the arrow keys to see where a dot would rest.";
pub const SPEEDS: [&str; 5] = ["Slowest", "Slow", "Normal", "Fast", "Fastest"];

pub const NEW_NAME: &str = "My board";
pub const UNREADABLE: &str = "The browser could not read it.";
pub const DELETE_DETAIL: &str =
    "It will be gone from this device. Save it as a file first if you may want it again.";
pub const EDITOR_HELP: &str =
    "Tap a cell to place or remove a pin, or use the arrow keys and Space.";
pub const GRID_NAME: &str = "Pins. The arrow keys move, and Space places or removes a pin.";
pub const DISCARD_QUESTION: &str = "Discard your changes?";
pub const DISCARD_DETAIL: &str = "The board has changes that are not saved.";

/// A large board can have hundreds of resting places, which nobody wants read out.
const MOST_PLACES_NAMED: usize = 12;

pub fn example_name(example: Example) -> &'static str {
    match example {
        Example::Orchard => "Orchard",
        Example::Pyramid => "Pyramid",
        Example::Hourglass => "Hourglass",
        Example::Carousel => "Carousel",
    }
}

fn place(at: Position) -> String {
    format!("column {}, row {}", at.x + 1, at.y + 1)
}

fn dots(number: usize) -> String {
    count(number, "dot", "dots")
}

fn pins(board: &Board) -> String {
    count(board.count(Cell::Pin), "pin", "pins")
}

pub fn laid(name: &str, board: &Board) -> String {
    let has_room = board
        .rows()
        .next()
        .is_some_and(|top| top.contains(&Cell::Open));
    let next = if has_room { INVITATION } else { FULL };
    format!("{name}, {}×{}. {next}", board.width(), board.height())
}

pub fn picture(name: &str, board: &Board) -> String {
    let (width, height) = (board.width(), board.height());
    let resting = dots(board.count(Cell::Dot));
    format!(
        "{name}: {width} wide and {height} high, with {} and {resting} at rest.",
        pins(board)
    )
}

pub fn drop_in(column: usize) -> String {
    format!("Drop in column {}", column + 1)
}

pub fn dropped(column: usize) -> String {
    format!(
        "A dot is at the top of column {}. Press Step to move it.",
        column + 1
    )
}

pub fn blocked(column: usize) -> String {
    format!("Column {} is blocked.", column + 1)
}

pub fn not_dropped(error: DropError, column: usize, is_full: bool) -> String {
    match error {
        DropError::StillFalling => "A dot is still falling. Let it come to rest first.".into(),
        DropError::ChallengeOver => "This challenge is over. Start again for another try.".into(),
        _ if is_full => format!("{} {FULL}", blocked(column)),
        _ => blocked(column),
    }
}

pub fn moved(to: Position) -> String {
    format!("The dot moved to {}.", place(to))
}

pub fn rested(at: Position) -> String {
    format!("The dot rests in {}.", place(at))
}

pub fn filled(board: &Board) -> String {
    format!("{FULL} It holds {}.", dots(board.count(Cell::Dot)))
}

/// Rounded to a whole number, but never to a false 0 or 100.
pub fn percent(chance: f64) -> String {
    match (chance * 100.0 + 0.5) as usize {
        0 => "<1%".into(),
        100 if chance < 1.0 - 1e-12 => ">99%".into(),
        whole => format!("{whole}%"),
    }
}

pub fn odds(column: usize, odds: &Odds, targets: &[Position]) -> String {
    let mut places = odds.resting().to_vec();
    places.sort_unstable_by(|(a, a_chance), (b, b_chance)| {
        b_chance
            .total_cmp(a_chance)
            .then((a.x, a.y).cmp(&(b.x, b.y)))
    });
    let (named, others) = places.split_at(places.len().min(MOST_PLACES_NAMED));
    let name = |&(at, chance): &(Position, f64)| {
        let note = if targets.contains(&at) {
            " (a target)"
        } else {
            ""
        };
        format!("{} in {}{note}", percent(chance), place(at))
    };
    let mut parts: Vec<_> = named.iter().map(name).collect();
    if !others.is_empty() {
        let chance = percent(others.iter().map(|(_, chance)| chance).sum());
        parts.push(format!(
            "{chance} in {}",
            count(others.len(), "other cell", "other cells")
        ));
    }
    format!("From column {}: {}.", column + 1, parts.join("; "))
}

pub fn goal(example: Example) -> String {
    let targets = example.targets().len();
    format!(
        "Land a dot on each of the {targets} targets. You have {}.",
        dots(example.dots())
    )
}

pub fn target_places(example: Example) -> String {
    let places: Vec<_> = example.targets().map(place).collect();
    format!("The targets are in {}.", places.join("; "))
}

pub fn hit(at: Position) -> String {
    format!("A hit! {}", rested(at))
}

fn hits(score: Score) -> String {
    format!(
        "{} of {} targets",
        score.hits(),
        score.example().targets().len()
    )
}

pub fn standing(challenge: &Challenge) -> String {
    format!(
        "{} hit, {} left.",
        hits(challenge.score()),
        dots(challenge.dots_left())
    )
}

pub fn ending(score: Score, is_best: bool) -> String {
    let praise = if is_best && score.hits() > 0 {
        " That is your best yet."
    } else {
        ""
    };
    if score.is_perfect() {
        format!("You hit every target with {}!{praise}", dots(score.dots()))
    } else {
        format!("Out of dots, with {} hit.{praise}", hits(score))
    }
}

pub fn best(score: Option<Score>) -> String {
    match score {
        Some(score) => format!("Your best: {} with {}.", hits(score), dots(score.dots())),
        None => "No result yet.".into(),
    }
}

pub fn not_opened(file: &str, cause: &str) -> String {
    format!("{file} was not opened. {cause}")
}

fn size_limit() -> String {
    format!("Boards go up to {0}×{0}.", Board::MAX_SIDE)
}

pub fn file_too_large() -> String {
    format!("It is too large. {}", size_limit())
}

pub fn invalid(error: InvalidBoard) -> String {
    match error {
        InvalidBoard::NoRows => "Line 1 is empty, so there are no rows.".into(),
        InvalidBoard::UnevenRow {
            line,
            found,
            expected,
        } => format!(
            "The rows differ in length: line {line} has {}, but line 1 has {expected}. An editor may have stripped the spaces at the end.",
            count(found, "character", "characters")
        ),
        InvalidBoard::Character {
            line,
            column,
            found,
        } => format!(
            "Line {line} has {} in column {column}. A board takes only capital O, ^ and spaces.",
            character(found)
        ),
        InvalidBoard::TooWide { line } => {
            format!(
                "The board is too large: line {line} is too long. {}",
                size_limit()
            )
        }
        InvalidBoard::TooTall => format!(
            "The board is too large: line {} is a row too many. {}",
            Board::MAX_SIDE + 1,
            size_limit()
        ),
        _ => format!(
            "Width and height are whole numbers from 1 to {}.",
            Board::MAX_SIDE
        ),
    }
}

/// Beyond ASCII a character may be invisible or look like an `O`, so its number is given too.
fn character(found: char) -> String {
    let code = u32::from(found);
    match found {
        '\t' => "a tab".into(),
        '\u{A0}' => "a no-break space".into(),
        '\0'..='\x1f' | char::REPLACEMENT_CHARACTER => "something that is not plain text".into(),
        '!'..='~' => format!("the character “{found}”"),
        _ => format!("the character “{found}” (U+{code:04X})"),
    }
}

pub fn copy_name(example: &str) -> String {
    format!("My {example}")
}

pub fn bad_name(error: InvalidName) -> &'static str {
    match error {
        InvalidName::Blank => "Give the board a name.",
        InvalidName::Taken => "You already have a board with that name.",
        _ => "That name is too long.",
    }
}

pub fn kept(name: &str) -> String {
    format!("{name} is saved with your boards.")
}

pub fn delete_question(name: &str) -> String {
    format!("Delete {name}?")
}

pub fn deleted(name: &str) -> String {
    format!("{name} is deleted.")
}

pub fn pin_count(board: &Board) -> String {
    format!("The board has {}.", pins(board))
}

pub fn pin_at(at: Position) -> String {
    format!("Pin in {}", place(at))
}

pub fn cursor(at: Position, has_pin: bool) -> String {
    if has_pin {
        format!("A pin in {}.", place(at))
    } else {
        format!("No pin in {}.", place(at))
    }
}

pub fn pin_changed(at: Position, is_placed: bool) -> String {
    if is_placed {
        format!("Placed a pin in {}.", place(at))
    } else {
        format!("Removed the pin in {}.", place(at))
    }
}
