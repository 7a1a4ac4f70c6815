//! The sentences that word the core's values, kept together so that they can be translated.

pub mod backup;
pub mod daily;
pub mod dots;
pub mod game;
pub mod list_reading;
pub mod lists;
pub mod names;
pub mod new_game;
pub mod record;
pub mod review;
pub mod rules;
pub mod scene;
pub mod solver;
pub mod storage;
pub mod submit;

/// A number with its noun: "1 miss", "2 misses".
pub fn count(number: usize, one: &str, many: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { many })
}

/// "1", "1 and 2", "1, 2 and 3".
pub fn series(items: &[String]) -> String {
    match items {
        [rest @ .., last] if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}
