//! The board in plain characters.

use leptos::prelude::*;

use super::table::Table;
use crate::components::Switch;
use crate::dynamic::When;
use crate::text::t;

#[component]
pub fn TextView(table: Table) -> impl IntoView {
    let is_shown = RwSignal::new(false);
    view! {
        <section class="card">
            <Switch label=t!(dots_show_text) note=t!(dots_text_legend) value=is_shown on_change=move |is_on| is_shown.set(is_on) />
            <When is=move || is_shown.get()>
                <pre class="dots-text" role="group" aria-label=t!(dots_text_label) tabindex="0" translate="no">
                    {move || table.play.read().game().board().to_string()}
                </pre>
            </When>
        </section>
    }
}
