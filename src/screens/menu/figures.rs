//! The numbers at the foot of the menu.

use leptos::prelude::*;

use super::slot;
use crate::effect::effect;
use crate::state::RECORD;
use crate::{progress, text};

pub fn fill() {
    // Another tab's game, or a change of player, brings a record that may not be credited yet.
    effect(|| {
        RECORD.read();
        progress::catch_up();
    });
    figure("#menu-streak", || text::number(RECORD.read().streak()));
    figure("#menu-points", || text::number(RECORD.read().score()));
    figure("#menu-words", || text::number(progress::summary().words));
    figure("#menu-badges", || text::number(progress::summary().badges));
}

fn figure(selector: &str, number: fn() -> String) {
    slot::fill(selector, move || {
        Some(view! { " "<b>{number()}</b> }.into_any())
    });
}
