//! Where this tab last played, for the screens that lead back there.

use crate::browser::{address, scratch};
use crate::route::Route;

const NAME: &str = "mode";

/// Notes the screen that is open.
pub fn remember() {
    scratch::set(NAME, Some(&address::route().to_string()));
}

pub fn route() -> Route {
    scratch::get(NAME).map_or(Route::Play, |hash| Route::parse(&hash))
}
