//! A board that is being drawn, with the way back from each change.

use serde::{Deserialize, Serialize};

use super::{Board, Cell, InvalidBoard, Position, ShortRows};
use crate::versioned::{is_default, versioned};

/// How many changes can be undone.
const MOST_CHANGES: usize = 200;
/// The cells and characters that those changes may hold. Older ones are forgotten to keep within it.
const MOST_REMEMBERED: usize = 4 * Board::MAX_SIDE * Board::MAX_SIDE;

/// The work in the board editor.
///
/// ```
/// use hangman_core::dots::{Board, Drawing};
///
/// let mut drawing = Drawing::new("Maze", &"^ \n ^".parse()?, None);
/// drawing.replace(&Board::new(2, 2)?);
/// assert!(drawing.undo());
/// assert_eq!(drawing.board().text(), "^ \n ^");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drawing {
    name: String,
    canvas: Canvas,
    first_name: String,
    first_board: Board,
    #[serde(default, skip_serializing_if = "is_default")]
    replacing: Option<String>,
    /// Oldest first.
    history: Vec<Change>,
}

versioned! { struct Drawing { name, canvas, first_name, first_board, replacing, history } since 2 }

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "StoredCanvas")]
struct Canvas {
    /// It may be larger than the board: typing a width of 12 passes through 1, and must lose no pins.
    pins: Board,
    width: usize,
    height: usize,
    /// Text that was typed for the board, and has not been read.
    #[serde(skip_serializing_if = "is_default")]
    typed: Option<String>,
}

versioned! { struct Canvas { pins, width, height, typed } }

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Change {
    /// A pin was placed or removed here.
    Pin(Position),
    /// This was replaced as a whole.
    Canvas(Canvas),
}

versioned! { enum Change { Pin(at), Canvas(canvas) } }

impl Drawing {
    /// A drawing that starts from the pins of `board`. Saving it is to take the place of the own
    /// board named `replacing`.
    pub fn new(name: &str, board: &Board, replacing: Option<&str>) -> Self {
        let canvas = Canvas::of(board);
        Self {
            name: name.to_owned(),
            first_name: name.to_owned(),
            first_board: canvas.pins.clone(),
            canvas,
            replacing: replacing.map(str::to_owned),
            history: Vec::new(),
        }
    }

    /// The name, as typed.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The board as it is drawn.
    pub fn board(&self) -> Board {
        let Canvas { pins, .. } = &self.canvas;
        pins.resized(self.canvas.width, self.canvas.height)
            .unwrap_or_else(|_| pins.clone())
    }

    /// The board that it started from.
    pub fn first_board(&self) -> &Board {
        &self.first_board
    }

    /// The name of the own board that it is to take the place of.
    pub fn replacing(&self) -> Option<&str> {
        self.replacing.as_deref()
    }

    /// The text that was typed and has not been read, or else the board's.
    pub fn text(&self) -> String {
        let typed = self.canvas.typed.clone();
        typed.unwrap_or_else(|| self.board().text())
    }

    /// Whether discarding it would lose anything.
    pub fn has_changes(&self) -> bool {
        self.name != self.first_name
            || self.canvas.typed.is_some()
            || self.board() != self.first_board
    }

    /// Whether there is a change to take back.
    pub fn can_undo(&self) -> bool {
        self.canvas.typed.is_some() || !self.history.is_empty()
    }

    /// Changes the name. It is checked when the board is kept.
    pub fn rename(&mut self, name: &str) {
        name.clone_into(&mut self.name);
    }

    /// Places or removes a pin. Outside the board it does nothing.
    pub fn set_pin(&mut self, at: Position, has_pin: bool) {
        let is_inside = at.x < self.canvas.width && at.y < self.canvas.height;
        if !is_inside || self.canvas.has_pin(at) == has_pin {
            return;
        }
        self.remember(match self.canvas.typed {
            Some(_) => Change::Canvas(self.canvas.clone()),
            None => Change::Pin(at),
        });
        self.canvas.typed = None;
        self.canvas.toggle(at);
    }

