//! The line under Play: the free game that it leads to.

use leptos::prelude::*;

use super::slot;
use crate::state::GAME;
use crate::text::{self, t};

pub fn fill() {
    slot::fill("#menu-game", line);
}

fn line() -> Option<AnyView> {
    let stored = GAME.read();
    let game = Option::as_ref(&stored)?;
    if game.is_over() {
        let text = t!(menu_game_over, outcome = game.outcome().slug());
        return Some(slot::line("", text, None));
    }
    let pattern = game.is_under_way().then(|| game.pattern())?;
    let spoken = text::game::spell(&pattern);
    let line = view! {
        <span class="pair">
            <span class="menu-pattern" role="img" aria-label=spoken translate="no" lang=game.language().slug() dir=game.alphabet().direction()>
                {pattern}
            </span>
            <span>{t!(menu_misses_left, count = game.misses_left())}</span>
        </span>
    };
    Some(line.into_any())
}
