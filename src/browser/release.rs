//! Going over to a new release on request. `assets/shell/offline.js` does the work.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen]
extern "C" {
    fn takeNewRelease() -> Promise;
}

/// Why the page stays with its release.
pub enum NoUpdate {
    /// The host has no other.
    Newest,
    /// The host did not answer, or its release did not arrive whole.
    Failed,
}

/// Fetches the host's release and reloads into it. It returns only if it can't.
pub async fn update() -> NoUpdate {
    match JsFuture::from(takeNewRelease()).await {
        Ok(_) => NoUpdate::Newest,
        Err(_) => NoUpdate::Failed,
    }
}
