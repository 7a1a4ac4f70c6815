//! The drawn path: ten stops, the bear who walks it, and the evil host at its end.

use hangman_core::journey::Journey;
use leptos::prelude::*;

use crate::text::{self, t};

const LAND: &str = include_str!("art/land.svg");
const BEAR: &str = include_str!("art/bear.svg");
pub const HOST: &str = include_str!("art/host.svg");
pub const BEAR_FACE: &str = include_str!("art/bear-face.svg");
pub const HOST_FACE: &str = include_str!("art/host-face.svg");

/// Where the bear sets out from, and then each stop. The road in `art/land.svg` runs through them.
const PLACES: [(u16, u16); Journey::STAGES + 1] = [
    (26, 226),
    (66, 238),
    (122, 240),
    (204, 236),
    (266, 212),
    (226, 178),
    (156, 176),
    (88, 174),
    (58, 134),
    (128, 120),
    (198, 112),
];

/// How it goes for the bear, which sets its face and the host's.
#[derive(Clone, Copy)]
pub enum Mood {
    Calm,
    Uneasy,
    Won,
    Lost,
}

impl Mood {
    pub fn slug(self) -> &'static str {
        match self {
            Self::Calm => "calm",
            Self::Uneasy => "uneasy",
            Self::Won => "won",
            Self::Lost => "lost",
        }
    }
}

/// The bear walks up to stop number `stage`, with the first `solved` stops ticked off.
pub fn view(stage: usize, solved: usize, mood: Mood) -> AnyView {
    let stage = stage.clamp(1, Journey::STAGES);
    let stop = |number: usize| {
        let (x, y) = PLACES[number];
        let (class, mark) = match number {
            _ if number <= solved => ("stop done", view! { <path d="m-4 0 3 3 5-6" /> }.into_any()),
            _ if number == stage => ("stop here", ().into_any()),
            _ => (
                "stop",
                view! { <text y="3.6">{text::number(number)}</text> }.into_any(),
            ),
        };
        view! { <g class=class transform=format!("translate({x} {y})")><circle r="9.5" />{mark}</g> }
            .into_any()
    };
    let stops: Vec<_> = (1..=Journey::STAGES).map(stop).collect();
    let offset = |(x, y)| format!("translate({x}px, {y}px)");

    view! {
        <div class="journey-map" role="img" aria-label=t!(journey_map, stage, stages = Journey::STAGES) data-mood=mood.slug()>
            <div inner_html=LAND></div>
            <svg viewBox="0 0 320 260" preserveAspectRatio="xMidYMax">
                <g transform="translate(240 108)" inner_html=HOST></g>
                {stops}
                <g class="walker" style:--from=offset(PLACES[stage - 1]) style:--to=offset(PLACES[stage]) inner_html=BEAR></g>
            </svg>
        </div>
    }
    .into_any()
}
