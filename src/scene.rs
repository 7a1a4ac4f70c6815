//! The picture above the word. Each scene's drawings and styles are fetched when it is first shown.

mod frame;
mod retro;
mod table;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use hangman_core::{Game, Look, Scene};
use leptos::prelude::*;

use crate::browser::fetch::{self, LoadError};
use crate::browser::frames;
use crate::components::Download;
use crate::dynamic::dynamic;
use crate::effect::{effect, on_change};
use crate::state::SETTINGS;
use crate::text::t;
pub use frame::Frame;

pub fn name(scene: Scene) -> String {
    t!(scene_name, scene = scene.slug())
}

/// What a screen reader hears in place of the picture. Each guess announces the misses left.
fn description(frame: Frame) -> String {
    t!(
        scene_picture,
        scene = frame.scene.slug(),
        outcome = frame.outcome.slug()
    )
}

/// The scene that the player's choice gives `game`.
pub fn chosen_for(game: &Game) -> Scene {
    SETTINGS.read().choices.scene_of(game)
}

/// Shows one moment of a scene, and fills its parent.
#[component]
pub fn SceneView(#[prop(into)] frame: Signal<Frame>) -> impl IntoView {
    let shown = RwSignal::new(frame.get_untracked());
    let scene = Memo::new(move |_| shown.get().scene);
    let is_retro = Memo::new(|_| SETTINGS.read().look == Look::Retro);

    // The picture is the slowest part to draw, so it lets the answer to a tap be painted first.
    effect(move || {
        let next = frame.get();
        if next != shown.get_untracked() {
            frames::after_paint(move || _ = shown.try_set(next));
        }
    });

    view! {
        <div
            class="scene"
            role="img"
            aria-label=move || description(shown.get())
            data-scene=move || scene.get().slug()
            data-ending=move || shown.get().outcome.slug()
            data-mood=move || shown.get().mood().slug()
            data-hurried=move || shown.get().is_hurried.to_string()
            style:--step=move || shown.get().step().to_string()
            style:--misses=move || shown.get().misses.to_string()
            style:--allowed=move || shown.get().allowed.to_string()
            style:--sway=move || shown.get().sway().to_string()
        >
            {dynamic(move || drawing(scene.get(), is_retro.get(), shown))}
        </div>
    }
}

/// The game is playable without it, so until it comes the sky is simply empty.
fn drawing(scene: Scene, is_retro: bool, shown: RwSignal<Frame>) -> AnyView {
    let art = Download::new(move || load(scene, is_retro));

    on_change(move || shown.track(), move || art.retry_if_failed());

    dynamic(move || {
        let art = art.get().unwrap_or_default();
        match is_retro {
            true => view! { <pre aria-hidden="true" translate="no">{retro::draw(&art, shown.get())}</pre> }.into_any(),
            false => view! { <div inner_html=String::clone(&art)></div> }.into_any(),
        }
    })
}

async fn load(scene: Scene, is_retro: bool) -> Result<Arc<String>, LoadError> {
    let kind = if is_retro { ".retro" } else { "" };
    let styles = fetch::styles(&format!("scenes/{}.css", scene.slug()));
    let art = fetch::text(&format!("scenes/{}{kind}.txt", scene.slug())).await;
    styles.await?;
    art.map(Arc::new)
}
