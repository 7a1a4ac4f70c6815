//! Fetching the clue of a free game. Clues come apart from words, to keep the first load small.

use hangman_core::Game;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::{packs, store, text};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Progress {
    #[default]
    Loading,
    Failed,
    /// The word has left the pack.
    Gone,
}

/// Stores each game's clue in it, and returns the view that stands in until then.
pub fn fetch_for(game: Memo<Option<Game>>) -> ViewFn {
    let progress = RwSignal::new(Progress::Loading);
    let retry = Trigger::new();
    let wanted = Memo::new(move |_| {
        let game = game.read();
        // No clue is needed before the first move, and an evil host has none until the end.
        let game = game.as_ref().filter(|game| {
            game.is_over() || (game.is_under_way() || game.is_clue_due()) && !game.is_evil()
        })?;
        (game.has_clue() && game.entry().clue().is_none())
            .then(|| (game.language(), game.entry().clone()))
    });

    Effect::new(move || {
        retry.track();
        let Some((language, entry)) = wanted.get() else {
            return;
        };
        progress.set(Progress::Loading);
        spawn_local(async move {
            match packs::clue(language, &entry).await {
                None => drop(progress.try_set(Progress::Failed)),
                Some(clue) if clue.is_empty() => drop(progress.try_set(Progress::Gone)),
                Some(clue) => store::GAME.update(|game| {
                    game.iter_mut()
                        .for_each(|game| game.set_clue(entry.word(), &clue))
                }),
            }
        });
    });

    ViewFn::from(move || {
        move || match progress.get() {
            Progress::Loading => text::game::CLUE_LOADING.into_any(),
            Progress::Gone => text::game::CLUE_GONE.into_any(),
            Progress::Failed => view! {
                <span role="alert">{text::game::CLUE_FAILED}</span>
                <button class="button small" on:click=move |_| retry.notify()>"Try again"</button>
            }
            .into_any(),
        }
    })
}
