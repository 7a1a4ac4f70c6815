//! The player's collections and badges, and what those screens share.

pub mod badges;
pub mod collection;
pub mod collections;
mod emblem;

use hangman_core::{Language, Outcome, Scene};
use leptos::prelude::*;

use crate::effect::effect;
use crate::progress;
use crate::route::Route;
use crate::scene::{Frame, SceneView};
use crate::state::{JOURNEY, PROGRESS, RECORD, SETTINGS};
use crate::text::{self, t};

/// Leads from one screen of a player's results to the others.
pub fn tabs(current: &Route) -> AnyView {
    let tabs = vec![
        (Route::Collections, t!(collections_title)),
        (Route::Badges, t!(badges_title)),
        (Route::Stats, t!(statistics)),
    ];
    links("tabs", t!(progress_tabs), tabs, current)
}

fn links(
    class: &'static str,
    label: String,
    all: Vec<(Route, String)>,
    current: &Route,
) -> AnyView {
    let link = |(route, name): (Route, String)| {
        let marked = (route == *current).then_some("page");
        view! { <a href=route aria-current=marked>{name}</a> }.into_any()
    };
    let links: Vec<_> = all.into_iter().map(link).collect();
    view! { <nav class=class aria-label=label>{links}</nav> }.into_any()
}

/// Catches up now, and again after another tab's game or a change in what `follow` reads.
fn keep_up(follow: impl Fn() + 'static) {
    effect(move || {
        follow();
        RECORD.read();
        JOURNEY.read();
        progress::catch_up_fully();
    });
}

/// The language chosen under New game.
fn chosen_language() -> Language {
    SETTINGS.latest().choices.language
}

/// `shown`, and every language that the player has words in. Reactive.
fn languages_with(shown: Language) -> Vec<Language> {
    let progress = PROGRESS.read();
    let mut languages = Language::ALL.to_vec();
    languages.retain(|&language| language == shown || progress.has_language(language));
    languages
}

/// A bar, with its figures beside it.
fn meter(done: usize, goal: usize) -> AnyView {
    let share = format!("{}%", hundredths(done, goal));
    view! {
        <p class="meter">
            <span class="bar" style:--share=share></span>
            <span>{text::progress::count(done, goal)}</span>
        </p>
    }
    .into_any()
}

/// Rounded down, so that only the whole looks whole, but never to nothing.
fn hundredths(part: usize, whole: usize) -> usize {
    (part * 100 / whole.max(1)).max(part.min(1))
}

/// Stands in for what the player has yet to win.
fn invitation(scene: Scene, text: String, action: AnyView) -> AnyView {
    view! {
        <div class="card invitation">
            <div class="picture"><SceneView frame=Frame::new(scene, 0, 5, Outcome::Playing) /></div>
            <p>{text}</p>
            {action}
        </div>
    }
    .into_any()
}

fn play_button(address: String, label: String) -> AnyView {
    view! { <a class="button primary" href=address>{label}</a> }.into_any()
}
