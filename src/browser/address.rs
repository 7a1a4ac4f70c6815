//! The address bar.

use leptos::prelude::window;
use wasm_bindgen::JsValue;
use web_sys::UrlSearchParams;

use super::compose;
use crate::route::Route;

fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

pub fn route() -> Route {
    Route::parse(&hash())
}

/// Goes to a screen, as a link would.
pub fn go_to(route: &Route) {
    let _ = window().location().set_hash(&route.to_string());
}

/// The same in place of this screen, which Back and a reload then pass by.
pub fn replace_with(route: &Route) {
    let _ = window().location().replace(&route.to_string());
}

/// Goes to the screen before this one, or to the menu if this was the first.
pub fn go_back() {
    match window().history() {
        Ok(history) if history.length().is_ok_and(|length| length > 1) => drop(history.back()),
        _ => go_to(&Route::Menu),
    }
}

pub fn reload() {
    let _ = window().location().reload();
}

/// Changes the address that a reload or Back comes to, and leaves the screen as it is.
pub fn rename(hash: &str) {
    if let Ok(history) = window().history() {
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(hash));
    }
}

/// The whole address of a screen, to send to someone.
pub fn link_to(route: &Route) -> String {
    let href = window().location().href().unwrap_or_default();
    let page = href.split(['#', '?']).next().unwrap_or_default();
    format!("{page}{route}")
}

/// Removes the parameters from the address, so that they act once, and returns a way to read them.
pub fn take_parameters() -> impl Fn(&str) -> Option<String> {
    let hash = hash();
    let parameters = hash.split_once('?').and_then(|(path, query)| {
        rename(path);
        UrlSearchParams::new_with_str(query).ok()
    });
    // Of a parameter that is given twice, the later counts.
    move |name| {
        Some(compose(
            &parameters.as_ref()?.get_all(name).pop().as_string()?,
        ))
    }
}
