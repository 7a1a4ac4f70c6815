//! The state of the Dots screen, and everything that a player can do to it.

use hangman_core::SeededRandom;
use hangman_core::dots::{Board, Cell, Challenge, Example, Game, Odds, Position, Step};
use leptos::prelude::*;

use super::pace::Pace;
use super::play::Play;
use super::source::BoardSource;
use crate::browser::random;
use crate::components::{Status, Tone};
use crate::state::BOARDS;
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
    pub status: Status,
    random: StoredValue<SeededRandom>,
}

impl Table {
    pub fn new() -> Self {
        let example = Example::default();
        let play = RwSignal::new(Play::Free(Game::new(example.board())));
        let status = Status::default();
        status.say(Tone::Plain, t!(dots_invitation));
        Self {
            play,
            source: RwSignal::new(BoardSource::Example(example)),
            settled: Memo::new(move |_| play.read().game().settled()),
            targets: Memo::new(move |_| play.read().targets()),
            landing: RwSignal::new(None),
            aim: RwSignal::new(None),
            pace: RwSignal::default(),
            is_stepwise: RwSignal::new(false),
            is_filling: RwSignal::new(false),
            is_zoomed: RwSignal::new(false),
            status,
            random: StoredValue::new(random::generator()),
        }
    }

    pub fn is_challenge(self) -> bool {
        !self.targets.read().is_empty()
    }

    /// Whether dots are moving without being asked to.
    pub fn is_running(self) -> bool {
        let is_falling = self.play.read().game().falling().is_some();
        self.is_filling.get() || (is_falling && !self.is_stepwise.get())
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
        self.status
            .say(Tone::Plain, text::dots::laid(&source.name(), &board));
        self.source.set(source);
        self.is_zoomed.set(false);
        self.start(Play::Free(Game::new(board)));
    }

    pub fn lay_example(self, example: Example, is_challenge: bool) {
        self.lay(BoardSource::Example(example), example.board());
        if is_challenge {
            self.start(Play::Challenge(Challenge::new(example)));
            let (goal, places) = (
                text::dots::goal(example),
                text::dots::target_places(example),
            );
            self.status.say_more(Tone::Plain, goal, places);
        }
    }

    /// Takes the dots off the board, which starts a challenge again.
    pub fn clear(self) {
        match self.source.get().example() {
            Some(example) if self.is_challenge() => self.lay_example(example, true),
            _ => {
                let board = self.settled.read().without(Cell::Dot);
                self.start(Play::Free(Game::new(board)));
                self.status.say(Tone::Plain, t!(dots_cleared));
            }
        }
    }

    pub fn drop_dot(self, column: usize) {
        self.aim_at(column);
        let dropped = self.play.write().drop_dot(column);
        match dropped {
            Ok(()) => {
                self.pace.write().restart();
                self.landing.set(None);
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
        self.pace.write().restart();
        self.landing.set(None);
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

    fn start(self, play: Play) {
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
                let is_best = BOARDS.update(|shelf| shelf.record(score));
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
