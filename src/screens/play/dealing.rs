//! The steps between asking for a free game and getting it.

use hangman_core::{Action, Choices, DealError, Game, Seen, deal};
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::random;
use crate::{packs, store, text};

/// A new game that has been asked for, and what must still be asked back.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Order {
    pub choices: Choices,
    /// Whether to ask before ending a game with guesses in it.
    pub needs_consent: bool,
    pub needs_level: bool,
    /// A guess to make in the new game.
    pub first_guess: Option<Action>,
}

impl Order {
    /// An order for choices that were just made. A level among them is not asked for again.
    pub fn new(choices: Choices) -> Self {
        let needs_level = choices.ask_level() && choices.level.is_none();
        Self {
            choices,
            needs_consent: false,
            needs_level,
            first_guess: None,
        }
    }

    /// Another game like the last.
    pub fn again() -> Self {
        let choices = store::SETTINGS.read().choices;
        Self {
            needs_level: choices.ask_level(),
            needs_consent: true,
            ..Self::new(choices)
        }
    }
}

/// What an order is waiting for.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum Step {
    #[default]
    Done,
    Loading(Order),
    Consent(Order),
    Level(Order),
    LoadFailed(Order),
    /// It can't be met, for this reason.
    Refused(String),
}

/// Takes orders. The game in progress is touched only once the new one is certain.
#[derive(Clone, Copy, Default)]
pub struct Dealing {
    pub step: RwSignal<Step>,
    /// What to say as the new game opens.
    pub opening: RwSignal<Option<String>>,
    pub guess: RwSignal<Option<Action>>,
}

impl Dealing {
    pub fn start(self, order: Order) {
        let language = order.choices.language;
        if !order.choices.need_pack() || packs::loaded(language).is_some() {
            return self.step.set(self.advance(order));
        }
        let waiting = Step::Loading(order.clone());
        self.step.set(waiting.clone());
        spawn_local(async move {
            let is_loaded = packs::load(language).await.is_some();
            // The player may have left, or asked for something else.
            if self.step.try_get_untracked() == Some(waiting) {
                self.step.set(if is_loaded {
                    self.advance(order)
                } else {
                    Step::LoadFailed(order)
                });
            }
        });
    }

    fn advance(self, order: Order) -> Step {
        let mut seen = store::SEEN.read();
        let game = match deal_by(&order.choices, &mut seen) {
            Ok(game) => game,
            Err(error) => return Step::Refused(text::new_game::no_game(error, &order.choices)),
        };
        let unfinished = store::GAME.read().filter(Game::is_under_way);
        if order.needs_consent && unfinished.is_some() {
            return Step::Consent(order);
        }
        store::SETTINGS.update(|settings| settings.choices = order.choices.clone());
        if order.needs_level {
            return Step::Level(order);
        }
        self.opening.set(unfinished.map(abandon));
        store::SEEN.update(|stored| *stored = seen);
        store::GAME.update(|stored| *stored = Some(game));
        self.guess.set(order.first_guess);
        Step::Done
    }
}

fn deal_by(choices: &Choices, seen: &mut Seen) -> Result<Game, DealError> {
    let mut settings = store::SETTINGS.read();
    settings.choices = choices.clone();
    let pack = packs::loaded(choices.language);
    deal(
        &settings,
        pack.as_deref(),
        &store::WORDS.read(),
        seen,
        &mut random::generator(),
    )
}

/// Counts a game as lost, and returns the sentence that shows its word.
fn abandon(mut game: Game) -> String {
    game.give_up();
    store::count(&game);
    text::new_game::abandoned(&game)
}
