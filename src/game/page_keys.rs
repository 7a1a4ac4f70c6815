//! Guessing with the physical keyboard, wherever the focus is.

use hangman_core::Action;
use leptos::ev::{self, KeyboardEvent};
use leptos::prelude::*;

use super::session::Session;
use crate::browser::{self, focus};
use crate::state::SETTINGS;

pub fn listen(session: Session) {
    browser::listen(ev::keydown, move |event| {
        let is_wanted = SETTINGS.latest().page_keys && !focus::is_taking_keys();
        let Some(character) = typed_character(&event).filter(|_| is_wanted) else {
            return;
        };
        // Stops Firefox's find bar, and leaves every other key its usual job.
        if session
            .game
            .read_untracked()
            .alphabet()
            .key(character)
            .is_some()
        {
            event.prevent_default();
        }
        match character {
            _ if event.repeat() => {}
            '?' | '؟' => session.read_out(),
            _ => {
                focus::leave_button();
                session.act(&Action::Letter(character));
            }
        }
    });
}

/// The character that a press types. Shortcuts, dead keys and named keys such as Enter type none.
fn typed_character(event: &KeyboardEvent) -> Option<char> {
    let key = event.key();
    let mut characters = key.chars();
    let character = characters
        .next()
        .filter(|&character| character != ' ' && characters.next().is_none())?;
    // Windows reports AltGr as Ctrl with Alt, and a Mac types ß with Alt alone.
    let is_third_level =
        event.get_modifier_state("AltGraph") || (event.alt_key() && !character.is_ascii());
    let is_shortcut =
        event.meta_key() || ((event.ctrl_key() || event.alt_key()) && !is_third_level);
    (!is_shortcut && !event.is_composing()).then_some(character)
}
