//! Everything on a device as one file, and merging such a file into another device.

mod contents;
mod file;
mod matching;
mod restore;
mod store;

#[cfg(test)]
pub(crate) use contents::Contents;
pub use file::{Backup, BackupError};
pub use restore::{Arrival, Restore, RestoreError};
pub use store::{Store, StoreFull, erase, erase_player};
