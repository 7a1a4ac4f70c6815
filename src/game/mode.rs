//! What the game screen asks of a source of games.

use hangman_core::daily::Day;
use hangman_core::{Action, Game, Language, Scene};
use leptos::prelude::*;

use crate::browser::clock;
use crate::components::Status;
use crate::packs;
use crate::state::RECORD;
use crate::text::game::Chances;
use crate::text::t;

/// Where a game comes from, and what follows it. The screen alone acts, counts and announces.
///
/// The screen follows any signal that `game`, `heading`, `chances`, `scene` or `take_action` reads.
pub trait Mode: Send + Sync + 'static {
    /// The game to show, if there is one.
    fn game(&self) -> Option<Game>;

    /// Makes a change to that game, and stores it.
    fn change(&self, change: &mut dyn FnMut(&mut Game));

    /// Whose record a game counts in when it ends.
    fn credit(&self) -> Credit;

    fn heading(&self, game: &Game) -> Heading;

    /// The button that follows a finished game, such as Next word.
    fn next(&self, status: Status) -> AnyView;

    /// The screen to show while there is no game.
    fn without_game(&self) -> AnyView;

    /// What to say as a game opens, in place of the usual line.
    fn opening(&self, _game: &Game) -> Option<String> {
        None
    }

    /// The count under the scene.
    fn chances(&self, game: &Game) -> Chances {
        Chances::Misses(game.misses_left())
    }

    /// A short line for the result panel, on what the finished `game` means in this mode.
    fn ending_note(&self, _game: &Game) -> Option<String> {
        None
    }

    /// What Give up would do, if that is more than losing the word.
    fn give_up_detail(&self) -> Option<String> {
        None
    }

    /// Where to fetch the clue of a game that was dealt without it.
    fn clue_file(&self, game: &Game) -> String {
        packs::clue_file(game)
    }

    /// The language of the clue, where that is known.
    fn clue_language(&self, game: &Game) -> Option<Language> {
        let is_from_pack = game.entry().category().is_some();
        is_from_pack.then(|| packs::clue_language(game.language()))
    }

    /// A scene in place of the player's own choice.
    fn scene(&self) -> Option<Scene> {
        None
    }

    /// Whether a word that is to be spelled may be spoken.
    fn may_speak(&self) -> bool {
        true
    }

    /// Whether a word that is lost here comes back by itself.
    fn is_lesson(&self) -> bool {
        false
    }

    /// Anything to show under the top bar.
    fn tools(&self, _status: Status) -> AnyView {
        ().into_any()
    }

    /// An action from elsewhere, such as the address, to take once as if it were tapped.
    fn take_action(&self) -> Option<Action> {
        None
    }
}

#[derive(PartialEq, Eq)]
pub struct Heading {
    pub title: String,
    /// A few words for the corner, such as "3 of 20".
    pub standing: String,
}

impl Heading {
    /// A title, with the player's score in the corner.
    pub fn with_score(title: String) -> Self {
        let standing = t!(standing_score, score = RECORD.read().score());
        Self { title, standing }
    }
}

#[derive(Clone, Copy)]
pub enum Credit {
    /// A team's game or a duel is nobody's own.
    Nobody,
    Player,
    /// The player's, as their result for this day.
    Daily(Day),
}

impl Credit {
    /// A word to spell is told first, so winning it says nothing of a player's guessing.
    pub fn of(self, game: &Game) -> Self {
        match game.rules().in_order() {
            true => Self::Nobody,
            false => self,
        }
    }

    /// Counts a game that has ended. The record takes each game only once.
    pub fn count(self, game: &Game) {
        match self.of(game) {
            Self::Nobody => {}
            Self::Player => _ = RECORD.update(|record| record.add_at(game, clock::seconds())),
            Self::Daily(day) => {
                let (today, time) = (clock::today(), clock::seconds());
                RECORD.update(|record| record.add_daily_at(day, game, today, time));
            }
        }
    }
}
