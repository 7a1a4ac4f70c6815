//! Any address: no panic, and the parameters never change which screen it names.

#![no_main]

#[path = "../../../src/play_request.rs"]
#[allow(dead_code)]
mod play_request;
#[path = "../../../src/route.rs"]
mod route;

use hangman_core::Choices;
use hangman_core::daily::{Date, Day};
use play_request::PlayRequest;
use route::Route;

libfuzzer_sys::fuzz_target!(|hash: &str| {
    let (path, query) = hash.split_once('?').unwrap_or((hash, ""));
    let route = Route::parse(hash);
    assert_eq!(route, Route::parse(path));

    if let Route::Day(text) = route
        && let Some(date) = Date::parse(&text)
    {
        assert_eq!(date.to_string(), text);
        let _ = (Day::on(date), date.weekday(), date.month_start(1));
    }
    let parameter = |name: &str| {
        let mut pairs = query.split('&').filter_map(|pair| pair.split_once('='));
        pairs.find(|pair| pair.0 == name).map(|pair| pair.1.into())
    };
    let _ = PlayRequest::parse(&parameter, &Choices::default());
});
