//! The local date and time.

use std::time::Duration;

use hangman_core::daily::Date;
use leptos::ev;
use leptos::prelude::*;
use wasm_bindgen::prelude::wasm_bindgen;

use super::listen;

#[wasm_bindgen(js_namespace = performance)]
extern "C" {
    /// The time since the page opened.
    #[wasm_bindgen(js_name = now)]
    pub fn milliseconds() -> f64;
}

/// The date on the device's calendar.
pub fn today() -> Date {
    let now = js_sys::Date::new_0();
    Date::new(now.get_full_year(), now.get_month() + 1, now.get_date()).unwrap_or(Date::FIRST_DAILY)
}

/// The seconds since 1970 began.
pub fn seconds() -> u32 {
    (js_sys::Date::now() / 1000.0) as u32
}

/// Asks the calendar, since a day on which the clocks change is not 24 hours long.
fn seconds_to_midnight() -> u32 {
    let now = js_sys::Date::new_0();
    let (month, tomorrow) = (now.get_month() as i32, now.get_date() as i32 + 1);
    let midnight = js_sys::Date::new_with_year_month_day(now.get_full_year(), month, tomorrow);
    ((midnight.get_time() - now.get_time()) / 1000.0).ceil() as u32
}

/// The date and the time left in it, kept fresh for as long as the calling component lives.
#[derive(Clone, Copy)]
pub struct Clock {
    pub today: Memo<Date>,
    pub seconds_left: Memo<u32>,
}

impl Clock {
    pub fn watch() -> Self {
        let tick = Trigger::new();
        if let Ok(timer) = set_interval_with_handle(move || tick.notify(), Duration::from_secs(1)) {
            on_cleanup(move || timer.clear());
        }
        // Timers stop while a tab is in the background.
        on_return(move || tick.notify());
        Self {
            today: Memo::new(move |_| {
                tick.track();
                today()
            }),
            seconds_left: Memo::new(move |_| {
                tick.track();
                seconds_to_midnight()
            }),
        }
    }
}

/// Runs `handler` when the player comes back from another tab, window or page.
pub fn on_return(handler: impl Fn() + Copy + 'static) {
    listen(ev::visibilitychange, move |_| handler());
    listen(ev::focus, move |_| handler());
    listen(ev::pageshow, move |_| handler());
}
