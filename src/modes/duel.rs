//! Two players on one device: one hides a word, the other guesses, then they swap.

use hangman_core::lists::Duel;
use hangman_core::{Game, Outcome, Rules};
use leptos::prelude::*;

use crate::browser::focus::Focus;
use crate::browser::random;
use crate::components::{Consent, Question, Screen, SecretForm, Side, Status, scoreboard};
use crate::dynamic::{When, dynamic};
use crate::game::{self, Credit, Heading, Mode};
use crate::state::DUEL;
use crate::text::t;

pub fn screen() -> AnyView {
    // Laid out as a list is, since a friend's clue may be as long.
    view! { <div class="run without-tools">{game::screen(TwoPlayers)}</div> }.into_any()
}

struct TwoPlayers;

impl Mode for TwoPlayers {
    fn game(&self) -> Option<Game> {
        DUEL.read().game().cloned()
    }

    fn change(&self, change: &mut dyn FnMut(&mut Game)) {
        DUEL.update(|duel| duel.play(change));
    }

    fn credit(&self) -> Credit {
        Credit::Nobody
    }

    fn heading(&self, _: &Game) -> Heading {
        let duel = DUEL.read();
        let [first, second] = duel.scores();
        Heading {
            title: t!(duel_guesses, guesser = duel.guesser() + 1),
            standing: t!(duel_standing, first, second),
        }
    }

    fn next(&self, _: Status) -> AnyView {
        let swap = |_| DUEL.update(Duel::swap);
        view! { <button class="button primary" on:click=swap>{t!(next_word)}</button> }.into_any()
    }

    fn without_game(&self) -> AnyView {
        Hiding().into_any()
    }

    fn opening(&self, _: &Game) -> Option<String> {
        Some(t!(duel_opening, guesser = DUEL.latest().guesser() + 1))
    }

    fn ending_note(&self, game: &Game) -> Option<String> {
        let duel = DUEL.latest();
        let scorer = match game.outcome() {
            Outcome::Won => duel.guesser(),
            _ => duel.hider(),
        };
        Some(t!(duel_point, number = scorer + 1))
    }
}

#[component]
fn Hiding() -> impl IntoView {
    let secret = Focus::default();
    let consent = Consent::default();

    let hide = |(entry, alphabet)| {
        if let Ok(game) =
            Game::in_alphabet(entry, &alphabet, Rules::default(), &mut random::generator())
        {
            DUEL.update(|duel| duel.hide(game));
        }
    };
    let reset = move || {
        DUEL.update(|duel| *duel = Duel::default());
        secret.take();
    };
    let ask_to_reset = move |_| {
        let question = Question {
            question: t!(duel_reset_question),
            detail: t!(duel_reset_detail),
            yes: t!(duel_reset_yes),
        };
        consent.before(Some(question), reset);
    };
    let instruction = || {
        let duel = DUEL.read();
        t!(
            duel_instruction,
            hider = duel.hider() + 1,
            guesser = duel.guesser() + 1
        )
    };

    view! {
        <Screen title=t!(duel_title) class="duel">
            {dynamic(|| scoreboard(sides(), None))}
            <p class="lead" role="status">{dynamic(instruction)}</p>
            <SecretForm place="duel" button=t!(duel_hide) secret is_watched=true on_word=hide />
            <p class="soft">{t!(duel_scoring)}</p>
            <When is=|| DUEL.read().scores() != [0, 0]>
                <button class="button" on:click=ask_to_reset>{t!(duel_reset)}</button>
            </When>
            {consent.dialog()}
        </Screen>
    }
}

fn sides() -> Vec<Side> {
    let side = |(index, points): (usize, u32)| Side {
        name: t!(duel_player, number = index + 1),
        colour: None,
        points,
    };
    DUEL.read()
        .scores()
        .into_iter()
        .enumerate()
        .map(side)
        .collect()
}
