//! The steps between asking for a free game and getting it.

use std::sync::Arc;

use hangman_core::{Action, Choices, DealError, Game, Pack, Seen, Settings, deal};
use leptos::prelude::*;

use crate::browser::random;
use crate::game::Credit;
use crate::packs;
use crate::state::{GAME, SEEN, SETTINGS, WORDS};
use crate::text::{self, t};

/// A new game that has been asked for, and what must still be asked back.
#[derive(Clone)]
pub struct GameOrder {
    pub choices: Choices,
    /// Whether to ask before ending a game with guesses in it.
    pub needs_consent: bool,
    pub needs_level: bool,
    /// A guess to make in the new game.
    pub first_guess: Option<Action>,
    /// The words that were fetched for this order.
    pub pack: Option<Arc<Pack>>,
}

impl GameOrder {
    /// An order for choices that were just made. A level among them is not asked for again.
    pub fn new(choices: Choices) -> Self {
        let needs_level = choices.ask_level() && choices.level.is_none();
        Self {
            choices,
            needs_consent: false,
            needs_level,
            first_guess: None,
            pack: None,
        }
    }

    /// Whether it is a newcomer's first, with no choices made, which is always an easy English word.
    pub fn is_first(&self) -> bool {
        self.choices == Choices::default() && *SEEN.latest() == Seen::default()
    }

    /// Another game like the last.
    pub fn again() -> Self {
        let choices = SETTINGS.latest().choices.clone();
        Self {
            needs_level: choices.ask_level(),
            needs_consent: true,
            ..Self::new(choices)
        }
    }
}

/// What an order is waiting for.
#[derive(Clone)]
pub enum Holdup {
    Pack(GameOrder),
    Consent(GameOrder),
    Level(GameOrder),
    /// It can't be met, for this reason.
    Refused(String),
}

/// Takes orders. The game in progress is touched only once the new one is certain.
#[derive(Clone, Copy, Default)]
pub struct Dealing {
    pub holdup: RwSignal<Option<Holdup>>,
    /// Whether the pack being waited for has failed or stalled.
    pub is_stuck: RwSignal<bool>,
    /// What to say as the new game opens.
    pub opening: StoredValue<Option<String>>,
    pub guess: RwSignal<Option<Action>>,
}

impl Dealing {
    pub fn start(self, order: GameOrder) {
        self.is_stuck.set(false);
        self.holdup.set(self.advance(order));
    }

    pub fn refuse(self, reason: String) {
        self.holdup.set(Some(Holdup::Refused(reason)));
    }

    pub fn drop_order(self) {
        self.holdup.set(None);
    }

    fn advance(self, order: GameOrder) -> Option<Holdup> {
        let pack = packs::loaded(order.choices.language).or(order.pack.clone());
        if order.choices.need_pack() && pack.is_none() {
            return Some(Holdup::Pack(order));
        }
        let mut seen = Seen::clone(&SEEN.latest());
        let game = match deal_by(&order.choices, pack.as_deref(), &mut seen) {
            Ok(game) => game,
            Err(error) => {
                return Some(Holdup::Refused(text::new_game::no_game(
                    error,
                    &order.choices,
                )));
            }
        };
        let unfinished = Option::clone(&GAME.latest()).filter(Game::is_under_way);
        if order.needs_consent && unfinished.is_some() {
            return Some(Holdup::Consent(order));
        }
        SETTINGS.update(|settings| settings.choices = order.choices.clone());
        if order.needs_level {
            return Some(Holdup::Level(order));
        }
        self.opening.set_value(unfinished.map(abandon));
        SEEN.update(|stored| *stored = seen);
        GAME.update(|stored| *stored = Some(game));
        self.guess.set(order.first_guess);
        None
    }
}

fn deal_by(choices: &Choices, pack: Option<&Pack>, seen: &mut Seen) -> Result<Game, DealError> {
    let mut settings = Settings::clone(&SETTINGS.latest());
    settings.choices = choices.clone();
    let own = WORDS.latest();
    deal(&settings, pack, &own, seen, &mut random::generator())
}

/// Counts a game as lost, and returns the sentence that shows its word.
fn abandon(mut game: Game) -> String {
    game.give_up();
    Credit::Player.count(&game);
    t!(opening_after_abandoning, word = game.pattern())
}
