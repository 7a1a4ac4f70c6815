//! The question that Give up asks.

use hangman_core::Action;
use leptos::prelude::*;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::mode::Credit;
use super::session::Session;
use crate::components::Confirm;
use crate::dynamic::when;
use crate::part;
use crate::text::t;

#[component]
pub fn GiveUpQuestion(session: Session) -> impl IntoView {
    #[wasm_split(later, fallible)]
    fn giving_up() -> Result<fn(Session) -> AnyView, SplitLoaderError> {
        Ok(question)
    }
    let ask = move || {
        part::show(
            part::LATER,
            || Box::pin(giving_up()),
            move |ask| ask(session),
        )
    };
    when(move || session.is_giving_up.get(), ask)
}

fn question(session: Session) -> AnyView {
    let detail = match untrack(|| session.credit()) {
        Credit::Nobody => t!(give_up_detail_uncounted),
        Credit::Player => t!(give_up_detail),
        Credit::Daily(_) => t!(give_up_detail_daily),
    };
    let detail = session.mode().give_up_detail().unwrap_or(detail);
    let on_answer = move |is_yes| {
        session.is_giving_up.set(false);
        if is_yes {
            session.act(&Action::GiveUp);
        }
    };
    view! {
        <Confirm question=t!(give_up_question) detail yes=t!(give_up_yes) no=t!(give_up_no) on_answer />
    }
    .into_any()
}
