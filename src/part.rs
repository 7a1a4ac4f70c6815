//! Views whose code is in a part of the wasm that loads on demand.

use std::any::Any;
use std::cell::RefCell;
use std::pin::Pin;
use std::sync::Arc;

use leptos::prelude::*;
use wasm_split_helpers::SplitLoaderError;

use crate::browser::fetch::{self, LoadError};
use crate::components::Download;
use crate::dynamic::dynamic;
use crate::route::Route;
use crate::text::t;

/// What a game needs, but not for its first guess. It is fetched as soon as that is made.
pub const LATER: &str = "later";
/// What only Spelling rules and homework need.
pub const SPELLING: &str = "spelling";

/// A call of a `#[wasm_split(part, fallible)]` function, which returns pointers into its part.
pub type Linking<T> = Pin<Box<dyn Future<Output = Result<T, SplitLoaderError>>>>;

thread_local! {
    /// What each `link` has returned, by its address.
    static LINKED: RefCell<Vec<(usize, Box<dyn Any>)>> = const { RefCell::new(Vec::new()) };
}

/// What stands in for a view until its part is here.
#[derive(Clone, Copy)]
pub enum Meanwhile {
    /// A screen that says it is loading, or why it can't.
    Screen,
    /// The same in a few words.
    Line,
    /// For what the player can do without.
    Nothing,
}

/// Fetches `part`, and gives what `link` returns.
pub async fn load<T>(part: &str, link: fn() -> Linking<T>) -> Result<T, LoadError> {
    fetch::part(part).await?;
    link().await.map_err(|_| LoadError::Broken)
}

/// Draws with what `link` returns: at once if `part` has been linked, and else when it arrives.
pub fn show<T: Copy + Send + Sync + 'static>(
    part: &'static str,
    link: fn() -> Linking<T>,
    draw: impl Fn(T) -> AnyView + Send + 'static,
) -> AnyView {
    show_or(Meanwhile::Screen, part, link, draw)
}

pub fn show_or<T: Copy + Send + Sync + 'static>(
    meanwhile: Meanwhile,
    part: &'static str,
    link: fn() -> Linking<T>,
    draw: impl Fn(T) -> AnyView + Send + 'static,
) -> AnyView {
    let linked = LINKED.with_borrow(|linked| {
        let (_, pointers) = linked.iter().find(|each| each.0 == link as usize)?;
        pointers.downcast_ref::<T>().copied()
    });
    if let Some(pointers) = linked {
        return draw(pointers);
    }
    let download = Download::new(move || async move {
        let pointers = load(part, link).await?;
        LINKED.with_borrow_mut(|linked| linked.push((link as usize, Box::new(pointers))));
        Ok(Arc::new(pointers))
    });
    let view = move || match download.get() {
        Some(pointers) => untrack(|| draw(*pointers)),
        None => match meanwhile {
            Meanwhile::Screen => awaited(download.waiting(t!(screen_loading), t!(screen_failed))),
            Meanwhile::Line => download.waiting_briefly(t!(screen_loading), t!(details_failed)),
            Meanwhile::Nothing => ().into_any(),
        },
    };
    dynamic(view)
}

fn awaited(state: AnyView) -> AnyView {
    view! { <div class="awaited"><a class="back" href=Route::Menu>{t!(menu)}</a>{state}</div> }
        .into_any()
}