    /// Changes the size. Pins that fall outside it come back if it grows again.
    ///
    /// # Errors
    /// As [`Board::new`]. Nothing changes.
    pub fn resize(&mut self, width: usize, height: usize) -> Result<(), InvalidBoard> {
        self.change_to(Canvas::sized(&self.canvas.pins, width, height)?);
        Ok(())
    }

    /// Puts the pins of `board` in the place of all that is drawn.
    pub fn replace(&mut self, board: &Board) {
        self.change_to(Canvas::of(board));
    }

    /// Notes the text that is being typed for the board. The pins stay until [`Self::read_text`].
    pub fn type_text(&mut self, text: &str) {
        self.canvas.typed = (text != self.board().text()).then(|| text.to_owned());
    }

    /// Makes any typed text the board, with short rows padded. True if there was some.
    ///
    /// # Errors
    /// As [`Board::read`]. The text and the pins both stay.
    pub fn read_text(&mut self) -> Result<bool, InvalidBoard> {
        let Some(typed) = &self.canvas.typed else {
            return Ok(false);
        };
        let board = Board::read(typed.as_bytes(), ShortRows::Pad)?;
        self.canvas.typed = None;
        self.replace(&board);
        Ok(true)
    }

    /// Takes back any typed text that was not read, or else the last change. False if there is neither.
    pub fn undo(&mut self) -> bool {
        if self.canvas.typed.take().is_some() {
            return true;
        }
        match self.history.pop() {
            Some(Change::Pin(at)) => self.canvas.toggle(at),
            Some(Change::Canvas(canvas)) => self.canvas = canvas,
            None => return false,
        }
        true
    }

    fn change_to(&mut self, canvas: Canvas) {
        if canvas != self.canvas {
            let before = std::mem::replace(&mut self.canvas, canvas);
            self.remember(Change::Canvas(before));
        }
    }

    fn remember(&mut self, change: Change) {
        let mut size = change.size();
        let has_room = |older: &&Change| {
            size += older.size();
            size <= MOST_REMEMBERED
        };
        let newest_first = self.history.iter().rev().take(MOST_CHANGES - 1);
        let kept = newest_first.take_while(has_room).count();
        self.history.drain(..self.history.len() - kept);
        self.history.push(change);
    }
}

impl Change {
    fn size(&self) -> usize {
        match self {
            Self::Pin(_) => 1,
            Self::Canvas(Canvas { pins, typed, .. }) => {
                pins.width() * pins.height() + typed.as_ref().map_or(0, String::len)
            }
        }
    }
}

impl Canvas {
    fn of(board: &Board) -> Self {
        Self {
            pins: board.without(Cell::Dot),
            width: board.width(),
            height: board.height(),
            typed: None,
        }
    }

    fn sized(pins: &Board, width: usize, height: usize) -> Result<Self, InvalidBoard> {
        Board::new(width, height)?;
        let grown = pins.resized(width.max(pins.width()), height.max(pins.height()))?;
        Ok(Self {
            width,
            height,
            ..Self::of(&grown)
        })
    }

    fn has_pin(&self, at: Position) -> bool {
        self.pins.get(at) == Ok(Cell::Pin)
    }

    fn toggle(&mut self, at: Position) {
        let cell = if self.has_pin(at) {
            Cell::Open
        } else {
            Cell::Pin
        };
        // Only a damaged history names a place outside, and that change is then no change.
        let _ = self.pins.set(at, cell);
    }
}

/// A canvas as it is written down, not yet checked.
#[derive(Deserialize)]
struct StoredCanvas {
    pins: Board,
    width: usize,
    height: usize,
    typed: Option<String>,
}

impl TryFrom<StoredCanvas> for Canvas {
    type Error = InvalidBoard;

    fn try_from(stored: StoredCanvas) -> Result<Self, InvalidBoard> {
        Ok(Self {
            typed: stored.typed,
            ..Self::sized(&stored.pins, stored.width, stored.height)?
        })
    }
}
