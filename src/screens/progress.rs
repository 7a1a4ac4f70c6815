//! The player's collections and badges.

pub mod badges;
pub mod collection;
pub mod collections;
