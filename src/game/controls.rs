//! The buttons under the letters.

use std::time::Duration;

use hangman_core::solver::can_review;
use leptos::prelude::*;

use super::hint;
use super::session::Session;
use crate::browser::focus;
use crate::components::Quit;
use crate::dynamic::{dynamic, when};
use crate::effect::on_change;
use crate::route::Route;
use crate::text::t;

/// The result is heard before Next word takes the focus, and by then Enter is no second press.
const RESULT_FIRST: Duration = Duration::from_millis(500);

#[component]
pub fn Controls(session: Session) -> impl IntoView {
    // The buttons are swapped when a game ends or begins, and the focus must not be lost with them.
    let refocus = move || {
        let is_over = session.is_over.get();
        let refocus = move || match is_over {
            _ if session.is_over.try_get_untracked() != Some(is_over) => {}
            true => session.controls.give_to_first_child(),
            false if session.is_typing.get_untracked() => session.guess_box.take(),
            false => focus::to_game(),
        };
        set_timeout(
            refocus,
            if is_over {
                RESULT_FIRST
            } else {
                Duration::ZERO
            },
        );
    };
    on_change(move || _ = session.is_over.get(), refocus);

    view! {
        <div class="controls" node_ref=session.controls>
            {dynamic(move || match session.is_over.get() {
                true => untrack(|| after_game(session)),
                false => during_game(session),
            })}
            <Quit class="button quiet" />
        </div>
    }
}

fn during_game(session: Session) -> AnyView {
    let Session {
        game, is_typing, ..
    } = session;
    let has_hints = Memo::new(move |_| game.read().rules().hints());

    let open_guess_box = move |_| {
        is_typing.set(true);
        session.guess_box.take();
    };

    view! {
        <button class="button quiet" aria-expanded=move || is_typing.get().to_string() on:click=open_guess_box>
            {t!(guess_the_word)}
        </button>
        {when(move || has_hints.get(), move || hint::button(session))}
        <button class="button quiet" on:click=move |_| session.is_giving_up.set(true)>{t!(give_up)}</button>
    }
    .into_any()
}

fn after_game(session: Session) -> AnyView {
    let on_leave = move |_| session.hand_over();
    let review = match can_review(&session.game.read()) {
        true => {
            view! { <a class="button quiet" href=Route::Review on:click=on_leave>{t!(review)}</a> }
                .into_any()
        }
        false => ().into_any(),
    };
    view! {
        {session.mode().next(session.status)}
        {review}
        <a class="button quiet" href=Route::ChallengeLast on:click=on_leave>{t!(challenge)}</a>
    }
    .into_any()
}
