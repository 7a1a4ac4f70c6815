//! Word lists: making, sharing and playing them, and the two games with a typed word.

mod challenge;
mod duel;
mod editor;
mod index;
mod kept;
mod playing;
mod projector;
mod qr;
mod secret_form;
mod sharing;
mod sources;
mod summary;

use hangman_core::lists::{List, Setup};
use hangman_core::{Entry, Language};
use leptos::prelude::*;

use crate::browser::{address, random};
use crate::components::{Screen, Select, while_some};
use crate::route::ListPage;
use crate::{store, text};

const BACK: (&str, &str) = ("#/lists", "Lists");

pub fn screen(page: ListPage) -> AnyView {
    match page {
        ListPage::Index => index::Index().into_any(),
        ListPage::New => view! { <editor::Editor editing=None /> }.into_any(),
        ListPage::Show(id) => {
            with_kept(id, move |list| view! { <kept::Kept id list /> }.into_any())
        }
        // The editor works on a copy, so that nothing typed is lost if another tab deletes the list.
        ListPage::Edit(id) => match store::LISTS.read().get(id) {
            Some(list) => view! { <editor::Editor editing=Some((id, list.clone())) /> }.into_any(),
            None => Gone().into_any(),
        },
        ListPage::Play(id) => with_kept(id, move |list| sources::kept(id, list)),
        ListPage::Shared(data) => sources::shared(&data),
        ListPage::Practice => sources::practice(),
        ListPage::Duel => duel::TwoPlayers().into_any(),
        ListPage::Challenge => challenge::Typed().into_any(),
        ListPage::ChallengeLast => challenge::last_played(),
    }
}

/// Starts a run on any entries of one language and goes to `#/practice`. Does nothing without any.
pub fn practise(entries: &[Entry], language: Language, setup: Setup) {
    let started = store::RUNS
        .update(|runs| runs.practise(entries, language, setup, &mut random::generator()));
    if started.is_ok() {
        address::go_to("#/practice");
    }
}

fn with_kept(id: u32, show: impl Fn(Memo<List>) -> AnyView + Send + 'static) -> AnyView {
    let lists = store::LISTS.watch();
    while_some(
        Memo::new(move |_| lists.read().get(id).cloned()),
        show,
        || Gone().into_any(),
    )
}

#[component]
fn Gone() -> impl IntoView {
    view! {
        <Screen title="No such list" back=BACK class="centred">
            <p class="empty" role="alert">
                "This list is not on this device. To pass a list on, send the link that its page shows."
            </p>
        </Screen>
    }
}

#[component]
fn AlphabetSelect(
    #[prop(into)] value: Signal<Language>,
    #[prop(into)] on_change: Callback<Language>,
) -> impl IntoView {
    view! {
        <Select
            label="Alphabet"
            options=choices(Language::ALL, Language::slug, text::names::language)
            value=Signal::derive(move || value.get().slug().to_owned())
            on_change=move |slug: String| on_change.run(Language::from_slug(&slug).unwrap_or_default())
        />
    }
}

/// The options of a [`Select`] among one of the core's enums.
fn choices<T: Copy, Name: Into<String>>(
    all: &[T],
    slug: fn(T) -> &'static str,
    name: fn(T) -> Name,
) -> Vec<(String, String)> {
    all.iter()
        .map(|&each| (slug(each).to_owned(), name(each).into()))
        .collect()
}
