//! The Hangman page. `docs/architecture.md` is the guide to it.

mod app;
mod browser;
mod components;
mod knowledge;
mod packs;
mod route;
mod screens;
mod store;
mod text;

/// Starts the small module, which has only the screens of a first visit.
pub fn start_starter() {
    app::start("starter", screens::starter);
}

/// Starts the module that has every screen, taking over from the starter if that is running.
pub fn start_full() {
    app::start("full", screens::full);
}
