//! How the page looks and listens.

use hangman_core::{Layout, Look};
use leptos::prelude::*;

use crate::components::{Chips, Screen, Switch};
use crate::store::{SETTINGS, trouble};
use crate::text::names;

#[component]
pub fn Settings() -> impl IntoView {
    let settings = SETTINGS.watch();

    view! {
        <Screen title="Settings">
            <div class="card">
                <Chips
                    legend="Look"
                    options=Look::ALL.iter().map(|&look| (look, names::look(look))).collect()
                    value=Signal::derive(move || settings.read().look)
                    on_change=|look| SETTINGS.update(|settings| settings.look = look)
                />
                <Chips
                    legend="Letters on screen"
                    options=Layout::ALL.iter().map(|&layout| (layout, names::layout(layout).into())).collect()
                    value=Signal::derive(move || settings.read().layout)
                    on_change=|layout| SETTINGS.update(|settings| settings.layout = layout)
                />
            </div>
            <div class="card">
                <Switch
                    label="Letter keys guess anywhere on the page"
                    note="Turn this off if a screen reader or speech input guesses by accident. Guess the word takes single letters too."
                    value=Signal::derive(move || settings.read().page_keys)
                    on_change=|is_on| SETTINGS.update(|settings| settings.page_keys = is_on)
                />
                <Switch
                    label="Mix in my own words"
                    note="About one English game in five takes a word that you submitted and have not played."
                    value=Signal::derive(move || settings.read().mix_own_words)
                    on_change=|is_on| SETTINGS.update(|settings| settings.mix_own_words = is_on)
                />
            </div>
            <div class="card">
                <h2>"About"</h2>
                <p>
                    "Everything stays on this device: there is no account, advert or tracker. "
                    <a href="#/backup">"Back up or erase your data"</a> "."
                </p>
                {trouble::has_damaged_data().then(|| view! {
                    <button class="button" on:click=|_| trouble::download_damaged_data()>"Download damaged data"</button>
                })}
                <p class="soft">
                    "The clues and the review of the words are model-written. Word data comes in part from "
                    <a href="notices/scowl.txt">"SCOWL"</a> " and "
                    <a href="notices/unicode.txt">"Unicode CLDR"</a> "."
                </p>
            </div>
        </Screen>
    }
}
