//! Who follows a signal that outlives every screen.
//!
//! Leptos leaves a dropped effect or memo on the list of each signal that it read. Such a list would
//! grow with every game, and each change of the signal goes through all of it.

use std::cell::RefCell;

use leptos::reactive::graph::{AnySubscriber, Observer, Source};

#[derive(Default)]
pub struct Followers(RefCell<Vec<AnySubscriber>>);

impl Followers {
    /// Notes the running effect or memo as a follower of `signal`, and takes dropped ones off its list.
    pub fn note(&self, signal: &dyn Source) {
        let Some(follower) = Observer::get() else {
            return;
        };
        let mut followers = self.0.borrow_mut();
        followers.retain(|each| {
            let is_dropped = each.1.strong_count() == 0;
            if is_dropped {
                signal.remove_subscriber(each);
            }
            !is_dropped && *each != follower
        });
        followers.push(follower);
    }
}
