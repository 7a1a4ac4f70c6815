//! The buttons under the letters.

use std::time::Duration;

use leptos::prelude::*;

use super::session::Session;
use super::{hint, result};
use crate::browser::focus;
use crate::components::Quit;
use crate::dynamic::{dynamic, when};
use crate::effect::on_change;
use crate::text::t;

/// The result is heard and seen first. By then, an Enter or a tap is not one too many for the letters.
const RESULT_FIRST: Duration = Duration::from_millis(500);

#[component]
pub fn Controls(session: Session) -> impl IntoView {
    // The buttons are swapped when a game ends or begins, and the focus must not be lost with them.
    let refocus = move || {
        let is_over = session.is_over.get();
        session.is_ending.set(is_over);
        let refocus = move || match is_over {
            _ if session.is_over.try_get_untracked() != Some(is_over) => {}
            true => {
                session.is_ending.set(false);
                session.next.give_to_first_child();
            }
            false if session.is_typing.get_untracked() => session.guess_box.take(),
            false => focus::to_game(),
        };
        set_timeout(refocus, RESULT_FIRST * u32::from(is_over));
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

/// The way on is here even if the rest of the result can't be loaded.
fn after_game(session: Session) -> AnyView {
    view! {
        <div class="next" node_ref=session.next>{session.mode().next(session.status)}</div>
        {result::sidelines(session)}
    }
    .into_any()
}
