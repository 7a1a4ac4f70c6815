//! What every sheet is given, and the frame of a page.

use hangman_core::lists::List;
use hangman_core::{Entry, SeededRandom};
use leptos::prelude::*;

use crate::text::{self, t};

pub struct Job<'a> {
    pub id: u32,
    pub list: &'a List,
    /// As many of the list's as are printed.
    pub entries: &'a [Entry],
    pub title: String,
    pub with_key: bool,
    pub random: SeededRandom,
}

#[derive(Default)]
pub struct Printout {
    pub pages: Vec<AnyView>,
    /// What the teacher should know before printing, if anything.
    pub remark: String,
}

impl Printout {
    pub fn of(pages: Vec<AnyView>) -> Self {
        Self {
            pages,
            ..Self::default()
        }
    }
}

impl Job<'_> {
    /// `false` for the pupils' pages, and then `true` for the key's if it is wanted.
    pub fn editions(&self) -> impl Iterator<Item = bool> + use<> {
        [false].into_iter().chain(self.with_key.then_some(true))
    }

    /// A page, which runs on to the next sheet of paper if it must. `part` is such as "2 of 3".
    pub fn page(&self, part: String, help: String, is_key: bool, content: AnyView) -> AnyView {
        let head = match is_key {
            true => view! { <p class="key-label">{t!(paper_key)}</p> }.into_any(),
            false => view! {
                <p class="write-on"><span>{t!(paper_pupil)}</span><span>{t!(paper_date)}</span></p>
                <p>{help}</p>
            }
            .into_any(),
        };
        view! {
            <article class=if is_key { "sheet answers" } else { "sheet" }>
                <header>
                    <h2>{self.title.clone()} " " <small>{part}</small></h2>
                    <p dir="auto">{text::lists::name(self.list)}</p>
                </header>
                {head}
                <div dir=self.list.alphabet().direction()>{content}</div>
            </article>
        }
        .into_any()
    }

    /// Text in the list's language.
    pub fn word(&self, text: &str) -> impl IntoView + use<> {
        view! { <b translate="no" lang=self.list.alphabet().tag().to_owned()>{text.to_owned()}</b> }
    }
}
