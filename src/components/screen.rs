//! The frame of a screen.

use leptos::prelude::*;

use crate::browser::shell;

/// A scrolling screen: a [`TopBar`] over a column of content.
#[component]
pub fn Screen(
    #[prop(into)] title: Signal<String>,
    /// Where the back link goes, as (address, name). The menu if left out.
    #[prop(optional)]
    back: Option<(&'static str, &'static str)>,
    /// An extra class, for a screen with styles of its own.
    #[prop(optional)]
    class: &'static str,
    children: Children,
) -> impl IntoView {
    view! {
        <section class=format!("screen {class}")>
            <TopBar title back />
            {children()}
        </section>
    }
}

/// The back link and the heading, which names the tab and takes the focus when the screen opens.
#[component]
pub fn TopBar(
    #[prop(into)] title: Signal<String>,
    #[prop(optional_no_strip)] back: Option<(&'static str, &'static str)>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let (address, name) = back.unwrap_or(("#/", "Menu"));

    Effect::new(move || shell::set_title(&format!("{} · Hangman", title.read())));
    Effect::new(|| {
        if !shell::has("#app :focus") {
            shell::focus(".top-bar h1");
        }
    });

    view! {
        <header class="top-bar">
            <a class="back" href=address>{name}</a>
            <h1 tabindex="-1">{title}</h1>
            <div class="top-bar-end">{children.map(|children| children())}</div>
        </header>
    }
}

/// Says that something could not be fetched, and offers to try again.
#[component]
pub fn LoadFailed(
    #[prop(into)] message: String,
    #[prop(into)] on_retry: Callback<()>,
) -> impl IntoView {
    view! {
        <div class="notice">
            <p role="alert">{message}</p>
            <button class="button small" on:click=move |_| on_retry.run(())>"Try again"</button>
        </div>
    }
}
