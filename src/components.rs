//! Parts that more than one screen is built from.

mod alphabet;
mod confirm;
mod consent;
pub mod daily;
mod download;
mod fields;
mod figures;
pub mod kept_list;
mod notices;
mod practise;
mod scoreboard;
mod screen;
mod secret_form;
mod share;
mod status;
mod typed;
mod while_some;

pub use alphabet::AlphabetChoice;
pub use confirm::Confirm;
pub use consent::{Consent, Question};
pub use download::Download;
pub use fields::{Chips, FilePicker, Select, Switch, choices};
pub use figures::Figures;
pub use notices::Notices;
pub use practise::practise_button;
pub use scoreboard::scoreboard;
pub use screen::{Back, Quit, Screen, TopBar};
pub use secret_form::SecretForm;
pub use share::ShareButton;
pub use status::{Status, StatusLine, Tone};
pub use typed::Typed;
pub use while_some::while_some;
