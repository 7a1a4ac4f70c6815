//! Entropy.

use hangman_core::SeededRandom;

/// A generator with a fresh seed.
pub fn generator() -> SeededRandom {
    // Nothing here is secret, so the clock will do where the browser has no entropy to give.
    SeededRandom::new(getrandom::u64().unwrap_or_else(|_| js_sys::Date::now() as u64))
}
