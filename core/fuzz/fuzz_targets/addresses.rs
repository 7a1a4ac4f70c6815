//! Any address: no panic, and the parameters never change which screen it names.

#![no_main]

#[path = "../../../src/route.rs"]
mod route;

use hangman_core::Choices;
use hangman_core::daily::{Date, Day};
use route::{PlayRequest, Route};

libfuzzer_sys::fuzz_target!(|hash: &str| {
    let (path, query) = hash.split_once('?').unwrap_or((hash, ""));
    let route = Route::parse(hash);
    assert_eq!(route, Route::parse(path));

    if let Route::Daily(text) = route
        && let Some(date) = Date::parse(&text)
    {
        assert_eq!(date.to_string(), text);
        let _ = (Day::on(date), date.weekday(), date.month_start(1));
    }
    let pairs = query.split('&').filter_map(|pair| pair.split_once('='));
    let pairs: Vec<_> = pairs
        .map(|(name, value)| (name.into(), value.into()))
        .collect();
    let _ = PlayRequest::parse(&pairs, &Choices::default());
});
