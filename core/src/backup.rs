//! Everything on a device as one file, and merging such a file into another device.

mod file;
mod matching;
mod restore;
mod store;

pub use file::{Backup, BackupError};
pub use restore::{Arrival, Restore, RestoreError};
pub use store::{Store, StoreFull, erase, erase_player};
