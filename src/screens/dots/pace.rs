//! How fast dots fall.

/// The milliseconds that a step takes at each speed, slowest first.
const STEP_MS: [f64; 5] = [420.0, 260.0, 160.0, 90.0, 30.0];
/// On a taller board the steps shorten, so that a whole fall takes no longer than on this many rows.
const ROWS_AT_FULL_LENGTH: f64 = 14.0;
/// Bounds the work of one frame, however fast a fill has become.
const MOST_STEPS_A_FRAME: f64 = 3000.0;

/// A speed, and the clock that turns passing time into steps.
#[derive(Clone, Copy, PartialEq)]
pub struct Pace {
    speed: usize,
    /// The dots of this fill so far. Each falls faster than the last.
    poured: usize,
    /// The part of a step that is already due.
    due: f64,
}

impl Pace {
    pub const FASTEST: usize = STEP_MS.len() - 1;

    pub fn new(speed: usize) -> Self {
        Self {
            speed: speed.min(Self::FASTEST),
            poured: 0,
            due: 0.0,
        }
    }

    pub fn speed(self) -> usize {
        self.speed
    }

    pub fn set_speed(&mut self, speed: usize) {
        self.speed = speed.min(Self::FASTEST);
    }

    /// Goes back to the chosen speed, with a whole step to wait.
    pub fn restart(&mut self) {
        (self.poured, self.due) = (0, 0.0);
    }

    pub fn quicken(&mut self) {
        self.poured += 1;
    }

    pub fn step_ms(self, rows: usize) -> f64 {
        let shortening = (ROWS_AT_FULL_LENGTH / rows as f64).min(1.0);
        STEP_MS[self.speed] * shortening / self.poured.max(1) as f64
    }

    /// The steps that have fallen due in another `elapsed_ms`.
    pub fn take_steps(&mut self, elapsed_ms: f64, rows: usize) -> usize {
        self.due = (self.due + elapsed_ms / self.step_ms(rows)).min(MOST_STEPS_A_FRAME);
        let steps = self.due as usize;
        self.due -= steps as f64;
        steps
    }
}
