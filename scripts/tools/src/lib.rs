//! Code shared by the tools in `src/bin`.

pub mod clues;
pub mod player;
pub mod table;
pub mod translation;
pub mod words;
