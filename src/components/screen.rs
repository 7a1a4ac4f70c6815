//! The frame of a screen.

use leptos::prelude::*;

use crate::browser::{address, focus, shell};
use crate::dynamic::dynamic;
use crate::effect::effect;
use crate::route::Route;
use crate::text::t;

/// Lets a link be written `href=Route::Play`.
impl IntoAttributeValue for Route {
    type Output = String;

    fn into_attribute_value(self) -> String {
        self.to_string()
    }
}

/// Where the back link goes, and its name.
pub struct Back(pub Route, pub String);

impl Default for Back {
    fn default() -> Self {
        Self(Route::Menu, t!(menu))
    }
}

/// A scrolling screen: a [`TopBar`] over a column of content.
#[component]
pub fn Screen(
    #[prop(into)] title: Signal<String>,
    #[prop(optional)] back: Back,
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
    title: Signal<String>,
    #[prop(optional)] back: Back,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let Back(route, name) = back;

    effect(move || shell::set_title(&t!(tab_title, screen = title.get())));
    effect(focus::open_screen);

    view! {
        <header class="top-bar">
            <a class="back" href=route>{name}</a>
            <h1 tabindex="-1" dir="auto">{dynamic(move || title.get())}</h1>
            <div class="top-bar-end">{children.map(|children| children())}</div>
        </header>
    }
}

#[component]
pub fn Quit(class: &'static str) -> impl IntoView {
    view! { <button class=class on:click=|_| address::go_to(&Route::Goodbye)>{t!(quit)}</button> }
}
