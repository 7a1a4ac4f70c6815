//! What else can be done with a finished game.

use hangman_core::solver::can_review;
use leptos::prelude::*;

use crate::components::Tone;
use crate::dynamic::when;
use crate::game::Credit;
use crate::game::session::Session;
use crate::route::Route;
use crate::state::SETTINGS;
use crate::text::t;

pub fn buttons(session: Session) -> AnyView {
    let link = move |route: Route, name: String| {
        view! { <a class="button quiet" href=route on:click=move |_| session.hand_over()>{name}</a> }
    };
    let has_review = Memo::new(move |_| can_review(&session.game.read()));
    let has_usual_scene = Memo::new(move |_| {
        let choices = &SETTINGS.read().choices;
        let is_free = matches!(session.mode().credit(), Credit::Player);
        is_free && !choices.surprise && session.mode().scene().or(choices.scene).is_none()
    });

    view! {
        {when(move || has_review.get(), move || link(Route::Review, t!(review)))}
        {link(Route::ChallengeLast, t!(challenge))}
        {when(move || has_usual_scene.get(), move || new_scenes(session))}
    }
    .into_any()
}

/// Surprise me, for the many who never open New game.
fn new_scenes(session: Session) -> impl IntoView {
    let choose = move |_| {
        SETTINGS.update(|settings| settings.choices.choose_surprise());
        session.status.say(Tone::Plain, t!(new_scenes_chosen));
        session.next.give_to_first_child();
    };
    view! { <button class="button quiet" on:click=choose>{t!(new_scenes)}</button> }
}
