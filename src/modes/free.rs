//! The free game: any word, by the player's choices or the address's.

mod dealing;
mod kind;
mod prompt;
mod questions;

use std::cell::Cell;

use hangman_core::{Action, Choices, Game};
use leptos::ev;
use leptos::prelude::*;

use crate::browser::{address, listen};
use crate::components::{Download, Screen, Status};
use crate::dynamic::dynamic;
use crate::effect::effect;
use crate::game::{self, Credit, Heading, Mode};
use crate::packs;
use crate::play_request::PlayRequest;
use crate::route::Route;
use crate::state::{GAME, SETTINGS};
use crate::text::{self, t, t_view};
use dealing::{Dealing, GameOrder, Holdup, Refusal, StandIn};
use prompt::Prompt;

thread_local! {
    /// Carries an order from another screen to this one, which deals.
    static ORDERED: Cell<Option<Choices>> = const { Cell::new(None) };
}

/// Has this screen start a game by `choices` when it next opens.
pub fn order(choices: Choices) {
    ORDERED.set(Some(choices));
}

/// Has this screen open on the next word, if its game is over.
pub fn order_next_if_over() {
    if GAME.latest().iter().any(Game::is_over) {
        order(GameOrder::again().choices);
    }
}

/// Has the next word follow the settings' choices, which have just changed language.
pub fn follow_settings() {
    match &*GAME.latest() {
        Some(game) if game.is_under_way() => kind::remember(game, &SETTINGS.latest()),
        Some(_) => GAME.update(|game| *game = None),
        None => {}
    }
}

pub fn screen() -> impl IntoView {
    let dealing = Dealing::default();
    let has_moves = Memo::new(|_| GAME.read().iter().any(|game| !game.turns().is_empty()));

    match ORDERED.take() {
        Some(choices) => dealing.start(GameOrder::new(choices)),
        None => follow_address(dealing),
    }
    listen(ev::hashchange, move |_| {
        if address::route() == Route::Play {
            follow_address(dealing);
        }
    });
    // The next word's pack is fetched while this one is played.
    effect(move || {
        if let Some(choices) = has_moves
            .get()
            .then(kind::current)
            .filter(Choices::need_pack)
        {
            let language = choices.language;
            Download::new(move || packs::load(language));
        }
    });
    // There is no game on a first visit, or after another tab changes player or erases everything.
    effect(move || {
        if GAME.read().is_none() && dealing.holdup.read().is_none() {
            dealing.start(GameOrder {
                first_guess: dealing.guess.get_untracked(),
                ..GameOrder::again()
            });
        }
    });

    view! {
        <Prompt dealing />
        {game::screen(Free(dealing))}
    }
}

/// Does what the address asks, once.
fn follow_address(dealing: Dealing) {
    let remembered = &SETTINGS.latest().choices;
    let request = match PlayRequest::parse(&address::take_parameters(), remembered) {
        Ok(request) => request,
        Err(unknown) => return dealing.refuse(Refusal::Unknown(unknown)),
    };
    // As if tapped: several letters are no key at all, rather than a guess at the word.
    let first_guess = request
        .letter
        .map(|letter| Action::Letter(letter.parse().unwrap_or('?')));
    match request.choices {
        Some(choices) => dealing.start(GameOrder {
            stand_in: StandIn::Forbidden,
            first_guess,
            ..GameOrder::new(choices)
        }),
        None => {
            dealing.guess.set(first_guess);
            if matches!(dealing.holdup.get_untracked(), Some(Holdup::Refused(_))) {
                dealing.drop_order();
            }
        }
    }
}

struct Free(Dealing);

impl Mode for Free {
    fn game(&self) -> Option<Game> {
        // A guess that is meant for the new game must not land in the old one.
        let is_being_replaced = match *self.0.holdup.read() {
            Some(Holdup::Pack(_)) => !self.0.is_stuck.get(),
            Some(Holdup::Level(_)) => true,
            _ => false,
        };
        Option::clone(&GAME.read()).filter(|_| !is_being_replaced)
    }

    fn change(&self, change: &mut dyn FnMut(&mut Game)) {
        GAME.update(|game| game.as_mut().map(change));
    }

    fn credit(&self) -> Credit {
        Credit::Player
    }

    fn heading(&self, game: &Game) -> Heading {
        Heading::with_score(text::names::preset(game.rules().preset()))
    }

    fn next(&self, _: Status) -> AnyView {
        let dealing = self.0;
        let deal = move |_| dealing.start(GameOrder::again());
        view! { <button class="button primary" on:click=deal>{t!(next_word)}</button> }.into_any()
    }

    fn without_game(&self) -> AnyView {
        let dealing = self.0;
        let no_game = || {
            let link = view! { <a href=Route::NewGame>{t!(no_game_link)}</a> }.into_any();
            t_view!(no_game, link)
        };
        let screen = move || {
            let line = match dealing.holdup.get() {
                Some(holdup @ Holdup::Level(_)) => return questions::ask(holdup, dealing),
                Some(Holdup::Refused(_)) => no_game(),
                Some(Holdup::Pack(_)) if dealing.is_stuck.get() => no_game(),
                _ => t!(words_loading).into_any(),
            };
            view! {
                <Screen title=t!(play) class="centred"><p class="empty" role="status">{line}</p></Screen>
            }
            .into_any()
        };
        dynamic(screen)
    }

    fn opening(&self, _: &Game) -> Option<String> {
        self.0.opening.get_value()
    }

    fn take_action(&self) -> Option<Action> {
        let guess = self.0.guess.get()?;
        self.0.guess.set(None);
        Some(guess)
    }
}
