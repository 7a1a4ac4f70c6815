//! The finished word and what it means. A foreign word gets its article, and the learner's language.

use std::sync::Arc;

use hangman_core::learn::Term;
use hangman_core::{Game, Language};
use leptos::prelude::*;

use super::slips;
use crate::browser::interface;
use crate::components::Download;
use crate::dynamic::dynamic;
use crate::game::clue::Clue;
use crate::game::session::Session;
use crate::state::learning;
use crate::{glossaries, text};

/// The game's own clue stands until the glossaries are here, and for good if they never come.
pub fn of(session: Session) -> AnyView {
    let game = session.game.get_untracked();
    let (language, own) = (game.language(), untrack(learning::clues));
    let has_more_to_say = language != Language::English || own != language;
    let is_from_pack = game.entry().category().is_some();
    let download = (is_from_pack && has_more_to_say).then(|| look_up(&game, own));

    dynamic(move || {
        let term = download
            .and_then(Download::get)
            .and_then(|term| Option::clone(&term));
        let (article, gender) = term
            .as_ref()
            .map_or(("", None), |term| (&term.article, term.gender));
        let gap = if article.is_empty() || article.ends_with('\'') {
            ""
        } else {
            " "
        };
        let facts = [
            gender.map(text::learn::gender),
            game.shown_category().map(text::names::category),
        ];
        // A clue that has the meaning may have a picture too.
        let is_told = |term: &&Term| {
            game.entry()
                .clue()
                .is_some_and(|clue| clue.ends_with(&term.meaning))
        };
        // A word outside the core vocabulary has only an English meaning.
        let is_readable =
            |term: &&Term| term.meaning_language == Some(own) || interface::is_english();
        let meaning = term.as_ref().filter(is_readable);
        let clue = match meaning.filter(|term| own != language && !is_told(term)) {
            Some(term) => view! { <p class="clue" dir="auto" lang=text::learn::tag_of_meaning(term)>{term.clue()}</p> }.into_any(),
            None => untrack(|| view! { <Clue session /> }.into_any()),
        };
        view! {
            <div class="meaning">
                <p class="headword">
                    <dfn dir="auto" translate="no" lang=game.alphabet().tag().to_owned()>{[article, gap].concat()}{slips::marked_word(&game)}</dfn>
                    " "
                    <small>{Vec::from_iter(facts.into_iter().flatten()).join(" · ")}</small>
                </p>
                {clue}
            </div>
        }
    })
}

fn look_up(game: &Arc<Game>, own: Language) -> Download<Option<Term>> {
    let (game, language) = (game.clone(), game.language());
    let clues = glossaries::clues_for(language, own);
    Download::new(move || {
        let game = game.clone();
        async move {
            let syllabus = glossaries::syllabus(language, clues).await?;
            Ok(Arc::new(
                syllabus.term_in_pack(game.entry().word(), clues).cloned(),
            ))
        }
    })
}
