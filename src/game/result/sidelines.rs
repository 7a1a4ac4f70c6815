//! What else can be done with a finished game.

use hangman_core::solver::can_review;
use leptos::prelude::*;

use crate::dynamic::when;
use crate::game::session::Session;
use crate::route::Route;
use crate::text::t;

pub fn buttons(session: Session) -> AnyView {
    let link = move |route: Route, name: String| {
        view! { <a class="button quiet" href=route on:click=move |_| session.hand_over()>{name}</a> }
    };
    let has_review = Memo::new(move |_| can_review(&session.game.read()));

    view! {
        {when(move || has_review.get(), move || link(Route::Review, t!(review)))}
        {link(Route::ChallengeLast, t!(challenge))}
    }
    .into_any()
}
