//! The root of the app: the address chooses a screen, and the settings a look.

use leptos::prelude::*;
use leptos::{ev, mount::mount_to};

use crate::browser::{address, listen, shell};
use crate::components::Notices;
use crate::route::Route;
use crate::screens::NewGameOrder;
use crate::store;

/// Mounts the app, and keeps it until another module takes over the page.
pub fn start(module: &str, screen: fn(Route) -> AnyView) {
    shell::report_panics();
    shell::take_over();
    if let Some(root) = shell::root() {
        let app = mount_to(root, move || view! { <App screen /> });
        shell::on_taken_over(move || drop(app));
        shell::mark_ready(module);
    }
}

#[component]
fn App(screen: fn(Route) -> AnyView) -> impl IntoView {
    store::follow_other_tabs();
    store::check_essentials();
    provide_context(NewGameOrder::default());
    let hash = RwSignal::new(address::hash());
    let route = Memo::new(move |_| Route::parse(&hash.read()));
    let settings = store::SETTINGS.watch();

    listen(ev::hashchange, move |_| hash.set(address::hash()));
    Effect::new(move || route.with(|_| shell::scroll_to_top()));
    Effect::new(move || shell::set_look(settings.read().look));

    view! {
        <Notices />
        {move || {
            let route = route.get();
            untrack(|| screen(route))
        }}
    }
}
