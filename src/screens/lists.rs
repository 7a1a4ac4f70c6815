//! Word lists and challenges: making, keeping and sharing them.

pub mod challenge;
mod deleted;
pub mod editor;
pub mod index;
pub mod kept;
mod play_link;
mod qr;
mod sharing;
