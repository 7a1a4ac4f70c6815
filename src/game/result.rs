//! The panel that takes the letters' place once a game is over. No first guess needs it, so it loads after one.

mod figures;
mod meaning;
mod news;
mod sidelines;
mod slips;

use leptos::prelude::*;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::session::Session;
use crate::components::learn_button;
use crate::dynamic::{dynamic, when};
use crate::part::{self, Meanwhile};

type Draw = fn(Session) -> AnyView;

#[component]
pub fn ResultPanel(session: Session) -> impl IntoView {
    let panel = move || {
        // Another tab may put one finished game in the place of another.
        session.id.get();
        view! { <div class="result">{untrack(|| from_later(Meanwhile::Line, session, |views| views[0]))}</div> }
    };
    when(move || session.is_over.get(), panel)
}

/// The lesser buttons after a game, such as Review.
pub fn sidelines(session: Session) -> AnyView {
    from_later(Meanwhile::Nothing, session, |views| views[1])
}

fn from_later(meanwhile: Meanwhile, session: Session, pick: fn([Draw; 2]) -> Draw) -> AnyView {
    #[wasm_split(later, fallible)]
    fn result_views() -> Result<[Draw; 2], SplitLoaderError> {
        Ok([details, sidelines::buttons])
    }
    let draw = move |views| pick(views)(session);
    part::show_or(meanwhile, part::LATER, || Box::pin(result_views()), draw)
}

fn details(session: Session) -> AnyView {
    let game = session.game.get_untracked();
    let word = move || {
        let game = session.game.read();
        vec![(game.alphabet().clone(), game.entry().clone())]
    };
    let is_lesson = session.mode().is_lesson();
    // A lesson has the word and its meaning in view already, so it is repeated only to mark slips.
    let shows_word = !is_lesson || game.slips().iter().any(|slip| slip.place().is_some());
    let learn = match game.is_right() || is_lesson {
        true => ().into_any(),
        false => learn_button(session.status, word),
    };

    view! {
        {if shows_word { meaning::of(session) } else { ().into_any() }}
        <div class="result-row">
            {dynamic(move || figures::row(&game, session.mode().credit().of(&game)))}
            {learn}
        </div>
        {news::line(session)}
    }
    .into_any()
}
