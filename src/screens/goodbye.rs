//! Where Quit leads.

use hangman_core::{Outcome, Scene};
use leptos::prelude::*;

use crate::components::{SceneView, Screen, Typed};
use crate::{store, text};

#[component]
pub fn Goodbye() -> impl IntoView {
    let title = match store::PLAYERS.read().current().name() {
        Some(name) => format!("Goodbye, {name}!"),
        None => "Goodbye!".into(),
    };
    let record = store::RECORD.read();
    let standing = (record.games() > 0).then(|| {
        let games = text::count(record.games() as usize, "game", "games");
        format!(
            "You have won {} of {games}, and your score is {}.",
            record.wins(),
            record.score()
        )
    });

    view! {
        <Screen title class="centred">
            <div class="picture">
                <SceneView scene=Scene::Balloons misses=0 allowed=5 outcome=Outcome::Won />
            </div>
            <p class="lead"><Typed text="Thanks for playing. An unfinished game will wait for you." /></p>
            <p class="soft">{standing}</p>
            <div class="row">
                <a class="button primary" href="#/play">"Play again"</a>
                <a class="button" href="#/stats">"Statistics"</a>
            </div>
        </Screen>
    }
}
