//! The free game.

mod clue;
mod dealing;
mod level;

use hangman_core::{Action, Choices, Game, Reply};
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::{address, listen};
use crate::components::{Confirm, GameView, LoadFailed, Screen, while_some};
use crate::route::{PlayRequest, Route};
use crate::{packs, store, text};
use dealing::{Dealing, Order, Step};
use level::ChooseLevel;

/// Carries the choices from New game to this screen, which deals.
#[derive(Clone, Copy, Default)]
pub struct NewGameOrder(StoredValue<Option<Choices>>);

impl NewGameOrder {
    pub fn place(self, choices: Choices) {
        self.0.set_value(Some(choices));
    }
}

#[derive(Clone, PartialEq, Eq)]
enum Showing {
    Game,
    Level(Order),
    Nothing,
}

#[component]
pub fn Play() -> impl IntoView {
    let game = store::GAME.watch();
    let dealing = Dealing::default();
    let missing_clue = clue::fetch_for(game);
    let has_moves = Memo::new(move |_| {
        game.read()
            .as_ref()
            .is_some_and(|game| !game.turns().is_empty())
    });
    let showing = Memo::new(move |_| match dealing.step.get() {
        Step::Level(order) => Showing::Level(order),
        Step::Loading(_) => Showing::Nothing,
        _ if game.read().is_none() => Showing::Nothing,
        _ => Showing::Game,
    });

    match expect_context::<NewGameOrder>().0.write_value().take() {
        Some(choices) => dealing.start(Order::new(choices)),
        None => follow_address(dealing),
    }
    listen(ev::hashchange, move |_| {
        if Route::parse(&address::hash()) == Route::Play {
            follow_address(dealing);
        }
    });
    // After a reload, the next word's pack is fetched while this one is played.
    Effect::new(move || {
        let choices = store::SETTINGS.read().choices;
        if has_moves.get() && choices.need_pack() {
            spawn_local(async move { drop(packs::load(choices.language).await) });
        }
    });
    // There is no game on a first visit, or after another tab changes player or erases everything.
    Effect::new(move || {
        if game.read().is_none() && *dealing.step.read() == Step::Done {
            dealing.start(Order {
                first_guess: dealing.guess.get_untracked(),
                ..Order::again()
            });
        }
    });

    view! {
        <Prompt dealing />
        {move || match showing.get() {
            Showing::Game => {
                let missing_clue = missing_clue.clone();
                let show = move |game| view! { <FreeGame game dealing missing_clue=missing_clue.clone() /> }.into_any();
                while_some(game, show, || ().into_any())
            }
            Showing::Level(order) => view! { <ChooseLevel order dealing /> }.into_any(),
            Showing::Nothing => view! { <NoGame dealing /> }.into_any(),
        }}
    }
}

/// Does what the address asks, once.
fn follow_address(dealing: Dealing) {
    let request =
        match PlayRequest::parse(&address::take_parameters(), &store::SETTINGS.read().choices) {
            Ok(request) => request,
            Err(unknown) => {
                return dealing
                    .step
                    .set(Step::Refused(text::new_game::unknown_value(&unknown)));
            }
        };
    // As if tapped: several letters are no key at all, rather than a guess at the word.
    let first_guess = request
        .letter
        .map(|letter| Action::Letter(letter.parse().unwrap_or('?')));
    match request.choices {
        Some(choices) => dealing.start(Order {
            needs_consent: true,
            first_guess,
            ..Order::new(choices)
        }),
        None => {
            dealing.guess.set(first_guess);
            if matches!(dealing.step.get_untracked(), Step::Refused(_)) {
                dealing.step.set(Step::Done);
            }
        }
    }
}

#[component]
fn FreeGame(game: Memo<Game>, dealing: Dealing, missing_clue: ViewFn) -> impl IntoView {
    let record = store::RECORD.watch();

    let act = |action: Action| {
        store::GAME.update(|game| {
            let Some(game) = game else { return Reply::Over };
            let reply = game.act(&action);
            if reply.counted() {
                store::count(game);
            }
            reply
        })
    };

    view! {
        <GameView
            game
            on_action=act
            title=Signal::derive(move || text::names::preset(game.read().rules().preset()))
            standing=Signal::derive(move || format!("Score {}", record.read().score()))
            opening=dealing.opening
            queued=dealing.guess
            missing_clue
        >
            <button class="button primary" on:click=move |_| dealing.start(Order::again())>"Next word"</button>
        </GameView>
    }
}

#[component]
fn NoGame(dealing: Dealing) -> impl IntoView {
    let is_stuck = move || matches!(*dealing.step.read(), Step::Refused(_) | Step::LoadFailed(_));
    view! {
        <Screen title="Play" class="centred">
            {move || match is_stuck() {
                true => view! { <p class="empty">"There is no game yet. " <a href="#/new">"Choose one"</a> "."</p> }.into_any(),
                false => view! { <p class="empty" role="status">"Loading the words…"</p> }.into_any(),
            }}
        </Screen>
    }
}

/// The question or the problem that is holding an order up.
#[component]
fn Prompt(dealing: Dealing) -> impl IntoView {
    let drop_order = move || dealing.step.set(Step::Done);
    move || match dealing.step.get() {
        Step::Consent(order) => {
            let on_answer = move |is_yes| match is_yes {
                true => dealing.start(Order {
                    needs_consent: false,
                    ..order.clone()
                }),
                false => drop_order(),
            };
            view! {
                <Confirm
                    question="Start a new game?"
                    detail="The game in progress will count as a loss."
                    yes="Yes, start a new game"
                    no="Keep playing"
                    on_answer
                />
            }
            .into_any()
        }
        Step::LoadFailed(order) => {
            let message = text::new_game::pack_failed(order.choices.language);
            view! { <LoadFailed message on_retry=move |()| dealing.start(order.clone()) /> }
                .into_any()
        }
        Step::Refused(reason) => view! {
            <div class="notice">
                <p role="alert">{reason}</p>
                <a class="button small" href="#/new">"New game"</a>
                <button class="button small" on:click=move |_| drop_order()>"Dismiss"</button>
            </div>
        }
        .into_any(),
        _ => ().into_any(),
    }
}
