//! The site's own data files.

use leptos::prelude::window;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

use super::shell;

/// The text of a file such as `words/en.tsv`, or `None` if it could not be fetched.
pub async fn text(path: &str) -> Option<String> {
    let request = window().fetch_with_str(&(shell::release_folder() + path));
    let response: Response = JsFuture::from(request).await.ok()?.unchecked_into();
    if !response.ok() {
        return None;
    }
    JsFuture::from(response.text().ok()?)
        .await
        .ok()?
        .as_string()
}
