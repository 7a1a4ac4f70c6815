//! The state of the Dots screen, and everything that a player can do to it.

use hangman_core::SeededRandom;
use hangman_core::dots::{
    Board, BoardInPlay, BoardSource, Cell, Challenge, Example, Game, Odds, Play, Position,
    SavedTable, Step,
};
use leptos::prelude::*;

use super::pace::Pace;
use crate::browser::random;
use crate::components::{Status, Tone};
use crate::state::{BOARDS, PLAYERS};
use crate::text::{self, t};

#[derive(Clone, Copy)]
pub struct Table {
    pub play: RwSignal<Play>,
    pub source: RwSignal<BoardSource>,
    /// The board without the falling dot. It changes once a dot, where `play` changes once a step.
    pub settled: Memo<Board>,
    pub targets: Memo<Vec<Position>>,
    /// Where the last dot that the player dropped came to rest.
    pub landing: RwSignal<Option<Position>>,
    /// The column under the pointer or the focus.
    pub aim: RwSignal<Option<usize>>,
    pub pace: RwSignal<Pace>,
    pub is_stepwise: RwSignal<bool>,
    pub is_filling: RwSignal<bool>,
    pub is_zoomed: RwSignal<bool>,
    /// Whether dots are moving without being asked to.
    pub is_running: Memo<bool>,
    /// The board whose dots were last cleared or swapped away, until another dot is dropped.
    pub put_aside: RwSignal<Option<BoardInPlay>>,
    pub status: Status,
    /// Whether the falling dot is another tab's to move.
    is_watching: RwSignal<bool>,
    random: StoredValue<SeededRandom>,
}

impl Table {
    pub fn new(saved: &SavedTable) -> Self {
        let play = RwSignal::new(saved.board.play.clone());
        let is_stepwise = RwSignal::new(saved.is_stepwise);
        let (is_filling, is_watching) = (RwSignal::new(false), RwSignal::new(false));
        let status = Status::default();
        status.say(Tone::Plain, text::dots::next_move(&saved.board.play));
        Self {
            play,
            source: RwSignal::new(saved.board.source.clone()),
            settled: Memo::new(move |_| play.read().game().settled()),
            targets: Memo::new(move |_| play.read().targets()),
            landing: RwSignal::new(None),
            aim: RwSignal::new(None),
            pace: RwSignal::new(Pace::new(saved.speed)),
            is_stepwise,
            is_filling,
            is_zoomed: RwSignal::new(saved.is_zoomed),
            is_running: Memo::new(move |_| {
                let is_falling = play.read().game().falling().is_some();
                is_filling.get() || (is_falling && !is_stepwise.get() && !is_watching.get())
            }),
            put_aside: RwSignal::new(saved.put_aside.clone()),
            status,
            is_watching,
            random: StoredValue::new(random::generator()),
        }
    }

    pub fn saved(self) -> SavedTable {
        let mut saved = SavedTable::default();
        saved.board = self.board();
        saved.put_aside = self.put_aside.get();
        saved.speed = self.pace.get().speed();
        saved.is_stepwise = self.is_stepwise.get();
        saved.is_zoomed = self.is_zoomed.get();
        saved
    }

    /// Has the calling effect follow what [`Self::saved`] holds, but for the speed.
    pub fn track_saved(self) {
        self.play.track();
        self.source.track();
        self.put_aside.track();
        self.is_stepwise.track();
        self.is_zoomed.track();
    }

    /// Shows what another tab has stored.
    pub fn take_over(self, saved: &SavedTable) {
        if saved.board != self.board() {
            self.source.set(saved.board.source.clone());
            self.start(saved.board.play.clone());
            self.is_watching.set(true);
            self.status.say(Tone::Plain, t!(dots_changed_elsewhere));
        }
        self.put_aside.set(saved.put_aside.clone());
        self.pace.write().set_speed(saved.speed);
        self.is_stepwise.set(saved.is_stepwise);
        self.is_zoomed.set(saved.is_zoomed);
    }

    /// Lets this tab move a dot that another tab dropped.
    pub fn stop_watching(self) {
        self.is_watching.set(false);
    }

    pub fn name(self) -> String {
        text::dots::board_name(&self.source.read())
    }

    pub fn is_challenge(self) -> bool {
        !self.targets.read().is_empty()
    }

    /// Whether dots have been dropped, and more can be.
    pub fn is_under_way(self) -> bool {
        let play = self.play.read();
        play.has_dots() && !play.is_over()
    }

    /// The odds for the column aimed at, if it takes a dot.
    pub fn odds(self) -> Option<Odds> {
        let column = self.aim.get().filter(|_| !self.is_filling.get())?;
        Odds::new(&self.settled.read(), column).ok()
    }

    pub fn aim_at(self, column: usize) {
        if self.aim.get_untracked() != Some(column) {
            self.aim.set(Some(column));
        }
    }

    /// Puts a board on the table for free play.
    pub fn lay(self, source: BoardSource, board: Board) {
        let play = Play::Free(Game::new(board));
        let news = text::dots::laid(&source, &play);
        self.is_zoomed.set(false);
        self.replace(source, play, news, String::new());
    }

    pub fn lay_example(self, example: Example, is_challenge: bool) {
        let source = BoardSource::Example(example);
        if !is_challenge {
            return self.lay(source, example.board());
        }
        let play = Play::Challenge(Challenge::new(example));
        let places = text::dots::target_places(example);
        self.replace(source, play, text::dots::goal(example), places);
    }

