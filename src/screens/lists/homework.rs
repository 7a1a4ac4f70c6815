//! Setting a list as homework.

use hangman_core::Preset;
use hangman_core::lists::List;
use leptos::prelude::*;

use crate::components::qr::{self, RoomCode};
use crate::components::{Chips, LinkField};
use crate::dynamic::dynamic;
use crate::effect::effect;
use crate::route::Route;
use crate::state::{RESULTS, homework};
use crate::text::{self, names, t, t_view};

#[component]
pub fn Homework(id: u32, list: List) -> impl IntoView {
    let own = list.setup().rules;
    let list = StoredValue::new(list);
    let link = Memo::new(move |_| homework::link(id, &list.read_value()));

    let rules = (!own.in_order() && link.get_untracked().is_ok()).then(|| {
        view! {
            <Chips
                legend=t!(choice_rules)
                options=vec![(false, names::preset(Preset::Spelling)), (true, names::preset(own.preset()))]
                note=|keeps_rules| if keeps_rules { t!(homework_guessing_note) } else { t!(homework_spelling_note) }
                value=Signal::derive(move || homework::keeps_rules(id))
                on_change=move |keeps_rules| RESULTS.update(|books| books.open(id).set_keeps_rules(keeps_rules))
            />
        }
    });
    let handout = move || {
        match link.get() {
        Ok(link) => handout(id, link).into_any(),
        Err(unfit) => view! { <p class="notice" role="alert">{text::homework::unfit(unfit, &list.read_value())}</p> }.into_any(),
    }
    };
    effect(move || {
        if link.read().is_ok() {
            homework::note_set(id, &list.read_value());
        }
    });

    view! { <section class="card sharing">{rules} {dynamic(handout)}</section> }
}

fn handout(id: u32, link: String) -> impl IntoView {
    let code = match qr::draw(&link) {
        Some(drawing) => view! { <RoomCode drawing /> }.into_any(),
        None => view! { <p class="notice">{t!(homework_no_code)}</p> }.into_any(),
    };
    let page = view! { <a href=Route::Results(id)>{t!(homework_results_page)}</a> }.into_any();
    view! {
        <LinkField label=t!(homework_link) link note=t!(homework_link_note) />
        {code}
        <p class="next-step">{t_view!(homework_comes_back, page)}</p>
    }
}
