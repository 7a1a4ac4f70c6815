//! The root of the app: the address chooses a screen, and the settings a look.

mod routing;

use leptos::ev;
use leptos::prelude::*;

use crate::browser::{address, listen, shell};
use crate::components::Notices;
use crate::dynamic::dynamic;
use crate::effect::effect;
use crate::route::Route;
use crate::screens::menu;
use crate::state::{self, SETTINGS};

#[component]
pub fn App() -> impl IntoView {
    state::follow_storage();
    state::check_essentials();
    let route = RwSignal::new(address::route());

    listen(ev::hashchange, move |_| {
        // A screen stays as it is when only its parameters change.
        let next = address::route();
        if next != route.get_untracked() {
            route.set(next);
            shell::scroll_to_top();
        }
    });
    effect(|| shell::set_look(SETTINGS.read().look));
    effect(move || {
        if matches!(route.get(), Route::Menu) {
            menu::open();
        }
    });

    view! {
        <Notices />
        {dynamic(move || {
            let route = route.get();
            untrack(|| routing::open(route))
        })}
    }
}
