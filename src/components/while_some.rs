//! Showing a stored value that another tab may remove at any time.

use leptos::prelude::*;

use crate::dynamic::dynamic;

/// Shows `value` for as long as it exists, without starting afresh each time it changes.
pub fn while_some<T: Clone + PartialEq + Send + Sync + 'static>(
    value: Memo<Option<T>>,
    show: impl Fn(Memo<T>) -> AnyView + Send + 'static,
    otherwise: impl Fn() -> AnyView + Send + 'static,
) -> AnyView {
    let exists = Memo::new(move |_| value.read().is_some());
    let content = move || {
        let first = exists.get().then(|| value.get_untracked()).flatten();
        untrack(|| match first {
            // If the value goes, the last one stands until its view is taken down.
            Some(first) => show(Memo::new(move |last| {
                value
                    .get()
                    .unwrap_or_else(|| last.unwrap_or(&first).clone())
            })),
            None => otherwise(),
        })
    };
    dynamic(content)
}
