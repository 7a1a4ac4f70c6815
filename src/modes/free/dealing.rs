//! The steps between asking for a free game and getting it.

use std::sync::Arc;

use hangman_core::{Action, Choices, DealError, Game, Pack, Scene, Seen, Settings, Words, deal};
use leptos::prelude::*;

use super::kind;
use crate::browser::random;
use crate::game::Credit;
use crate::packs;
use crate::play_request::UnknownValue;
use crate::state::{GAME, SEEN, SETTINGS, WORDS, first_settings};
use crate::text::{self, t};

/// A new game that has been asked for, and the answers given so far.
#[derive(Clone)]
pub struct GameOrder {
    pub choices: Choices,
    /// The id of the game that the player has agreed to end. Any other with guesses is asked about.
    pub may_end: Option<u32>,
    pub stand_in: StandIn,
    /// A guess to make in the new game.
    pub first_guess: Option<Action>,
    /// The words that were fetched for this order.
    pub pack: Option<Arc<Pack>>,
}

/// Whether the pack stands in for own words when there are none to deal.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StandIn {
    Allowed,
    Forbidden,
    Used,
}

impl GameOrder {
    pub fn new(choices: Choices) -> Self {
        Self {
            choices,
            may_end: None,
            stand_in: StandIn::Allowed,
            first_guess: None,
            pack: None,
        }
    }

    /// Whether it is a newcomer's first, with no choices made, which is always an easy word.
    pub fn is_first(&self) -> bool {
        self.choices == first_settings().choices && *SEEN.latest() == Seen::default()
    }

    /// Another game like the last. A level that is asked for holds for one game.
    pub fn again() -> Self {
        let mut choices = kind::current();
        if choices.ask_level() {
            choices.level = None;
        }
        Self::new(choices)
    }

    /// The words to deal from, if they are here.
    pub fn pack(&self) -> Option<Arc<Pack>> {
        packs::loaded(self.choices.language).or(self.pack.clone())
    }

    /// The scene that its game will have.
    pub fn scene(&self) -> Scene {
        let (last, usual) = (GAME.latest(), self.choices.preset.scene());
        SETTINGS
            .latest()
            .choices
            .scene_after(Option::as_ref(&last), usual)
    }

    /// What the player should know about `game`, where it is not what they may expect.
    fn remark(&self, game: &Game) -> Option<String> {
        if self.stand_in == StandIn::Used {
            Some(t!(opening_stand_in))
        } else if self.choices.words == Words::All && game.entry().level().is_none() {
            Some(t!(opening_own_word))
        } else {
            text::new_game::ignored(&self.choices)
        }
    }
}

/// What an order is waiting for.
#[derive(Clone)]
pub enum Holdup {
    Pack(GameOrder),
    /// The order as it will be if the player agrees.
    Consent(GameOrder),
    Level(GameOrder),
    Refused(Refusal),
}

/// Why an order can't be met.
#[derive(Clone)]
pub enum Refusal {
    Unknown(UnknownValue),
    NoWord(DealError, Choices),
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

    pub fn refuse(self, reason: Refusal) {
        self.holdup.set(Some(Holdup::Refused(reason)));
    }

    pub fn drop_order(self) {
        self.holdup.set(None);
    }

    fn advance(self, mut order: GameOrder) -> Option<Holdup> {
        let pack = order.pack();
        if order.choices.need_pack() && pack.is_none() {
            return Some(Holdup::Pack(order));
        }
        let mut settings = Settings::clone(&SETTINGS.latest());
        settings.choices = order.choices.applied();
        let mut seen = Seen::clone(&SEEN.latest());
        let game = match deal_by(&settings, pack.as_deref(), &mut seen) {
            Ok(game) => game.with_surprise(order.scene()),
            Err(_)
                if settings.choices.words == Words::Mine && order.stand_in == StandIn::Allowed =>
            {
                (order.choices.words, order.stand_in) = (Words::All, StandIn::Used);
                return self.advance(order);
            }
            Err(error) => return Some(Holdup::Refused(Refusal::NoWord(error, order.choices))),
        };
        let unfinished = Option::clone(&GAME.latest()).filter(Game::is_under_way);
        let ending = unfinished.as_ref().map(Game::id);
        if ending.is_some() && ending != order.may_end {
            order.may_end = ending;
            return Some(Holdup::Consent(order));
        }
        if order.choices.ask_level() && order.choices.level.is_none() {
            return Some(Holdup::Level(order));
        }
        let remark = order.remark(&game);
        let opening = match unfinished {
            Some(old) => Some(abandon(old, remark)),
            None => remark,
        };
        self.opening.set_value(opening);
        kind::remember(&game, &settings);
        SEEN.update(|stored| *stored = seen);
        GAME.update(|stored| *stored = Some(game));
        self.guess.set(order.first_guess);
        None
    }
}

fn deal_by(settings: &Settings, pack: Option<&Pack>, seen: &mut Seen) -> Result<Game, DealError> {
    deal(
        settings,
        pack,
        &WORDS.latest(),
        seen,
        &mut random::generator(),
    )
}

/// Counts a game as lost, and returns the line that shows its word and opens the next.
fn abandon(mut game: Game, remark: Option<String>) -> String {
    game.give_up();
    Credit::Player.count(&game);
    let word = game.pattern();
    match remark {
        Some(remark) => t!(opening_after_abandoning_with, word, remark),
        None => t!(opening_after_abandoning, word),
    }
}
