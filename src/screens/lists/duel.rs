//! Two players on one device: one hides a word, the other guesses, then they swap.

use hangman_core::lists::Duel;
use hangman_core::{Action, Game, Reply, Rules};
use leptos::prelude::*;

use super::projector::Scoreboard;
use super::secret_form::SecretForm;
use crate::browser::{random, shell};
use crate::components::{GameView, Screen, while_some};
use crate::store::DUEL;
use crate::text;
use crate::text::lists::player;

const TITLE: &str = "Two players";

#[component]
pub fn TwoPlayers() -> impl IntoView {
    let duel = DUEL.watch();
    while_some(
        Memo::new(move |_| duel.read().game().cloned()),
        move |game| view! { <Guessing duel game /> }.into_any(),
        move || view! { <Hiding duel /> }.into_any(),
    )
}

#[component]
fn Hiding(duel: Memo<Duel>) -> impl IntoView {
    let scores = Signal::derive(move || duel.read().scores().to_vec());

    let hide = |(entry, language)| {
        if let Ok(game) = Game::new(entry, language, Rules::default(), &mut random::generator()) {
            DUEL.update(|duel| duel.hide(game));
        }
    };
    let reset = |_| {
        DUEL.update(|duel| *duel = Duel::default());
        shell::focus("#secret");
    };
    let instruction = move || {
        let duel = duel.read();
        format!(
            "{}, type a word. {}, look away!",
            player(duel.hider()),
            player(duel.guesser())
        )
    };

    view! {
        <Screen title=TITLE class="duel">
            <Scoreboard scores name=player />
            <p class="lead" role="status">{instruction}</p>
            <SecretForm button="Hide it and play" is_watched=true on_word=hide />
            <p class="soft">"A guessed word is a point for the guesser. Any other is a point for whoever hid it."</p>
            <Show when=move || duel.read().scores() != [0, 0]>
                <button class="button" on:click=reset>"Reset the score"</button>
            </Show>
        </Screen>
    }
}

#[component]
fn Guessing(duel: Memo<Duel>, game: Memo<Game>) -> impl IntoView {
    let act = |action: Action| {
        DUEL.update(|duel| duel.play(|game| game.act(&action)))
            .unwrap_or(Reply::Over)
    };
    let standing = move || {
        let [first, second] = duel.read().scores();
        format!("{first} : {second}")
    };
    let guesser = move || player(duel.read().guesser());

    view! {
        <GameView
            game
            on_action=act
            title=Signal::derive(move || format!("{} guesses", guesser()))
            standing=Signal::derive(standing)
            opening=Signal::derive(move || Some(format!("{}, pick a letter.", guesser())))
            missing_clue=|| text::game::CLUE_GONE
        >
            <button class="button primary" on:click=|_| DUEL.update(Duel::swap)>"Next word"</button>
        </GameView>
    }
}
