//! Everything on a device as one file, and merging such a file into another device.

mod contents;
mod file;
mod matching;
pub(crate) mod numbering;
mod plan;
mod restore;
mod store;

#[cfg(test)]
pub(crate) use contents::Contents;
pub use file::{Backup, BackupError};
pub use restore::{Arrival, Placement, Restore, RestoreError, Wishes};
pub use store::{Store, StoreFull, erase, erase_player};
