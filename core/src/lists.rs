//! Word lists that players bring: reading, keeping, sharing and playing them.

mod kept;
mod list;
mod run;
mod runs;
mod teams;
mod tidy;

pub use kept::{KeptList, Lists};
pub use list::{List, ListError, Order, Setup};
pub use run::{Played, Run};
pub use runs::{RunKey, Runs};
pub use teams::Teams;
