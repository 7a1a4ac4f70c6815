//! What the parts of the game screen share, and the one place where an action is taken.

use std::sync::Arc;

use hangman_core::{Action, Cue, Game, Reply};
use leptos::prelude::*;

use super::mode::{Credit, Mode};
use super::{announce, sound};
use crate::browser::clock;
use crate::browser::focus::Focus;
use crate::components::{Status, Tone};
use crate::state::{LAST_GAME, PLAYERS, RECORD};
use crate::text::game::Chances;
use crate::text::{self, t};

/// As long as a letter takes to land.
const HURRIED_MS: f64 = 300.0;

#[derive(Clone, Copy)]
pub struct Session {
    mode: StoredValue<Arc<dyn Mode>>,
    pub game: Memo<Arc<Game>>,
    /// Changes with the word, and not with each guess.
    pub id: Memo<u32>,
    pub is_over: Memo<bool>,
    pub status: Status,
    /// Whether the guess box is wanted. It stays wanted from one word to the next.
    pub is_typing: RwSignal<bool>,
    /// Whether Give up is waiting for its answer.
    pub is_giving_up: RwSignal<bool>,
    /// Whether Hint was tapped for a clue that has yet to arrive.
    pub awaits_clue: RwSignal<bool>,
    pub has_acted: RwSignal<bool>,
    /// Whether the game has only just ended, so that a tap was meant for a letter.
    pub is_ending: RwSignal<bool>,
    /// Whether the last two actions came too quickly for any motion to be watched.
    pub is_hurried: RwSignal<bool>,
    last_acted: StoredValue<f64>,
    pub guess_box: Focus,
    pub controls: Focus,
    /// Holds what the mode offers after a game.
    pub next: Focus,
}

impl Session {
    pub fn new(mode: StoredValue<Arc<dyn Mode>>, game: Memo<Arc<Game>>) -> Self {
        Self {
            mode,
            game,
            id: Memo::new(move |_| game.read().id()),
            is_over: Memo::new(move |_| game.read().is_over()),
            status: Status::default(),
            is_typing: RwSignal::new(false),
            is_giving_up: RwSignal::new(false),
            awaits_clue: RwSignal::new(false),
            has_acted: RwSignal::new(false),
            is_ending: RwSignal::new(false),
            is_hurried: RwSignal::new(false),
            last_acted: StoredValue::new(f64::MIN),
            guess_box: Focus::default(),
            controls: Focus::default(),
            next: Focus::default(),
        }
    }

    pub fn mode(self) -> Arc<dyn Mode> {
        self.mode.get_value()
    }

    /// Reactive.
    pub fn credit(self) -> Credit {
        self.mode().credit().of(&self.game.read())
    }

    /// Reactive.
    pub fn chances(self) -> Chances {
        self.mode().chances(&self.game.read())
    }

    /// Takes an action that came from a tap or a key.
    pub fn act(self, action: &Action) {
        let reply = self.act_in_silence(action);
        let game = self.game.get_untracked();
        if let Some(cue) = Cue::after(&reply, &game) {
            sound::play(cue, &game);
        }
    }

    pub fn act_in_silence(self, action: &Action) -> Reply {
        self.note_pace();
        let mode = self.mode();
        let (mut reply, mut ended) = (Reply::Over, None);
        mode.change(&mut |game| {
            reply = game.act(action);
            ended = (reply.counted() && game.is_over()).then(|| game.clone());
        });
        let (game, chances) = untrack(|| (self.game.get(), self.chances()));
        announce::reply(self.status, action, &reply, &game, chances);
        if let Some(game) = ended {
            mode.credit().count(&game);
            self.hand_over();
        }
        reply
    }

    fn note_pace(self) {
        let now = clock::milliseconds();
        let is_hurried = now - self.last_acted.get_value() < HURRIED_MS;
        self.last_acted.set_value(now);
        for (flag, value) in [(self.is_hurried, is_hurried), (self.has_acted, true)] {
            if flag.get_untracked() != value {
                flag.set(value);
            }
        }
    }

    /// Makes this game the one that the review and a challenge are about.
    pub fn hand_over(self) {
        let game = Game::clone(&self.game.get_untracked());
        LAST_GAME.update(|last| *last = Some(game));
    }

    /// Drops what was asked of a game that has ended or been replaced, here or in another tab.
    pub fn forget_requests(self) {
        self.is_giving_up.set(false);
        self.awaits_clue.set(false);
    }

    /// Who gets the credit, if the device has several players to tell apart. Reactive.
    pub fn player(self) -> Option<String> {
        let players = PLAYERS.read();
        let is_named = players.all().len() > 1 && !matches!(self.mode().credit(), Credit::Nobody);
        is_named.then(|| text::record::name(players.current()))
    }

    /// The player's wins in a row, if any. The daily word has a streak of its own. Reactive.
    pub fn streak(self) -> String {
        match (self.credit(), RECORD.read().streak()) {
            (Credit::Player, wins @ 1..) => t!(streak_so_far, wins),
            _ => String::new(),
        }
    }

    pub fn greet(self) {
        let game = self.game.get_untracked();
        announce::opening(
            self.status,
            self.mode().opening(&game),
            self.whole_state(),
            &game,
        );
    }

    pub fn read_out(self) {
        self.status
            .say_more(Tone::Plain, String::new(), untrack(|| self.whole_state()));
    }

    /// All that the screen shows, in words.
    fn whole_state(self) -> String {
        let game = self.game.get();
        let player = self.player().map(|name| t!(spoken_player, name));
        text::sentences(&[
            text::game::whole_state(&game, self.chances()),
            player.unwrap_or_default(),
            self.mode().heading(&game).standing,
        ])
    }
}
