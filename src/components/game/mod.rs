//! The one play screen, whether the word came from a pack, the calendar, a link or the evil host.

mod guess_box;
mod keyboard;
mod page_keys;
mod tally;
mod word;

use std::time::Duration;

use hangman_core::{Action, Game, Hint, Outcome, Reply, Scene};
use leptos::prelude::*;

use super::{SceneView, Status, StatusLine, Tone, TopBar};
use crate::browser::{address, shell};
use crate::{store, text};
use guess_box::GuessBox;
use keyboard::Keyboard;
use tally::Tally;
use word::Word;

/// After a typed guess ends the game, a second Enter within this time must not skip the result.
const SECOND_ENTER: Duration = Duration::from_millis(500);

/// Shows a game and turns taps and keys into actions. The caller owns the game and stores it.
#[component]
pub fn GameView(
    #[prop(into)] game: Signal<Game>,
    /// Does the action to the stored game, and returns the game's reply.
    #[prop(into)]
    on_action: Callback<Action, Reply>,
    #[prop(into)] title: Signal<String>,
    /// A few words for the corner, such as the score or "3 of 20".
    #[prop(into)]
    standing: Signal<String>,
    /// The player's own choice if left out.
    #[prop(optional, into)]
    scene: MaybeProp<Scene>,
    /// Pass one to say things in the game's status line.
    #[prop(optional)]
    status: Status,
    /// What to say when a game opens, in place of the usual line.
    #[prop(optional, into)]
    opening: MaybeProp<String>,
    /// An action from elsewhere, such as the address. It is taken as if tapped, then cleared.
    #[prop(optional)]
    queued: RwSignal<Option<Action>>,
    /// Shown in place of a clue that is due but not at hand.
    #[prop(optional, into)]
    missing_clue: ViewFn,
    /// Shown under the top bar.
    #[prop(optional, into)]
    extra: ViewFn,
    /// The buttons that follow a finished game, such as Next word. The first takes the focus.
    children: ChildrenFn,
) -> impl IntoView {
    let settings = store::SETTINGS.watch();
    let id = Memo::new(move |_| game.read().id());
    let outcome = Memo::new(move |_| game.read().outcome());
    let is_over = Memo::new(move |_| outcome.get() != Outcome::Playing);
    let is_guessing = RwSignal::new(false);
    let scene = Signal::derive(move || {
        scene
            .get()
            .or(settings.read().choices.scene)
            .unwrap_or(game.read().rules().preset().scene())
    });

    let act = Callback::new(move |action: Action| {
        let reply = on_action.run(action);
        let game = game.get_untracked();
        announce(status, &reply, &game);
        if reply.counted() && game.is_over() {
            hand_over(game);
        }
    });
    let read_out = move || {
        status.say_more(
            Tone::Plain,
            String::new(),
            text::game::whole_state(&game.read_untracked()),
        )
    };
    page_keys::listen(game, settings, act, read_out);

    Effect::watch(
        move || id.get(),
        move |_, _, _| greet(status, &game.read_untracked(), opening.get_untracked()),
        true,
    );
    Effect::new(move || {
        if let Some(action) = queued.get() {
            queued.set(None);
            act.run(action);
        }
    });
    // The controls are swapped when a game ends or begins, and the focus must not be lost with them.
    Effect::watch(
        move || is_over.get(),
        move |&is_over, _, _| {
            let next = match is_over {
                true => ".controls > :first-child",
                false if is_guessing.get_untracked() => ".guess-box input",
                false => ".top-bar h1",
            };
            let delay = if is_over && is_guessing.get_untracked() {
                SECOND_ENTER
            } else {
                Duration::ZERO
            };
            set_timeout(move || shell::focus(next), delay);
        },
        false,
    );

    view! {
        <section
            class="game"
            data-pattern=move || game.read().pattern()
            data-misses-left=move || game.read().misses_left().to_string()
            data-wrong=move || game.read().wrong_letters()
            data-outcome=move || outcome.get().slug()
        >
            <TopBar title>{standing}</TopBar>
            <div class="game-extra">{extra.run()}</div>
            <div class="stage">
                <SceneView
                    scene
                    misses=Signal::derive(move || game.read().misses())
                    allowed=Signal::derive(move || game.read().rules().misses())
                    outcome
                />
                <Labels game />
                <Clue game missing_clue status />
                {move || (is_guessing.get() && !is_over.get()).then(|| view! { <GuessBox game act is_open=is_guessing /> }).into_any()}
            </div>
            <Tally game />
            <Word game />
            <StatusLine status />
            <button class="button small read-out" on:click=move |_| read_out()>"Read the game aloud"</button>
            <Keyboard game layout=Signal::derive(move || settings.read().layout) act />
            <div class="controls">
                {move || match is_over.get() {
                    true => view! { {children()} <AfterGame game /> }.into_any(),
                    false => view! { <DuringGame game act is_guessing /> }.into_any(),
                }}
                <button class="button quiet" on:click=|_| address::go_to("#/goodbye")>"Quit"</button>
            </div>
        </section>
    }
}

