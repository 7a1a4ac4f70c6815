//! From a route to its screen, by way of the part of the wasm that holds it.

use leptos::prelude::*;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::route::Route;
use crate::{modes, part, screens};

/// Draws the screens of one part.
type Screens = fn(Route) -> AnyView;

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

fn on_demand(name: &'static str, link: fn() -> part::Linking<Screens>, route: Route) -> AnyView {
    part::show(name, link, move |screens| screens(route.clone()))
}
