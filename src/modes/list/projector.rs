//! Playing in front of a room: the full-screen view.

use leptos::ev;
use leptos::prelude::*;

use crate::browser::{full_screen, listen};

/// Whether the projector view is on. It is full screen where the browser allows that.
#[derive(Clone, Copy)]
pub struct Projector(RwSignal<bool>);

impl Projector {
    /// A view that is off, and that ends with full screen or with the calling component.
    pub fn new() -> Self {
        let is_on = RwSignal::new(false);
        listen(
            ev::Custom::<ev::Event>::new("fullscreenchange"),
            move |_| {
                if !full_screen::is_on() {
                    is_on.set(false);
                }
            },
        );
        on_cleanup(|| full_screen::set(false));
        Self(is_on)
    }

    pub fn is_on(self) -> bool {
        self.0.get()
    }

    pub fn toggle(self) {
        self.0.update(|is_on| *is_on = !*is_on);
        full_screen::set(self.is_on());
    }
}
