//! Files that a player opens or saves.

use std::time::Duration;

use js_sys::{Array, Uint8Array};
use leptos::prelude::{document, set_timeout};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, HtmlAnchorElement, Url};

use super::shell;

/// Long enough for a browser that asks where to save before it reads the file.
const DOWNLOAD_LIFE: Duration = Duration::from_secs(60);

/// The bytes of `file`, or `None` if the browser can't read it. Check `file.size()` first.
pub async fn read(file: &Blob) -> Option<Vec<u8>> {
    let buffer = JsFuture::from(file.array_buffer()).await.ok()?;
    Some(Uint8Array::new(&buffer).to_vec())
}

/// The first `length` bytes of `file`, or `None` if the browser can't read it.
pub async fn read_start(file: &File, length: usize) -> Option<Vec<u8>> {
    read(&file.slice_with_f64_and_f64(0.0, length as f64).ok()?).await
}

/// Offers `text` as a download.
pub fn save(name: &str, media_type: &str, text: &str) {
    let download = || -> Result<(), JsValue> {
        let options = BlobPropertyBag::new();
        options.set_type(media_type);
        let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)?;
        let url = Url::create_object_url_with_blob(&blob)?;
        let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
        link.set_href(&url);
        link.set_download(name);
        link.click();
        set_timeout(move || drop(Url::revoke_object_url(&url)), DOWNLOAD_LIFE);
        Ok(())
    };
    let _ = download();
    shell::note_download(text);
}
