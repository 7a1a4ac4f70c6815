//! How a list is to be played. These choices travel with its link.

use hangman_core::lists::{Draft, Hearing, Order};
use hangman_core::{Preset, Rules, Scene};
use leptos::prelude::*;

use crate::components::{Chips, Select, Switch, choices};
use crate::dynamic::When;
use crate::scene;
use crate::text::{self, t};

/// Not Evil: its host needs many words of one length to dodge between.
const PRESETS: [Preset; 4] = [
    Preset::Standard,
    Preset::Classic,
    Preset::Tornado,
    Preset::Spelling,
];

#[component]
pub fn SetupChoices(draft: RwSignal<Draft>) -> impl IntoView {
    let setup = Memo::new(move |_| draft.read().setup);
    let rules = Memo::new(move |_| setup.read().rules);
    let set_rules = move |rules| draft.write().setup.rules = rules;

    let choose_preset = move |slug: String| {
        let (preset, old) = (Preset::from_slug(&slug).unwrap_or_default(), rules.get());
        set_rules(
            preset
                .rules()
                .with_hints(old.hints())
                .with_clue_shown(old.clue_shown() && !old.in_order()),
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
                on_change=move |order| draft.write().setup.order = order
            />
            <Chips
                legend=t!(choice_scene)
                options=Scene::ALL.iter().map(|&scene| (scene, scene::name(scene))).collect()
                value=Signal::derive(move || setup.read().scene)
                on_change=move |scene| draft.write().setup.scene = scene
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
                <When is=move || !rules.get().in_order()>
                    <Switch
                        label=t!(editor_show_clues)
                        value=Signal::derive(move || rules.get().clue_shown())
                        on_change=move |is_on| set_rules(rules.get().with_clue_shown(is_on))
                    />
                </When>
                <Switch
                    label=t!(editor_allow_hints)
                    value=Signal::derive(move || rules.get().hints())
                    on_change=move |is_on| set_rules(rules.get().with_hints(is_on))
                />
                <HearingChoice draft rules />
            </div>
        </section>
    }
}

/// Hearing the word goes with hints until the maker says otherwise.
#[component]
fn HearingChoice(draft: RwSignal<Draft>, rules: Memo<Rules>) -> impl IntoView {
    let hearing = Memo::new(move |_| draft.read().hearing);
    let is_offered = move |has_teams| hearing.get().is_offered(rules.get(), has_teams);

    let offer = move |is_on: bool| {
        let chosen = match is_on {
            _ if is_on == Hearing::AsHint.is_offered(rules.get(), false) => Hearing::AsHint,
            true => Hearing::Always,
            false => Hearing::Never,
        };
        draft.write().hearing = chosen;
    };
    let offer_to_teams = move |is_on| {
        draft.write().hearing = if is_on {
            Hearing::Always
        } else {
            Hearing::AsHint
        };
    };

    view! {
        <Switch
            label=t!(editor_hearing)
            note=t!(editor_hearing_note)
            value=Signal::derive(move || is_offered(false))
            on_change=offer
        />
        <When is=move || rules.get().hints() && !rules.get().in_order() && is_offered(false)>
            <Switch label=t!(editor_hearing_teams) value=Signal::derive(move || is_offered(true)) on_change=offer_to_teams />
        </When>
    }
}
