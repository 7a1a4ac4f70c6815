//! A long list of rows that shows its first ones at once, and adds the rest between frames.

use std::time::Duration;

use hangman_core::lists::List;
use leptos::prelude::*;

use crate::dynamic::{When, dynamic};
use crate::effect::effect;
use crate::text::t;

/// More than a screenful, and few enough to build well within a frame or two.
const BLOCK: usize = 100;
/// Every entry of the longest list arrives unasked. A file of junk may have far more bad rows.
const UNASKED: usize = List::MAX_ENTRIES;

#[component]
pub fn Streamed(
    heading: String,
    class: &'static str,
    count: usize,
    row: Callback<usize, AnyView>,
) -> impl IntoView {
    let wanted = RwSignal::new(count.min(UNASKED));
    let blocks = RwSignal::new(1);

    let block = move |block: usize| {
        let rows = (block * BLOCK..count.min((block + 1) * BLOCK)).filter_map(|at| row.try_run(at));
        view! { <ul>{rows.collect_view()}</ul> }
    };

    effect(move || {
        if blocks.get() * BLOCK < wanted.get() {
            let add_block = move || {
                blocks.try_update(|blocks| *blocks += 1);
            };
            if let Ok(timer) = set_timeout_with_handle(add_block, Duration::ZERO) {
                on_cleanup(move || timer.clear());
            }
        }
    });

    view! {
        <h3 id=class>{heading}</h3>
        <div class=format!("preview-rows {class}") role="group" aria-labelledby=class tabindex="0">
            <For each=move || 0..blocks.get() key=|&block| block children=block />
        </div>
        <When is=move || { wanted.get() < count }>
            <button class="button small" type="button" on:click=move |_| wanted.set(count.min(wanted.get() + UNASKED))>
                {dynamic(move || t!(editor_show_more, count = count - wanted.get()))}
            </button>
        </When>
    }
}
