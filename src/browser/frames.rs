//! Animation frames.

use std::rc::{Rc, Weak};
use std::time::Duration;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;

use crate::effect::effect;

/// A longer gap is a hidden tab or a stall, which should pause the motion and not skip it.
const LONGEST_FRAME_MS: f64 = 100.0;

/// Runs `work` once the next frame has been drawn.
pub fn after_paint(work: impl FnOnce() + 'static) {
    request_animation_frame(|| set_timeout(work, Duration::ZERO));
}

/// Calls `on_frame` with the milliseconds since the last frame, whenever `is_running` holds and
/// for as long as the calling component lives.
pub fn run_while(is_running: Memo<bool>, on_frame: impl Fn(f64) + Copy + 'static) {
    effect(move || {
        if is_running.get() {
            // The effect owns the only strong reference, so its next run or its end stops the loop.
            let running: Rc<dyn Fn(f64)> = Rc::new(on_frame);
            request(Rc::downgrade(&running), None);
            StoredValue::new_local(running);
        }
    });
}

fn request(on_frame: Weak<dyn Fn(f64)>, last: Option<f64>) {
    let callback = Closure::once_into_js(move |now: f64| {
        if let Some(run) = on_frame.upgrade() {
            let elapsed = last.map_or(0.0, |last| (now - last).min(LONGEST_FRAME_MS));
            untrack(|| run(elapsed));
            request(on_frame, Some(now));
        }
    });
    let _ = window().request_animation_frame(callback.unchecked_ref());
}
