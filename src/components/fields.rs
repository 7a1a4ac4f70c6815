//! Form controls. Each shows a signal and reports a change; none keeps state of its own.

use leptos::prelude::*;
use web_sys::{File, HtmlInputElement};

/// One of a few options, all in view: radio buttons drawn as chips.
#[component]
pub fn Chips<T: Clone + PartialEq + Send + Sync + 'static>(
    legend: &'static str,
    /// Each value with its name. A second line in a name is shown smaller.
    options: Vec<(T, String)>,
    #[prop(into)] value: Signal<T>,
    #[prop(into)] on_change: Callback<T>,
) -> impl IntoView {
    let chip = |(option, name): (T, String)| {
        let chosen = option.clone();
        let is_chosen = Signal::derive(move || *value.read() == option);
        let on_choose = Callback::new(move |()| on_change.run(chosen.clone()));
        view! { <Chip group=legend name is_chosen on_choose /> }
    };
    view! {
        <fieldset class="field">
            <legend>{legend}</legend>
            <div class="chips">{options.into_iter().map(chip).collect_view()}</div>
        </fieldset>
    }
}

#[component]
fn Chip(
    group: &'static str,
    name: String,
    is_chosen: Signal<bool>,
    on_choose: Callback<()>,
) -> impl IntoView {
    let (name, note) = name
        .split_once('\n')
        .map_or((name.as_str(), None), |(name, note)| (name, Some(note)));
    view! {
        <label class="chip">
            <input type="radio" name=group prop:checked=is_chosen on:change=move |_| on_choose.run(()) />
            <span>{name.to_owned()}</span>
            {note.map(|note| view! { <small>{note.to_owned()}</small> })}
        </label>
    }
}

/// One of many options, in the browser's own picker.
#[component]
pub fn Select(
    label: &'static str,
    /// Each value with its name.
    #[prop(into)]
    options: Signal<Vec<(String, String)>>,
    #[prop(into)] value: Signal<String>,
    #[prop(into)] on_change: Callback<String>,
) -> impl IntoView {
    let id = format!("select-{}", label.replace(' ', "-"));
    let option = move |(option, name): (String, String)| {
        let is_chosen = *value.read() == option;
        view! { <option value=option prop:selected=is_chosen>{name}</option> }
    };
    view! {
        <div class="field">
            <label for=id.clone()>{label}</label>
            <select id=id on:change=move |event| on_change.run(event_target_value(&event))>
                {move || options.get().into_iter().map(option).collect_view()}
            </select>
        </div>
    }
}

/// On or off.
#[component]
pub fn Switch(
    label: &'static str,
    #[prop(optional, into)] note: MaybeProp<String>,
    #[prop(into)] value: Signal<bool>,
    #[prop(into)] on_change: Callback<bool>,
) -> impl IntoView {
    view! {
        <label class="switch">
            <input type="checkbox" prop:checked=value on:change=move |event| on_change.run(event_target_checked(&event)) />
            <span>{label} {move || note.get().map(|note| view! { <small>{note}</small> })}</span>
        </label>
    }
}

/// A file input drawn as a button.
#[component]
pub fn FilePicker(
    label: &'static str,
    #[prop(optional)] accept: Option<&'static str>,
    on_pick: impl Fn(File) + 'static,
) -> impl IntoView {
    let pick = move |event| {
        let input: HtmlInputElement = event_target(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            on_pick(file);
        }
        // Otherwise picking the same file again would go unnoticed.
        input.set_value("");
    };
    view! {
        <label class="button file-picker">
            {label}
            <input type="file" accept=accept on:change=pick />
        </label>
    }
}
