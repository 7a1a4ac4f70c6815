//! Handing text to someone else, by the best means that the browser has.

use leptos::prelude::window;
use wasm_bindgen_futures::JsFuture;
use web_sys::ShareData;

use super::property;

/// How far sharing got.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shared {
    /// The share sheet opened; the player sent the text or chose not to.
    BySheet,
    Copied,
    /// The player must copy the text by hand.
    NotAtAll,
}

/// Opens the share sheet, or failing that copies to the clipboard.
pub async fn share(text: &str) -> Shared {
    let navigator = window().navigator();
    if property(&navigator, "share").is_function() {
        let data = ShareData::new();
        data.set_text(text);
        match JsFuture::from(navigator.share_with_data(&data)).await {
            Err(error) if property(&error, "name") != "AbortError" => {}
            _ => return Shared::BySheet,
        }
    }
    copy(text).await
}

/// Copies to the clipboard, which pages on plain HTTP don't have.
pub async fn copy(text: &str) -> Shared {
    let navigator = window().navigator();
    let can_copy = property(&property(&navigator, "clipboard"), "writeText").is_function();
    if can_copy
        && JsFuture::from(navigator.clipboard().write_text(text))
            .await
            .is_ok()
    {
        Shared::Copied
    } else {
        Shared::NotAtAll
    }
}
