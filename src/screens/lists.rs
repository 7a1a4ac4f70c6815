//! Word lists and challenges: making, keeping and sharing them.

pub mod challenge;
mod combine;
mod deleted;
pub mod editor;
mod embed;
mod homework;
pub mod index;
pub mod kept;
mod play_link;
pub mod projector;
mod sharing;
mod words;
