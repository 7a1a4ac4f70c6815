//! Everything that is not a game. `route/table.rs` says which address opens each.

pub mod backup;
pub mod calendar;
pub mod dots;
pub mod goodbye;
pub mod language;
pub mod learn;
pub mod library;
pub mod lists;
pub mod menu;
pub mod more;
pub mod new_game;
pub mod not_found;
pub mod paper;
pub mod players;
pub mod progress;
pub mod results;
pub mod review;
pub mod rules;
pub mod settings;
pub mod solver;
pub mod stats;
pub mod submit;
