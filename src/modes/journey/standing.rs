//! How a journey stands: its stage and its lives.

use hangman_core::journey::Journey;
use leptos::prelude::*;

use super::{map, of_journey};
use crate::dynamic::dynamic;
use crate::text::t;

pub const HEART: &str = "M12 21C-6 9 7-2 12 7c5-9 18 2 0 14z";

fn heart(is_full: bool) -> AnyView {
    let class = if is_full { "heart" } else { "heart spent" };
    view! { <svg class=class aria-hidden="true" viewBox="0 0 24 24"><path d=HEART /></svg> }
        .into_any()
}

/// A heart for each life, at a fork.
pub fn hearts(journey: &Journey) -> AnyView {
    let (stage, lives) = (journey.stage(), journey.lives());
    let hearts: Vec<_> = (0..Journey::LIVES)
        .map(|life| heart(life < lives))
        .collect();
    view! {
        <p class="journey-hearts" data-stage=stage.to_string() data-lives=lives.to_string()>
            <span>{hearts}</span>
            {t!(lives_left, count = lives)}
        </p>
    }
    .into_any()
}

/// The path in one line, above a game.
pub fn strip() -> AnyView {
    let steps = Memo::new(|_| of_journey(|it| (it.stage(), it.solved())).unwrap_or_default());
    let lives = Memo::new(|_| of_journey(Journey::lives).unwrap_or_default());
    let stops = move || {
        let (stage, solved) = steps.get();
        let stop = |number| {
            let face = match number {
                _ if number == stage => map::BEAR_FACE,
                Journey::STAGES => map::HOST_FACE,
                _ => "",
            };
            view! { <i class=if number <= solved { "done" } else { "" } inner_html=face></i> }
                .into_any()
        };
        (1..=Journey::STAGES).map(stop).collect::<Vec<_>>()
    };
    view! {
        <div class="journey-strip" data-stage=move || steps.get().0.to_string() data-lives=move || lives.get().to_string()>
            <span class="journey-stops" aria-hidden="true">{dynamic(stops)}</span>
        </div>
    }
    .into_any()
}
