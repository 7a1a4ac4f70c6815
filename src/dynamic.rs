//! Views that share one copy of Leptos's code. A closure in a view is otherwise compiled with its own.

use leptos::prelude::*;

/// Draws `view`, and again whenever a signal that it read changes.
pub fn dynamic<V: IntoAny>(view: impl Fn() -> V + Send + 'static) -> AnyView {
    start(Box::new(move || view().into_any()))
}

/// Draws `view` for as long as `is_shown`. Give it a memo or a signal that seldom changes.
pub fn when<V: IntoAny>(
    is_shown: impl Fn() -> bool + Send + 'static,
    view: impl Fn() -> V + Send + 'static,
) -> AnyView {
    dynamic(move || match is_shown() {
        true => view().into_any(),
        false => ().into_any(),
    })
}

/// Leptos's `Show`, compiled once.
#[component]
pub fn When(
    #[prop(into)] is: Signal<bool>,
    #[prop(optional, into)] fallback: ViewFn,
    children: ChildrenFn,
) -> impl IntoView {
    let is = Memo::new(move |_| is.get());
    dynamic(move || if is.get() { children() } else { fallback.run() })
}

fn start(view: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
    view.into_any()
}
