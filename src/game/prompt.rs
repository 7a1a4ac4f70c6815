//! How a player learns which word to spell: by ear, by its clue, or by a look before it is covered.

use leptos::prelude::*;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::session::Session;
use crate::browser::focus::{self, Focus};
use crate::browser::speech;
use crate::dynamic::{dynamic, when};
use crate::effect::effect;
use crate::part::{self, Meanwhile};
use crate::text::{self, t};

pub fn show(session: Session) -> AnyView {
    #[wasm_split(spelling, fallible)]
    fn spelling_prompt() -> Result<fn(Session) -> AnyView, SplitLoaderError> {
        Ok(each_word)
    }
    let draw = move |prompt: fn(Session) -> AnyView| prompt(session);
    part::show_or(
        Meanwhile::Line,
        part::SPELLING,
        || Box::pin(spelling_prompt()),
        draw,
    )
}

fn each_word(session: Session) -> AnyView {
    let has_voice = speech::has_voice(move || session.game.read_untracked().alphabet().clone());
    dynamic(
        move || match (session.id.get(), session.is_over.get(), has_voice.get()) {
            (_, true, _) => ().into_any(),
            _ => untrack(|| prompt(session)),
        },
    )
}

fn prompt(session: Session) -> AnyView {
    let game = session.game.get();
    let is_spoken = speech::can_say(game.alphabet()) && session.mode().may_speak();
    let is_fresh = Memo::new(move |_| session.game.read().turns().is_empty());
    let wants_look = RwSignal::new(!is_spoken && !game.has_clue());
    let is_looking = Memo::new(move |_| wants_look.get() && is_fresh.get());
    // A list's clue was written to tell its word. A pack's was written to leave some guessing.
    let may_look = !game.has_clue() || game.entry().category().is_some();

    let say = move || {
        let game = session.game.get_untracked();
        speech::say(game.entry().word(), game.alphabet());
    };
    let hear = move || {
        let hear = move |_| {
            say();
            focus::to_game();
        };
        view! { <button class="button small hear" data-repeats="" on:click=hear>{t!(hear_word)}</button> }
    };
    let peek = move || view! { <button class="button small" on:click=move |_| wants_look.set(true)>{t!(spelling_show)}</button> };
    if is_spoken {
        effect(say);
    }

    view! {
        <div class="prompt">
            {when(move || may_look && is_fresh.get() && !is_looking.get(), peek)}
            {when(move || is_spoken && !is_looking.get(), hear)}
        </div>
        {when(move || is_looking.get(), move || look(session, wants_look))}
    }
    .into_any()
}

/// It lies over the blanks. A first letter covers it, as Ready does.
fn look(session: Session, wants_look: RwSignal<bool>) -> impl IntoView {
    let game = session.game.get_untracked();
    let word = game.entry().word();
    let ready = Focus::default();
    let cover = move |_| {
        wants_look.set(false);
        focus::to_game();
    };
    // After the game has taken the focus for its keys.
    effect(move || request_animation_frame(move || ready.take_when_drawn()));

    view! {
        <div class="look">
            <p class="look-word" translate="no" lang=game.alphabet().tag().to_owned() dir=game.alphabet().direction()
                style:--columns=word.chars().count().to_string()>{word.to_owned()}</p>
            <p class="look-help">
                <span>{t!(spelling_look)}</span>
                <button node_ref=ready class="button primary" title=t!(spelling_spelled, word, letters = text::game::spell(word)) on:click=cover>
                    {t!(spelling_ready)}
                </button>
            </p>
        </div>
    }
}
