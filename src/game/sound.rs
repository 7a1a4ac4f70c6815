//! Sound and vibration, and the one switch for both.

use hangman_core::{Cue, Game};
use leptos::prelude::*;

use crate::browser::shell;
use crate::state::SETTINGS;
use crate::text::t;

/// The style sheet shows the waves or the cross.
const SPEAKER: &str = r#"<svg class="icon" aria-hidden="true" viewBox="0 0 24 24"><path d="M3 10v4h3l5 4V6l-5 4z"/><path d="M15 9q2 3 0 6m3-9q5 6 0 12"/><path d="m15 9 6 6m0-6-6 6"/></svg>"#;

/// Call it only in answer to a tap or a key.
pub fn play(cue: Cue, game: &Game) {
    if !SETTINGS.latest().muted {
        let hits = game.turns().len() - usize::from(game.misses());
        let _ = shell::play_cue(cue.slug(), hits.saturating_sub(1));
    }
}

#[component]
pub fn SoundSwitch() -> impl IntoView {
    let flip = |_| SETTINGS.update(|settings| settings.muted ^= true);
    view! {
        <button
            class="button quiet sound"
            role="switch"
            aria-checked=|| (!SETTINGS.read().muted).to_string()
            aria-label=t!(sound)
            inner_html=SPEAKER.to_owned()
            on:click=flip
        ></button>
    }
}
