//! How the page looks and listens.

use hangman_core::{Layout, Look};
use leptos::prelude::*;

use crate::browser::interface;
use crate::components::{Chips, Screen, Switch};
use crate::route::Route;
use crate::state::{SETTINGS, trouble};
use crate::text::{names, t, t_view};

#[component]
pub fn Settings() -> impl IntoView {
    let link = |href: String, name: String| view! { <a href=href>{name}</a> }.into_any();
    let privacy = t_view!(
        settings_privacy,
        link = link(Route::Backup.to_string(), t!(settings_backup_link))
    );
    let credits = t_view!(
        settings_credits,
        scowl = link("notices/scowl.txt".into(), t!(settings_scowl)),
        cldr = link("notices/unicode.txt".into(), t!(settings_cldr))
    );

    view! {
        <Screen title=t!(settings_title)>
            <div class="card">
                <a class="button" href=Route::Language>{t!(language_current, language = interface::own_name(&interface::tag()))}</a>
                <Chips
                    legend=t!(settings_look)
                    options=Look::ALL.iter().map(|&look| (look, names::look(look))).collect()
                    value=Signal::derive(|| SETTINGS.read().look)
                    on_change=|look| SETTINGS.update(|settings| settings.look = look)
                />
                <Chips
                    legend=t!(settings_layout)
                    options=Layout::ALL.iter().map(|&layout| (layout, names::layout(layout))).collect()
                    value=Signal::derive(|| SETTINGS.read().layout)
                    on_change=|layout| SETTINGS.update(|settings| settings.layout = layout)
                />
            </div>
            <div class="card">
                <Switch
                    label=t!(sound)
                    note=t!(settings_sound_note)
                    value=Signal::derive(|| !SETTINGS.read().muted)
                    on_change=|is_on: bool| SETTINGS.update(|settings| settings.muted = !is_on)
                />
                <Switch
                    label=t!(settings_page_keys)
                    note=t!(settings_page_keys_note)
                    value=Signal::derive(|| SETTINGS.read().page_keys)
                    on_change=|is_on| SETTINGS.update(|settings| settings.page_keys = is_on)
                />
                <Switch
                    label=t!(settings_own_words)
                    note=t!(settings_own_words_note)
                    value=Signal::derive(|| SETTINGS.read().mix_own_words)
                    on_change=|is_on| SETTINGS.update(|settings| settings.mix_own_words = is_on)
                />
            </div>
            <div class="card">
                <h2>{t!(settings_about)}</h2>
                <p>{privacy}</p>
                // The page marks itself once its files are stored, and CSS shows the true one.
                <p class="if-offline-ready">{t!(settings_offline_ready)}</p>
                <p class="unless-offline-ready">{t!(settings_offline_not_ready)}</p>
                {trouble::has_damaged_data().then(|| view! {
                    <button class="button" on:click=|_| trouble::download_damaged_data()>{t!(backup_download_damaged)}</button>
                })}
                <p class="soft">{credits}</p>
            </div>
        </Screen>
    }
}