    /// Takes the dots off the board, which starts a challenge again.
    pub fn clear(self) {
        match self.source.get().example() {
            Some(example) if self.is_challenge() => self.lay_example(example, true),
            _ => {
                let play = Play::Free(Game::new(self.settled.read().without(Cell::Dot)));
                self.replace(self.source.get(), play, t!(dots_cleared), String::new());
            }
        }
    }

    /// Brings back the board that was put aside.
    pub fn undo(self) {
        let Some(BoardInPlay { source, play, .. }) = self.put_aside.write().take() else {
            return;
        };
        self.source.set(source);
        self.start(play);
        self.status
            .say(Tone::Plain, t!(dots_brought_back, name = self.name()));
    }

    pub fn drop_dot(self, column: usize) {
        self.aim_at(column);
        self.stop_watching();
        let dropped = self.play.write().drop_dot(column);
        match dropped {
            Ok(()) => {
                self.begin_fall();
                if self.is_stepwise.get() {
                    self.status
                        .say(Tone::Plain, t!(dots_dropped, column = column + 1));
                } else {
                    self.status.clear();
                }
            }
            Err(error) => {
                let is_full = self.play.read().game().is_full();
                self.status
                    .say(Tone::Bad, text::dots::not_dropped(error, column, is_full));
            }
        }
    }

    /// One step that the player asked for.
    pub fn step(self) {
        self.stop_filling();
        self.stop_watching();
        match self.take_step() {
            Some(Step::Moved(to)) => {
                let moved = t!(dots_moved, column = to.x + 1, row = to.y + 1);
                self.status.say(Tone::Plain, moved);
            }
            Some(Step::Rested(at)) => self.land(at),
            None => self.status.say(Tone::Bad, t!(dots_none_falling)),
        }
    }

    pub fn start_filling(self) {
        self.begin_fall();
        self.is_filling.set(true);
        self.status.say(Tone::Plain, t!(dots_filling));
    }

    pub fn stop_filling(self) {
        if self.is_filling.get() {
            self.is_filling.set(false);
            self.pace.write().restart();
            self.status.say(Tone::Plain, t!(dots_stopped));
        }
    }

    /// Takes the steps that are due after another `elapsed_ms`.
    pub fn advance(self, elapsed_ms: f64) {
        let rows = self.play.read().game().height();
        let steps = self.pace.write().take_steps(elapsed_ms, rows);
        if self.is_filling.get() {
            return self.pour(steps);
        }
        for _ in 0..steps {
            if let Some(Step::Rested(at)) = self.take_step() {
                return self.land(at);
            }
        }
    }

    fn board(self) -> BoardInPlay {
        BoardInPlay::new(self.source.get(), self.play.get())
    }

    /// Changes the board in play. One with dots on it is put aside, for Undo.
    fn replace(self, source: BoardSource, play: Play, shown: String, spoken: String) {
        let undo = self.play.read().has_dots().then(|| t!(dots_can_undo));
        if undo.is_some() {
            self.put_aside.set(Some(self.board()));
        }
        self.source.set(source);
        self.start(play);
        let spoken = text::sentences(&[spoken, undo.unwrap_or_default()]);
        self.status.say_more(Tone::Plain, shown, spoken);
    }

    fn begin_fall(self) {
        self.pace.write().restart();
        self.landing.set(None);
        self.put_aside.set(None);
        self.stop_watching();
    }

    fn start(self, play: Play) {
        self.stop_watching();
        self.play.set(play);
        self.landing.set(None);
        self.aim.set(None);
        self.is_filling.set(false);
        self.pace.write().restart();
    }

    fn take_step(self) -> Option<Step> {
        self.play.write().step(&mut *self.random.write_value()).ok()
    }

    /// Steps dot after dot down random columns. The views hear of it once, however many there are.
    fn pour(self, steps: usize) {
        let mut play = self.play.write();
        let mut pace = self.pace.write();
        let random = &mut *self.random.write_value();
        for _ in 0..steps {
            if play.step(random).is_err()
                && let Some(column) = play.game().random_column(random)
                && play.drop_dot(column).is_ok()
            {
                pace.quicken();
            }
            if play.game().is_full() {
                self.is_filling.set(false);
                let dots = play.game().board().count(Cell::Dot);
                return self.status.say(Tone::Good, t!(dots_filled, dots));
            }
        }
    }

    fn land(self, at: Position) {
        self.landing.set(Some(at));
        let rest = t!(dots_rested, column = at.x + 1, row = at.y + 1);
        let play = self.play.read();
        match play.challenge() {
            Some(challenge) if challenge.is_over() => {
                let score = challenge.score();
                let is_best = BOARDS.update(|shelf| shelf.record_for(&PLAYERS.latest(), score));
                let tone = if score.is_perfect() {
                    Tone::Good
                } else {
                    Tone::Plain
                };
                self.status
                    .say_more(tone, text::dots::ending(score, is_best), rest);
            }
            Some(challenge) if play.targets().contains(&at) => {
                let hit = text::sentences(&[t!(dots_hit), rest]);
                self.status
                    .say_more(Tone::Good, hit, text::dots::standing(challenge));
            }
            Some(challenge) => {
                self.status
                    .say_more(Tone::Plain, rest, text::dots::standing(challenge))
            }
            None if play.game().is_full() => {
                self.status
                    .say(Tone::Good, text::sentences(&[rest, t!(dots_full)]));
            }
            None => self.status.say(Tone::Plain, rest),
        }
    }
}
