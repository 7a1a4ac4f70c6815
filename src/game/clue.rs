//! The clue. Most clues are fetched apart from their words, to keep the first load small.

use hangman_core::Action;
use leptos::prelude::*;

use super::session::Session;
use crate::browser::interface;
use crate::components::Download;
use crate::dynamic::dynamic;
use crate::effect::effect;
use crate::packs;
use crate::text::{self, t};

#[component]
pub fn Clue(session: Session) -> impl IntoView {
    let game = session.game;
    let is_due = Memo::new(move |_| game.read().is_clue_due() || session.awaits_clue.get());
    let shown = Memo::new(move |_| game.read().masked_clue().unwrap_or_default());
    // No clue is needed before the first move, and an evil host has none until the end.
    let is_wanted = Memo::new(move |_| {
        let game = game.read();
        let is_near = is_due.get() || (game.is_under_way() && !game.is_evil());
        is_near && game.has_clue() && game.entry().clue().is_none()
    });

    dynamic(move || {
        session.id.get();
        let download = is_wanted.get().then(|| untrack(|| fetch(session)));
        let clue = move || {
            let (content, language) = match download {
                _ if !is_due.get() => return ().into_any(),
                Some(download) => (stand_in(download), None),
                None => (
                    shown.get().into_any(),
                    session.mode().clue_language(&game.read_untracked()),
                ),
            };
            let language = language.map_or_else(interface::tag, |own| own.slug().to_owned());
            view! { <p class="clue" dir="auto" lang=language>{content}</p> }.into_any()
        };
        dynamic(clue)
    })
}

/// Fetches the clue, and stores it in the game.
fn fetch(session: Session) -> Download<String> {
    let game = session.game.get();
    let (file, word) = (
        session.mode().clue_file(&game),
        game.entry().word().to_owned(),
    );
    let download = Download::new({
        let word = word.clone();
        move || packs::clue(file.clone(), word.clone())
    });
    effect(move || {
        let Some(clue) = download.get() else {
            return;
        };
        // Only a word whose clue has gone is still waiting when Hint is tapped after this.
        if clue.is_empty() {
            session.awaits_clue.track();
        }
        untrack(|| deliver(session, &word, &clue));
    });
    download
}

fn deliver(session: Session, word: &str, clue: &str) {
    let was_due = session.game.read().is_clue_due();
    if !clue.is_empty() {
        session.mode().change(&mut |game| game.set_clue(word, clue));
    }
    if session.awaits_clue.get() {
        session.awaits_clue.set(false);
        // Another tab may have taken this hint, and the next one would cost a miss.
        if !was_due {
            session.act(&Action::Hint);
        }
    } else if was_due {
        // It has missed its announcement.
        let clue = text::game::clue(&session.game.read());
        session.status.add_spoken(&clue);
    }
}

fn stand_in(download: Download<String>) -> AnyView {
    match download.get() {
        Some(clue) if clue.is_empty() => t!(clue_gone).into_any(),
        _ => download.waiting_briefly(t!(clue_loading), t!(clue_failed)),
    }
}
