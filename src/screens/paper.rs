//! Choosing a sheet to print, above a preview of it. In print, only the preview is left.

mod copying;
mod gaps;
mod page;
mod search;
mod slips;

use std::sync::Arc;

use hangman_core::lists::List;
use hangman_core::paper::MAX_WORDS;
use hangman_core::{SeededRandom, saved};
use leptos::prelude::*;

use crate::browser::{self, scratch};
use crate::components::{Chips, Screen, Switch, kept_list};
use crate::dynamic::{When, dynamic};
use crate::effect::on_change;
use crate::text::{self, t};
use page::{Job, Printout};

/// Holds the choices through a reload.
const CHOICES: &str = "paper";

struct Sheet {
    /// Its name in the catalogue.
    slug: &'static str,
    /// Whether it is made by chance, and has an answer key.
    is_puzzle: bool,
    draw: fn(Job) -> Printout,
}

const SHEETS: [Sheet; 4] = [
    Sheet {
        slug: "copy",
        is_puzzle: false,
        draw: copying::sheet,
    },
    Sheet {
        slug: "gaps",
        is_puzzle: true,
        draw: gaps::sheet,
    },
    Sheet {
        slug: "search",
        is_puzzle: true,
        draw: search::sheet,
    },
    Sheet {
        slug: "slips",
        is_puzzle: false,
        draw: slips::sheet,
    },
];

pub fn screen(id: u32) -> AnyView {
    kept_list::with_list(id, move |list| view! { <Paper id list /> }.into_any())
}

#[component]
fn Paper(id: u32, list: Memo<Arc<List>>) -> impl IntoView {
    let kept = scratch::get(CHOICES).and_then(|text| saved::read(&text).ok());
    let (place, with_key, shuffles): (usize, bool, u32) = kept.unwrap_or((0, true, 0));
    let place = RwSignal::new(place % SHEETS.len());
    let (with_key, shuffles) = (RwSignal::new(with_key), RwSignal::new(shuffles));
    let choices = move || (place.get(), with_key.get(), shuffles.get());
    let name = |sheet: &Sheet| t!(paper_name, sheet = sheet.slug);

    let preview = move || {
        let (list, sheet) = (list.get(), &SHEETS[place.get()]);
        // A key that is printed on another day still fits its puzzle.
        let seed = u64::from(list.fingerprint()) + u64::from(shuffles.get());
        let Printout { pages, remark } = (sheet.draw)(Job {
            id,
            list: &list,
            entries: &list.entries()[..list.entries().len().min(MAX_WORDS)],
            title: name(sheet),
            with_key: with_key.get(),
            random: SeededRandom::new(seed),
        });
        let is_cut = list.entries().len() > MAX_WORDS && !pages.is_empty();
        let cut = is_cut.then(|| t!(paper_first_words, most = MAX_WORDS));
        let remark = text::sentences(&[cut.unwrap_or_default(), remark]);
        let print = (!pages.is_empty()).then(|| {
            view! { <button class="button primary" on:click=|_| browser::print()>{t!(paper_print)}</button> }
        });
        view! {
            {(!remark.is_empty()).then(|| view! { <p class="notice" role="alert">{remark}</p> })}
            {print}
            <div class="paper" role="group" aria-label=t!(paper_preview)>{pages}</div>
        }
    };

    on_change(
        move || _ = choices(),
        move || scratch::set(CHOICES, Some(&saved::write(&choices()))),
    );

    view! {
        <Screen title=t!(paper_title) back=kept_list::back_to_list(id) class="printing">
            <section class="card">
                <Chips legend=t!(paper_sheet) options=SHEETS.iter().map(name).enumerate().collect() value=place on_change=move |chosen| place.set(chosen) />
                <When is=move || SHEETS[place.get()].is_puzzle>
                    <div class="row">
                        <Switch label=t!(paper_with_key) value=with_key on_change=move |is_on| with_key.set(is_on) />
                        <button class="button small" data-repeats="" on:click=move |_| shuffles.set(shuffles.get().wrapping_add(1))>{t!(paper_shuffle)}</button>
                    </div>
                </When>
                <small>{t!(paper_fits)}</small>
            </section>
            {dynamic(preview)}
        </Screen>
    }
}
