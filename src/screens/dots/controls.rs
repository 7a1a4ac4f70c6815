//! The controls under the board, and the cards that put it in words.

use hangman_core::dots::Challenge;
use leptos::prelude::*;

use super::drawing::Size;
use super::pace::Pace;
use super::table::Table;
use crate::components::Switch;
use crate::text::dots as text;

#[component]
pub fn Controls(table: Table) -> impl IntoView {
    let speed = Memo::new(move |_| table.pace.get().speed());
    let is_over = move || {
        table
            .play
            .read()
            .challenge()
            .is_some_and(Challenge::is_over)
    };
    let needs_zoom = move || Size::of(&table.settled.read()).needs_zoom();

    let toggle_filling = move |_| {
        if table.is_filling.get() {
            table.stop_filling()
        } else {
            table.start_filling()
        }
    };
    let set_speed = move |event| {
        if let Ok(speed) = event_target_value(&event).parse() {
            table.pace.write().set_speed(speed);
        }
    };

    view! {
        <div class="dots-buttons">
            <button class="button" class:primary=move || table.is_stepwise.get() && !is_over() on:click=move |_| table.step()>
                "Step"
            </button>
            <Show when=move || !table.is_challenge() fallback=move || view! { <Tally table /> }>
                <button class="button" on:click=toggle_filling>
                    {move || if table.is_filling.get() { "Stop filling" } else { "Fill the board" }}
                </button>
            </Show>
            <button class="button" class:primary=is_over on:click=move |_| table.clear()>
                {move || if table.is_challenge() { "Start again" } else { "Clear the dots" }}
            </button>
        </div>
        <div class="dots-options">
            <Switch label="Step by step" value=table.is_stepwise on_change=move |is_on| table.is_stepwise.set(is_on) />
            <label class="dots-speed">
                "Speed"
                <input
                    type="range"
                    min="0"
                    max=Pace::FASTEST
                    aria-valuetext=move || text::SPEEDS[speed.get()]
                    prop:value=move || speed.get().to_string()
                    on:input=set_speed
                />
            </label>
            <Show when=needs_zoom>
                <Switch label="Zoom in" value=table.is_zoomed on_change=move |is_on| table.is_zoomed.set(is_on) />
            </Show>
        </div>
    }
}

/// The targets hit and the dots left, as two rows of marks.
#[component]
fn Tally(table: Table) -> impl IntoView {
    let challenge = Memo::new(move |_| {
        let play = table.play.read();
        play.challenge()
            .map(|challenge| (challenge.score(), text::standing(challenge)))
    });
    let marks = |lit: usize, all: usize| {
        (0..all)
            .map(|index| view! { <i class:lit={index < lit}></i> })
            .collect_view()
    };
    move || {
        let (score, label) = challenge.get()?;
        let example = score.example();
        Some(view! {
            <div class="dots-tally" role="img" aria-label=label>
                <span class="stars">{marks(score.hits(), example.targets().len())}</span>
                <span>{marks(example.dots() - score.dots(), example.dots())}</span>
            </div>
        })
    }
}

/// The challenge of the example board on the table, and the best result so far.
#[component]
pub fn Goal(table: Table) -> impl IntoView {
    move || {
        let example = table.source.read().example()?;
        let places = table.is_challenge().then(|| text::target_places(example));
        Some(view! {
            <section class="card">
                <h2>"Challenge"</h2>
                <p>{text::goal(example)} " " {places}</p>
                <p class="dots-best">{text::best(table.shelf.read().best(example))}</p>
            </section>
        })
    }
}

#[component]
pub fn TextView(table: Table) -> impl IntoView {
    let is_shown = RwSignal::new(false);
    view! {
        <section class="card">
            <Switch label="Show as text" note="O is a dot and ^ is a pin." value=is_shown on_change=move |is_on| is_shown.set(is_on) />
            <Show when=move || is_shown.get()>
                <pre class="dots-text" role="group" aria-label="The board as text" tabindex="0" translate="no">
                    {move || table.play.read().game().board().to_string()}
                </pre>
            </Show>
        </section>
    }
}
