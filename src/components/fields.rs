//! Form controls. Each shows a signal and reports a change; none keeps state of its own.

use std::sync::atomic::{AtomicU32, Ordering};

use leptos::prelude::*;
use web_sys::{File, HtmlInputElement};

use crate::browser::focus::Focus;
use crate::dynamic::dynamic;

/// A name that no other field has. Two labels may read the same in some language.
fn unique_name() -> String {
    static NEXT: AtomicU32 = AtomicU32::new(0);
    format!("field-{}", NEXT.fetch_add(1, Ordering::Relaxed))
}

/// One of a few options, all in view: radio buttons drawn as chips.
#[component]
pub fn Chips<T: Clone + PartialEq + Send + Sync + 'static>(
    #[prop(into)] legend: String,
    /// Each value with its name.
    options: Vec<(T, String)>,
    /// Gives the smaller line under an option's name.
    #[prop(optional)]
    note: Option<fn(T) -> String>,
    #[prop(into)] value: Signal<T>,
    #[prop(into)] on_change: Callback<T>,
) -> impl IntoView {
    let group = unique_name();
    let chip = |(option, name): (T, String)| {
        let note = note.map(|note| note(option.clone()));
        let chosen = option.clone();
        let is_chosen = Signal::derive(move || *value.read() == option);
        let on_choose = Callback::new(move |()| on_change.run(chosen.clone()));
        view! { <Chip group=group.clone() name note is_chosen on_choose /> }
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
    group: String,
    name: String,
    note: Option<String>,
    is_chosen: Signal<bool>,
    on_choose: Callback<()>,
) -> impl IntoView {
    let class = if note.is_some() { "chip noted" } else { "chip" };
    view! {
        <label class=class>
            <input type="radio" name=group prop:checked=is_chosen on:change=move |_| on_choose.run(()) />
            <span class="ring"></span>
            <span>{name}</span>
            {note.map(|note| view! { <small>{note}</small> })}
        </label>
    }
}

/// One of many options, in the browser's own picker.
#[component]
pub fn Select(
    #[prop(into)] label: String,
    /// Each value with its name.
    #[prop(into)]
    options: Signal<Vec<(String, String)>>,
    #[prop(into)] value: Signal<String>,
    #[prop(into)] on_change: Callback<String>,
    #[prop(optional)] focus: Focus,
) -> impl IntoView {
    let id = unique_name();
    let option = move |(option, name): (String, String)| {
        let is_chosen = *value.read() == option;
        view! { <option value=option prop:selected=is_chosen>{name}</option> }
    };
    view! {
        <div class="field">
            <label for=id.clone()>{label}</label>
            <select node_ref=focus id=id on:change=move |event| on_change.run(event_target_value(&event))>
                {dynamic(move || options.get().into_iter().map(option).collect_view())}
            </select>
        </div>
    }
}

/// On or off.
#[component]
pub fn Switch(
    #[prop(into)] label: String,
    #[prop(optional, into)] note: MaybeProp<String>,
    #[prop(into)] value: Signal<bool>,
    #[prop(into)] on_change: Callback<bool>,
) -> impl IntoView {
    view! {
        <label class="switch">
            <input type="checkbox" prop:checked=value on:change=move |event| on_change.run(event_target_checked(&event)) />
            <span>{label} {dynamic(move || note.get().map(|note| view! { <small>{note}</small> }))}</span>
        </label>
    }
}

/// A file input drawn as a button.
#[component]
pub fn FilePicker(
    #[prop(into)] label: String,
    #[prop(optional)] accept: Option<&'static str>,
    #[prop(optional)] focus: Focus,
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
            <input node_ref=focus type="file" accept=accept on:change=pick />
            <span class="ring"></span>
        </label>
    }
}

/// The options of a [`Select`] among one of the core's enums.
pub fn choices<T: Copy, Name: Into<String>>(
    all: &[T],
    slug: fn(T) -> &'static str,
    name: fn(T) -> Name,
) -> Vec<(String, String)> {
    all.iter()
        .map(|&each| (slug(each).to_owned(), name(each).into()))
        .collect()
}
