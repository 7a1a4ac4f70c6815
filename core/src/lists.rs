//! Word lists that players bring: reading, keeping, sharing and playing them.
//!
//! A file's bytes become text through [`OpenedFile`], text becomes a [`Table`], and its
//! entries become a [`List`]. A [`Link`] carries a list, and a [`Run`] plays it.

pub(crate) mod csv;
mod derived;
mod draft;
mod duel;
mod encoding;
mod export;
mod file_kind;
mod formula;
mod kept;
mod link;
mod list;
mod opened;
mod read;
mod run;
mod runs;
mod suggest;
mod table;
mod teams;
pub(crate) mod tidy;
mod workbook;

pub use derived::CombineError;
pub use draft::Draft;
pub use duel::Duel;
pub use encoding::Encoding;
pub use file_kind::{FileError, is_workbook};
pub use kept::{KeptList, Lists};
pub(crate) use link::{CRC_32, percent_decoded, seal, unseal};
pub use link::{Link, LinkError, LinkKind};
pub use list::{Hearing, List, ListError, Order, Setup};
pub use opened::{DraftFile, OpenedFile};
pub use read::{LeftOut, Note, Options, Reading, TopLine, read};
pub use run::{Played, Run};
pub use runs::{RunKey, Runs};
pub use suggest::suggest_language;
pub(crate) use table::records;
pub use table::{Column, Columns, Controls, Doubt, Fate, Reason, Row, Separator, Split, Table};
pub use teams::{Colour, Team, Teams};
pub use workbook::Sheet;
