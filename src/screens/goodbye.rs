//! Where Quit leads.

use hangman_core::{Outcome, Scene};
use leptos::prelude::*;

use crate::components::{Screen, Typed};
use crate::modes::free;
use crate::route::Route;
use crate::scene::{Frame, SceneView};
use crate::state::{PLAYERS, RECORD, last_mode};
use crate::text::t;

#[component]
pub fn Goodbye() -> impl IntoView {
    let title = match PLAYERS.latest().current().name() {
        Some(name) => t!(goodbye_to, name),
        None => t!(goodbye),
    };
    let record = RECORD.latest();
    let standing = match record.games() {
        0 => String::new(),
        games => t!(
            goodbye_standing,
            wins = record.wins(),
            games,
            score = record.score()
        ),
    };

    let mode = last_mode::route();
    let is_free = mode == Route::Play;
    let move_on = move |_| {
        if is_free {
            free::order_next_if_over();
        }
    };

    view! {
        <Screen title class="centred">
            <div class="picture"><SceneView frame=Frame::new(Scene::Balloons, 0, 5, Outcome::Won) /></div>
            <p class="lead"><Typed text=t!(goodbye_thanks) /></p>
            <p class="soft">{standing}</p>
            <div class="row">
                <a class="button primary" href=mode on:click=move_on>{t!(play_again)}</a>
                <a class="button" href=Route::Stats>{t!(statistics)}</a>
            </div>
        </Screen>
    }
}
