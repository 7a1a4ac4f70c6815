//! The verdict at a glance.

use hangman_core::solver::{Luck, Skill, Verdict};
use leptos::prelude::*;

use crate::text::{self, t};

/// Hidden from screen readers, because the line above it says the same.
#[component]
pub fn Gauges(verdict: Verdict) -> impl IntoView {
    let gauge = |name: String, value: String, lit: u8| {
        let marks = (0..3).map(|mark| view! { <i class:lit={mark < lit}></i> });
        view! { <p class="gauge"><small>{name}</small><span>{marks.collect_view()}</span>{value}</p> }
    };
    let skill = match verdict.skill {
        Skill::Wild => 1,
        Skill::Fair => 2,
        Skill::Sharp => 3,
    };
    let luck = |luck| match luck {
        Luck::Unlucky => 1,
        Luck::Even => 2,
        Luck::Lucky => 3,
    };
    view! {
        <div class="gauges" aria-hidden="true">
            {gauge(t!(review_skill), text::review::skill(verdict.skill), skill)}
            {verdict.luck.map(|each| gauge(t!(review_luck), text::review::luck(each), luck(each)))}
        </div>
    }
}
