//! From a route to its screen, by way of the part of the wasm that holds it.

use std::cell::RefCell;
use std::pin::Pin;
use std::sync::Arc;

use leptos::prelude::*;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::browser::fetch::{self, LoadError};
use crate::components::Download;
use crate::route::Route;
use crate::text::t;
use crate::{modes, screens};

/// Draws the screens of one part.
type Screens = fn(Route) -> AnyView;
type Linking = Pin<Box<dyn Future<Output = Result<Screens, SplitLoaderError>>>>;

thread_local! {
    static LOADED: RefCell<Vec<(&'static str, Screens)>> = const { RefCell::new(Vec::new()) };
}

macro_rules! routes {
    (main $main_files:tt $main:tt $($part:ident $files:tt $rows:tt)+) => {
        pub fn open(route: Route) -> AnyView {
            $(#[wasm_split($part, fallible)]
            fn $part() -> Result<Screens, SplitLoaderError> {
                Ok(routes!(@screens $rows))
            })+

            match route {
                $(routes!(@any_of $rows) => {
                    on_demand(stringify!($part), || Box::pin($part()), route)
                })+
                _ => routes!(@screens $main)(route),
            }
        }
    };
    (@screens { $($name:ident $(($field:ident: $kind:ty))? = $path:literal => $screen:expr,)+ }) => {
        |route| match route {
            $(Route::$name $(($field))? => $screen.into_any(),)+
            _ => screens::not_found::NotFound().into_any(),
        }
    };
    (@any_of { $($name:ident $(($field:ident: $kind:ty))? = $path:literal => $screen:expr,)+ }) => {
        $(Route::$name { .. })|+
    };
}

include!("../route/table.rs");

fn on_demand(part: &'static str, link: fn() -> Linking, route: Route) -> AnyView {
    let loaded = LOADED.with_borrow(|loaded| loaded.iter().copied().find(|each| each.0 == part));
    if let Some((_, screens)) = loaded {
        return screens(route);
    }
    let download = Download::new(move || async move {
        fetch::part(part).await?;
        let screens = link().await.map_err(|_| LoadError::Broken)?;
        LOADED.with_borrow_mut(|loaded| loaded.push((part, screens)));
        Ok(Arc::new(screens))
    });
    let screen = move || match download.get() {
        Some(screens) => untrack(|| screens(route.clone())),
        None => view! {
            <div class="awaited">
                <a class="back" href=Route::Menu>{t!(menu)}</a>
                {download.waiting(t!(screen_loading), t!(screen_failed))}
            </div>
        }
        .into_any(),
    };
    screen.into_any()
}
