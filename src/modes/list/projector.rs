//! Playing in front of a room: the full-screen view.

use leptos::ev;
use leptos::prelude::*;

use crate::browser::{address, full_screen, listen, scratch};

/// Holds the address at which the view is on.
const PROJECTED: &str = "projector";

/// Whether the projector view is on. It is full screen where the browser allows that.
#[derive(Clone, Copy)]
pub struct Projector(RwSignal<bool>);

impl Projector {
    /// The view as this tab left it at this address, though not full screen: that needs a tap.
    /// Leaving full screen turns it off.
    pub fn new() -> Self {
        let is_on = scratch::get(PROJECTED) == Some(address::route().to_string());
        let projector = Self(RwSignal::new(is_on));
        listen(
            ev::Custom::<ev::Event>::new("fullscreenchange"),
            move |_| {
                if !full_screen::is_on() {
                    projector.set(false);
                }
            },
        );
        on_cleanup(|| full_screen::set(false));
        projector
    }

    pub fn is_on(self) -> bool {
        self.0.get()
    }

    pub fn toggle(self) {
        self.set(!self.is_on());
        full_screen::set(self.is_on());
    }

    fn set(self, is_on: bool) {
        self.0.set(is_on);
        let address = is_on.then(|| address::route().to_string());
        scratch::set(PROJECTED, address.as_deref());
    }
}
