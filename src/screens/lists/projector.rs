//! Playing in front of a room: the full-screen view, the teams and their scores.

use hangman_core::lists::Teams;
use leptos::ev;
use leptos::prelude::*;

use crate::browser::{full_screen, listen};
use crate::components::Confirm;

/// Whether the projector view is on. It is full screen where the browser allows that.
#[derive(Clone, Copy)]
pub struct Projector(RwSignal<bool>);

impl Projector {
    /// A view that is off, and that ends with full screen or with the calling component.
    pub fn new() -> Self {
        let is_on = RwSignal::new(false);
        listen(
            ev::Custom::<ev::Event>::new("fullscreenchange"),
            move |_| {
                if !full_screen::is_on() {
                    is_on.set(false);
                }
            },
        );
        on_cleanup(|| full_screen::set(false));
        Self(is_on)
    }

    pub fn is_on(self) -> bool {
        self.0.get()
    }

    pub fn toggle(self) {
        self.0.update(|is_on| *is_on = !*is_on);
        full_screen::set(self.is_on());
    }
}

/// Buttons rather than a picker, which would keep the focus and swallow the letters typed next.
#[component]
pub fn TeamChoice(teams: Memo<Option<Teams>>, on_change: Callback<usize>) -> impl IntoView {
    let current = Memo::new(move |_| {
        teams
            .read()
            .as_ref()
            .map_or(0, |teams| teams.scores().len())
    });
    let asked = RwSignal::new(None);

    let choose = move |count: usize| {
        let has_points = teams
            .read()
            .iter()
            .flat_map(Teams::scores)
            .any(|&points| points > 0);
        if has_points {
            asked.set(Some(count))
        } else {
            on_change.run(count)
        }
    };
    let answer = move |is_yes: bool| {
        if let Some(count) = asked.get().filter(|_| is_yes) {
            on_change.run(count);
        }
        asked.set(None);
    };
    let choice = move |count: usize| {
        let is_chosen = move || current.get() == count;
        view! {
            <button
                class="button small"
                aria-pressed=move || is_chosen().to_string()
                on:click=move |_| choose(if is_chosen() { 0 } else { count })
            >
                {format!("{count} teams")}
            </button>
        }
    };
    view! {
        {Teams::COUNTS.map(choice).collect_view()}
        <Show when=move || asked.read().is_some()>
            <Confirm question="Change the teams?" detail="The points so far will be lost." yes="Yes, change them" on_answer=answer />
        </Show>
    }
}

/// The points of each team or player, and whose turn it is.
#[component]
pub fn Scoreboard(
    #[prop(into)] scores: Signal<Vec<u32>>,
    #[prop(optional, into)] turn: Signal<Option<usize>>,
    name: fn(usize) -> String,
) -> impl IntoView {
    let side = move |(index, points): (usize, u32)| {
        let has_turn = turn.get() == Some(index);
        view! {
            <li aria-current=has_turn.then_some("true")>
                {name(index)} " " <strong>{points}</strong>
            </li>
        }
    };
    view! {
        <ul class="scoreboard" aria-label="Scores">{move || scores.get().into_iter().enumerate().map(side).collect_view()}</ul>
        <p class="spoken" aria-live="polite">{move || turn.get().map(|turn| format!("{} to guess.", name(turn)))}</p>
    }
}
