//! The address at which this tab shows the projector view, if any.

use crate::browser::{address, scratch};
use crate::route::Route;

const NAME: &str = "projector";

pub fn is_on_here() -> bool {
    scratch::get(NAME) == Some(address::route().to_string())
}

pub fn set_at(route: &Route, is_on: bool) {
    scratch::set(NAME, is_on.then(|| route.to_string()).as_deref());
}
