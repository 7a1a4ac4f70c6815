//! The Hint button, with its price.

use hangman_core::{Action, Game, Hint, Points};
use leptos::prelude::*;

use super::session::Session;
use crate::dynamic::dynamic;
use crate::text::game::Chances;
use crate::text::{self, t};

/// Its name stays "Hint". A screen reader gets the price as its description.
pub fn button(session: Session) -> AnyView {
    let game = session.game;
    view! {
        <button class="button quiet hint" title=move || description(&game.read(), session.chances()) on:click=move |_| take(session)>
            {t!(hint)}
            <small aria-hidden="true">{dynamic(move || price(&game.read(), session.chances()))}</small>
        </button>
    }
    .into_any()
}

/// A clue is paid for only once it is here to be shown.
fn take(session: Session) {
    let game = session.game.get_untracked();
    let is_clue = game.next_hint() == Ok(Hint::Clue) && !game.is_evil();
    match is_clue && game.entry().clue().is_none() {
        true => session.awaits_clue.set(true),
        false => session.act(&Action::Hint),
    }
}

fn price(game: &Game, chances: Chances) -> String {
    let points = Points::for_next_hint(game);
    match game.next_hint() {
        Ok(Hint::Clue) => t!(hint_price_clue, points),
        Ok(Hint::Letter) => t!(hint_price_letter, points, unit = chances.unit()),
        Err(_) => t!(hint_price_none),
    }
}

fn description(game: &Game, chances: Chances) -> String {
    let points = Points::for_next_hint(game);
    match game.next_hint() {
        Ok(Hint::Clue) if game.is_evil() => t!(hint_gives_category, points),
        Ok(Hint::Clue) => t!(hint_gives_clue, points),
        Ok(Hint::Letter) => t!(hint_gives_letter, points, unit = chances.unit()),
        Err(reason) => text::game::no_hint(reason, chances),
    }
}
