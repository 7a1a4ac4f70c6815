//! The controls under the board.

use hangman_core::dots::Challenge;
use leptos::prelude::*;

use super::challenge::ChallengeMarks;
use super::drawing::Size;
use super::pace::Pace;
use super::table::Table;
use crate::browser::focus::Focus;
use crate::components::{StatusLine, Switch};
use crate::dynamic::When;
use crate::text::t;

/// What has just happened, and the way back if it took dots off the table.
#[component]
pub fn News(
    table: Table,
    /// Takes the focus from Undo, which goes once it is pressed.
    picker: Focus,
) -> impl IntoView {
    let undo = move |_| {
        table.undo();
        picker.take();
    };
    view! {
        <div class="dots-news">
            <StatusLine status=table.status />
            <When is=move || table.put_aside.read().is_some()>
                <button class="button" on:click=undo>{t!(dots_undo)}</button>
            </When>
        </div>
    }
}

#[component]
pub fn TableControls(table: Table) -> impl IntoView {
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
            <button class="button" data-repeats class:primary=move || table.is_stepwise.get() && !is_over() on:click=move |_| table.step()>
                {t!(dots_step)}
            </button>
            <When is=move || !table.is_challenge() fallback=move || view! { <ChallengeMarks table /> }>
                <button class="button" on:click=toggle_filling>
                    {move || if table.is_filling.get() { t!(dots_stop_filling) } else { t!(dots_fill) }}
                </button>
            </When>
            <button class="button" class:primary=is_over on:click=move |_| table.clear()>
                {move || if table.is_challenge() { t!(dots_start_again) } else { t!(dots_clear) }}
            </button>
        </div>
        <div class="dots-options">
            <Switch label=t!(dots_stepwise) value=table.is_stepwise on_change=move |is_on| table.is_stepwise.set(is_on) />
            <label class="dots-speed">
                {t!(dots_speed)}
                <input
                    type="range"
                    min="0"
                    max=Pace::FASTEST
                    aria-valuetext=move || t!(dots_speed_name, speed = speed.get())
                    prop:value=move || speed.get().to_string()
                    on:input=set_speed
                />
            </label>
            <When is=needs_zoom>
                <Switch label=t!(dots_zoom) value=table.is_zoomed on_change=move |is_on| table.is_zoomed.set(is_on) />
            </When>
        </div>
    }
}