/// Makes `game` the one that the review and a challenge are about.
fn hand_over(game: Game) {
    store::LAST_GAME.update(|last| *last = Some(game));
}

fn greet(status: Status, game: &Game, opening: Option<String>) {
    if game.is_over() {
        say_ending(status, game, "");
    } else {
        let shown = opening.unwrap_or_else(|| text::game::opening(game).into());
        status.say_more(Tone::Plain, shown, text::game::whole_state(game));
    }
}

fn announce(status: Status, reply: &Reply, game: &Game) {
    let shown = text::game::reply(reply, game);
    if game.is_over() && (reply.counted() || *reply == Reply::Over) {
        return say_ending(status, game, &shown);
    }
    let tone = match reply {
        Reply::Hit(_) => Tone::Good,
        Reply::Miss(_) | Reply::WrongWord(_) => Tone::Bad,
        _ => Tone::Plain,
    };
    let spoken = if reply.counted() {
        text::game::reply_details(reply, game)
    } else {
        String::new()
    };
    status.say_more(tone, shown, spoken);
}

fn say_ending(status: Status, game: &Game, last_reply: &str) {
    let tone = if game.outcome() == Outcome::Won {
        Tone::Good
    } else {
        Tone::Bad
    };
    let spoken = [last_reply, game.shown_clue().unwrap_or_default()].join(" ");
    status.say_more(tone, text::game::ending(game), spoken);
}

/// The category and level, or what is known of an evil host.
#[component]
fn Labels(game: Signal<Game>) -> impl IntoView {
    let labels = move || {
        let game = game.read();
        let detail = match game.is_evil() {
            true => (!game.is_over()).then(|| text::game::words_left(&game)),
            false => game.entry().level().map(text::names::level),
        };
        let labels = game
            .shown_category()
            .map(text::names::titled)
            .into_iter()
            .chain(detail);
        labels
            .map(|label| view! { <span>{label}</span> })
            .collect_view()
            .into_any()
    };
    view! { <p class="labels">{labels}</p> }
}

#[component]
fn Clue(game: Signal<Game>, missing_clue: ViewFn, status: Status) -> impl IntoView {
    let clue = Memo::new(move |_| {
        let game = game.read();
        game.is_clue_due()
            .then(|| game.shown_clue().map(str::to_owned))
    });
    // A clue that arrives after it was due has missed its announcement.
    Effect::new(move |was_missing: Option<bool>| {
        let clue = clue.get();
        if let (Some(true), Some(Some(clue))) = (was_missing, &clue) {
            status.add_spoken(clue);
        }
        clue == Some(None)
    });

    move || {
        let Some(clue) = clue.get() else {
            return ().into_any();
        };
        let content = clue.map_or_else(|| missing_clue.run(), IntoAny::into_any);
        view! { <p class="clue">{content}</p> }.into_any()
    }
}

#[component]
fn DuringGame(
    game: Signal<Game>,
    act: Callback<Action>,
    is_guessing: RwSignal<bool>,
) -> impl IntoView {
    let open_guess_box = move |_| {
        is_guessing.set(true);
        shell::focus(".guess-box input");
    };
    let hint_cost = move || match game.read().next_hint() {
        Ok(Hint::Clue) => Some("Shows the clue, free"),
        Ok(Hint::Letter) => Some("Shows a letter, and costs a miss"),
        Err(_) => None,
    };
    let has_hints = Memo::new(move |_| game.read().rules().hints());

    view! {
        <button class="button quiet" aria-expanded=move || is_guessing.get().to_string() on:click=open_guess_box>
            "Guess the word"
        </button>
        {move || has_hints.get().then(|| view! {
            <button class="button quiet" title=hint_cost on:click=move |_| act.run(Action::Hint)>"Hint"</button>
        }).into_any()}
        <button class="button quiet" on:click=move |_| act.run(Action::GiveUp)>"Give up"</button>
    }
}

#[component]
fn AfterGame(game: Signal<Game>) -> impl IntoView {
    let on_leave = move |_| hand_over(game.get());
    view! {
        <a class="button quiet" href="#/review" on:click=on_leave>"Review"</a>
        <a class="button quiet" href="#/challenge/last" on:click=on_leave>"Challenge"</a>
    }
}
