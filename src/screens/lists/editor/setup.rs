//! How a list is to be played. These choices travel with its link.

use hangman_core::lists::{Order, Setup};
use hangman_core::{Preset, Rules, Scene};
use leptos::prelude::*;

use crate::components::{Chips, Select, Switch, choices};
use crate::scene;
use crate::text::{self, t};

/// Not Evil: its host needs many words of one length to dodge between.
const PRESETS: [Preset; 3] = [Preset::Standard, Preset::Classic, Preset::Tornado];

#[component]
pub fn SetupChoices(setup: RwSignal<Setup>) -> impl IntoView {
    let rules = Memo::new(move |_| setup.read().rules);
    let set_rules = move |rules| setup.write().rules = rules;

    let choose_preset = move |slug: String| {
        let (preset, old) = (Preset::from_slug(&slug).unwrap_or_default(), rules.get());
        set_rules(
            preset
                .rules()
                .with_hints(old.hints())
                .with_clue_shown(old.clue_shown()),
        );
    };
    let choose_misses = move |misses: String| {
        set_rules(rules.get().with_misses(misses.parse().unwrap_or_default()))
    };

    view! {
        <section class="card list-setup">
            <h2>{t!(editor_setup)}</h2>
            <Chips
                legend=t!(editor_order)
                options=Order::ALL.iter().map(|&order| (order, text::lists::order(order))).collect()
                value=Signal::derive(move || setup.read().order)
                on_change=move |order| setup.write().order = order
            />
            <Chips
                legend=t!(choice_scene)
                options=Scene::ALL.iter().map(|&scene| (scene, scene::name(scene))).collect()
                value=Signal::derive(move || setup.read().scene)
                on_change=move |scene| setup.write().scene = scene
            />
            <div class="pair">
                <Select
                    label=t!(choice_rules)
                    options=choices(&PRESETS, Preset::slug, text::names::preset)
                    value=Signal::derive(move || rules.get().preset().slug().to_owned())
                    on_change=choose_preset
                />
                <Select
                    label=t!(choice_misses)
                    options={Rules::MISSES.map(|misses| (misses.to_string(), text::number(misses))).collect::<Vec<_>>()}
                    value=Signal::derive(move || rules.get().misses().to_string())
                    on_change=choose_misses
                />
            </div>
            <div>
                <Switch
                    label=t!(editor_show_clues)
                    value=Signal::derive(move || rules.get().clue_shown())
                    on_change=move |is_on| set_rules(rules.get().with_clue_shown(is_on))
                />
                <Switch
                    label=t!(editor_allow_hints)
                    value=Signal::derive(move || rules.get().hints())
                    on_change=move |is_on| set_rules(rules.get().with_hints(is_on))
                />
            </div>
        </section>
    }
}
