//! The one game screen, whether the word came from a pack, the calendar, a link or a friend.

mod announce;
mod clue;
mod controls;
mod give_up;
mod guess_box;
mod hint;
mod keyboard;
mod keys;
mod labels;
mod misses;
mod mode;
mod page_keys;
mod prompt;
mod result;
mod session;
mod sound;
mod word;

use std::sync::Arc;

use leptos::prelude::*;

use crate::browser::{fetch, shell};
use crate::components::{StatusLine, TopBar, while_some};
use crate::dynamic::{dynamic, when};
use crate::effect::{effect, on_change};
use crate::part;
use crate::scene::{self, Frame, SceneView};
use crate::state::last_mode;
use crate::text::t;
use clue::Clue;
use give_up::GiveUpQuestion;
use guess_box::GuessBox;
use keys::Keys;
use labels::Labels;
use misses::Misses;
pub use mode::{Credit, Heading, Mode};
use session::Session;
use sound::SoundSwitch;
use word::Word;

/// Plays the games of `mode`.
pub fn screen(mode: impl Mode) -> AnyView {
    show(Arc::new(mode))
}

fn show(mode: Arc<dyn Mode>) -> AnyView {
    last_mode::remember();
    let mode = StoredValue::new(mode);
    while_some(
        Memo::new(move |_| mode.get_value().game().map(Arc::new)),
        move |game| view! { <GameScreen session=Session::new(mode, game) /> }.into_any(),
        move || mode.get_value().without_game(),
    )
}

#[component]
fn GameScreen(session: Session) -> impl IntoView {
    let Session { game, status, .. } = session;
    let heading = Memo::new(move |_| session.mode().heading(&game.read()));
    let frame = Signal::derive(move || {
        let game = game.read();
        let scene = session.mode().scene().unwrap_or(scene::chosen_for(&game));
        let allowed = game.rules().misses();
        Frame::new(scene, allowed - game.misses_left(), allowed, game.outcome())
            .hurried(session.is_hurried.get())
    });
    let player = Memo::new(move |_| session.player().unwrap_or_default());
    let streak = Memo::new(move |_| session.streak());
    let has_moves = Memo::new(move |_| !game.read().turns().is_empty());
    let is_spelling = Memo::new(move |_| game.read().rules().in_order());

    page_keys::listen(session);
    effect(move || {
        if has_moves.get() {
            fetch::part_ahead(part::LATER);
        }
    });
    effect(move || shell::mark_playing(!session.is_over.get()));
    on_cleanup(|| shell::mark_playing(false));
    on_change(
        move || _ = (session.id.get(), session.is_over.get()),
        move || session.forget_requests(),
    );
    effect(move || {
        session.id.get();
        untrack(|| session.greet());
    });
    effect(move || {
        if let Some(action) = session.mode().take_action() {
            untrack(|| session.act_in_silence(&action));
        }
    });

    view! {
        <GiveUpQuestion session />
        <section
            class=move || if session.is_hurried.get() { "game hurried" } else { "game" }
            data-pattern=move || game.read().pattern()
            data-misses-left=move || game.read().misses_left().to_string()
            data-wrong=move || game.read().wrong_letters()
            data-outcome=move || game.read().outcome().slug()
        >
            <TopBar title=Signal::derive(move || heading.read().title.clone())>
                <p>
                    <b class="player" dir="auto">{dynamic(move || player.get())}</b>
                    {dynamic(move || heading.read().standing.clone())}
                    <b class="streak-so-far">{dynamic(move || streak.get())}</b>
                </p>
                <SoundSwitch />
            </TopBar>
            <div class="game-extra">{session.mode().tools(status)}</div>
            <div class="stage">
                <SceneView frame />
                {when(move || !session.is_over.get(), move || over_the_scene(session))}
                <GuessBox session />
            </div>
            <Misses session />
            <Word game />
            {when(move || is_spelling.get(), move || prompt::show(session))}
            <StatusLine status />
            <button class="button small read-out" on:click=move |_| session.read_out()>{t!(read_aloud)}</button>
            <Keys session />
        </section>
    }
}

/// These make way for the ending.
fn over_the_scene(session: Session) -> impl IntoView {
    view! {
        <Labels session />
        <Clue session />
    }
}
