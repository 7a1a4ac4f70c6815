//! The kind of game that Next word continues.
//!
//! It is kept apart from New game's form, so that a link or Tornado's question changes no setting.

use std::cell::RefCell;

use hangman_core::saved::format;
use hangman_core::{Choices, Game, Settings};

use crate::browser::scratch;
use crate::state::{GAME, SETTINGS};

const NAME: &str = "dealt";

thread_local! {
    /// A game's id, then the settings that dealt it. Storage may be blocked, so it is held here too.
    static DEALT: RefCell<String> = RefCell::new(scratch::get(NAME).unwrap_or_default());
}

pub fn remember(game: &Game, dealt_by: &Settings) {
    let dealt = game.id().to_string() + &format::SETTINGS.write(dealt_by);
    scratch::set(NAME, Some(&dealt));
    DEALT.set(dealt);
}

/// The choices for another game like the present one, or the form's if there is none.
pub fn current() -> Choices {
    let form = &SETTINGS.latest().choices;
    let Some(game) = &*GAME.latest() else {
        return form.clone();
    };
    let dealt_by = DEALT.with_borrow(|dealt| {
        let settings = dealt.strip_prefix(&game.id().to_string())?;
        format::SETTINGS.read(settings).ok()
    });
    // Only the tab that dealt a game knows all of its choices.
    dealt_by.map_or_else(|| form.following(game), |settings| settings.choices)
}
