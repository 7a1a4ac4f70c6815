//! A screen's latest message, shown and read out.

use leptos::prelude::*;

use super::typed::Typed;
use crate::dynamic::when;

/// A screen reader drops any other space between two elements, and runs their sentences together.
const GAP: &str = "\u{a0}";

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Good,
    Bad,
}

#[derive(Clone, Default)]
struct Announcement {
    tone: Tone,
    shown: String,
    /// Only for screen readers: what others can see for themselves.
    spoken: String,
    /// Differs from the last message's, so that the same words are read out again.
    number: u32,
    /// Set on every other repeat of one message, which Orca would not read unless its text differed.
    is_echo: bool,
}

/// A handle for saying things in a [`StatusLine`].
#[derive(Clone, Copy, Default)]
pub struct Status(RwSignal<Announcement>);

impl Status {
    pub fn say(self, tone: Tone, text: impl Into<String>) {
        self.say_more(tone, text.into(), String::new());
    }

    /// Says `shown` to everyone, and then `spoken` to screen readers.
    pub fn say_more(self, tone: Tone, shown: String, spoken: String) {
        // An answer may arrive after its screen has closed.
        self.0.try_update(|message| {
            let is_echo = !message.is_echo && message.shown == shown && message.spoken == spoken;
            *message = Announcement {
                tone,
                shown,
                spoken,
                number: message.number.wrapping_add(1),
                is_echo,
            }
        });
    }

    /// Adds to what screen readers get of the present message.
    pub fn add_spoken(self, more: &str) {
        self.0.update(|message| message.spoken.extend([" ", more]));
    }

    pub fn clear(self) {
        self.say(Tone::Plain, "");
    }
}

/// The live region for a [`Status`]. It keeps its height when empty, so nothing moves.
#[component]
pub fn StatusLine(status: Status) -> impl IntoView {
    let message = |message: Announcement| {
        let class = match message.tone {
            Tone::Plain => "",
            Tone::Good => "good",
            Tone::Bad => "bad",
        };
        let gap = |is_needed| if is_needed { GAP } else { "" };
        let spoken = [
            gap(!message.spoken.is_empty()),
            &message.spoken,
            gap(message.is_echo),
        ]
        .concat();
        view! {
            <span class=class><Typed text=message.shown /></span>
            <span class="spoken">{spoken}</span>
        }
    };
    // Two slots take turns, so every message is a new node: that is what a live region announces.
    let slot = move |parity| {
        let is_due = move || status.0.read().number % 2 == parity;
        when(is_due, move || message(status.0.get()))
    };
    let class = move || {
        if status.0.read().shown.is_empty() {
            "status silent"
        } else {
            "status"
        }
    };

    view! { <p class=class role="status">{slot(0)}{slot(1)}</p> }
}
