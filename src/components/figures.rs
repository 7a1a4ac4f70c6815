//! A few headline numbers.

use leptos::prelude::*;

/// Each figure is (name, value).
#[component]
pub fn Figures(figures: Vec<(String, String)>) -> impl IntoView {
    let figure = |(name, value)| view! { <div><dt>{name}</dt><dd>{value}</dd></div> };
    view! { <dl class="figures">{figures.into_iter().map(figure).collect_view()}</dl> }
}
