//! Parts that more than one screen is built from.

mod confirm;
mod fields;
mod figures;
mod game;
mod notices;
mod scene;
mod scene_ascii;
mod screen;
mod share;
mod status;
mod typed;
mod while_some;

pub use confirm::Confirm;
pub use fields::{Chips, FilePicker, Select, Switch};
pub use figures::Figures;
pub use game::GameView;
pub use notices::Notices;
pub use scene::SceneView;
pub use screen::{LoadFailed, Screen, TopBar};
pub use share::ShareButton;
pub use status::{Status, StatusLine, Tone};
pub use typed::Typed;
pub use while_some::while_some;
