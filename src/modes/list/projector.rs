//! Playing in front of a room: the full-screen view.

use leptos::ev;
use leptos::prelude::*;

use crate::browser::{address, full_screen, listen};
use crate::state::projector;

/// Whether the projector view is on. It is full screen where the browser allows that.
#[derive(Clone, Copy)]
pub struct Projector(RwSignal<bool>);

impl Projector {
    /// The view as this tab left it at this address, though not full screen: that needs a tap.
    /// Leaving full screen turns it off.
    pub fn new() -> Self {
        let view = Self(RwSignal::new(projector::is_on_here()));
        listen(
            ev::Custom::<ev::Event>::new("fullscreenchange"),
            move |_| {
                if !full_screen::is_on() {
                    view.set(false);
                }
            },
        );
        // A practice takes the view along to its own address.
        on_cleanup(|| {
            if !projector::is_on_here() {
                full_screen::set(false);
            }
        });
        view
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
        projector::set_at(&address::route(), is_on);
    }
}
