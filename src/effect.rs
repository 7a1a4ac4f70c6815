//! Effects that share one copy of Leptos's code. `Effect::new` is compiled again for each closure.

use leptos::prelude::*;

/// Runs `run` soon, and again whenever a signal that it read changes.
pub fn effect(run: impl FnMut() + 'static) {
    start(Box::new(run));
}

/// Runs `run` after each change of what `follow` reads, but not at first.
pub fn on_change(follow: impl Fn() + 'static, run: impl Fn() + 'static) {
    let mut is_first = true;
    effect(move || {
        follow();
        if !std::mem::take(&mut is_first) {
            untrack(&run);
        }
    });
}

fn start(run: Box<dyn FnMut()>) {
    Effect::new(run);
}
