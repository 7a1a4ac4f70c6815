//! The grid of cells.

use std::fmt::{self, Write};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::versioned::versioned;

/// What one place on the board holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cell {
    /// Nothing, written as a space.
    Open,
    /// A pin, written as `^`.
    Pin,
    /// A dot, falling or at rest, written as `O`.
    Dot,
}

versioned! { enum Cell { Open, Pin, Dot } }

impl Cell {
    /// The character that stands for this cell.
    pub fn symbol(self) -> char {
        match self {
            Self::Open => ' ',
            Self::Pin => '^',
            Self::Dot => 'O',
        }
    }

    pub(super) fn from_symbol(symbol: char) -> Option<Self> {
        [Self::Open, Self::Pin, Self::Dot]
            .into_iter()
            .find(|cell| cell.symbol() == symbol)
    }
}

/// A column and a row, counted from (0, 0) at the top left.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    /// The column.
    pub x: usize,
    /// The row.
    pub y: usize,
}

versioned! { struct Position { x, y } }

impl Position {
    /// The position in column `x` of row `y`.
    pub const fn new(x: usize, y: usize) -> Self {
        Self { x, y }
    }
}

/// A position that the board does not have.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("({}, {}) is outside the board", .0.x, .0.y)]
pub struct OutsideBoard(pub Position);

/// Why there is no board. Lines and columns count from 1, as in a text editor.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum InvalidBoard {
    /// The text is empty, or holds only line breaks.
    #[error("line 1: there are no rows")]
    NoRows,
    /// A row is not as long as the first. [`ShortRows::Pad`](super::ShortRows::Pad) reads such a text.
    #[error("line {line}: the row is {found} long, but line 1 is {expected} long")]
    UnevenRow {
        /// The first line that differs.
        line: usize,
        /// Its length.
        found: usize,
        /// The length of line 1.
        expected: usize,
    },
    /// A character stands for no cell.
    #[error("line {line}, column {column}: {} is not O, ^ or a space", spell(*.found))]
    Character {
        /// The line that holds it.
        line: usize,
        /// Its place in the line.
        column: usize,
        /// The character.
        found: char,
    },
    /// A row has more than [`Board::MAX_SIDE`] cells.
    #[error("line {line}: the row is longer than {max}", max = Board::MAX_SIDE)]
    TooWide {
        /// The first such line.
        line: usize,
    },
    /// There are more than [`Board::MAX_SIDE`] rows.
    #[error("line {line}: there are more than {max} rows", line = Board::MAX_SIDE + 1, max = Board::MAX_SIDE)]
    TooTall,
    /// A side that was asked for is 0 or over [`Board::MAX_SIDE`].
    #[error("a board cannot be {width}×{height}: each side is from 1 to {max}", max = Board::MAX_SIDE)]
    Size {
        /// The width asked for.
        width: usize,
        /// The height asked for.
        height: usize,
    },
}

/// Anything but plain ASCII goes by number: it may be invisible, or look just like an `O`.
fn spell(character: char) -> String {
    if character.is_ascii_graphic() {
        format!("'{character}'")
    } else {
        format!("U+{:04X}", u32::from(character))
    }
}

/// A rectangle of cells, from 1×1 to [`Board::MAX_SIDE`] each way.
///
/// `Display` prints it with `|` either side of each row and a floor of dashes. It is stored as its
/// [text](Board::text).
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Board {
    width: usize,
    cells: Vec<Cell>,
}

versioned! { struct Board { width, cells } }

impl Board {
    /// The greatest width, and the greatest height.
    pub const MAX_SIDE: usize = 200;

    /// A board of open cells.
    ///
    /// # Errors
    /// [`InvalidBoard::Size`] if a side is 0 or over [`Board::MAX_SIDE`].
    pub fn new(width: usize, height: usize) -> Result<Self, InvalidBoard> {
        let sides = 1..=Self::MAX_SIDE;
        if !sides.contains(&width) || !sides.contains(&height) {
            return Err(InvalidBoard::Size { width, height });
        }
        let cells = vec![Cell::Open; width * height];
        Ok(Self { width, cells })
    }

    /// A board of `rows`, filled out with open cells or cut to the given size.
    pub(super) fn from_rows<'a>(
        width: usize,
        height: usize,
        rows: impl Iterator<Item = &'a [Cell]>,
    ) -> Result<Self, InvalidBoard> {
        let mut board = Self::new(width, height)?;
        for (to, from) in board.cells.chunks_mut(width).zip(rows) {
            let shared = width.min(from.len());
            to[..shared].copy_from_slice(&from[..shared]);
        }
        Ok(board)
    }

    /// This board at another size, with its top left corner kept.
    ///
    /// # Errors
    /// As [`Board::new`].
    pub fn resized(&self, width: usize, height: usize) -> Result<Self, InvalidBoard> {
        Self::from_rows(width, height, self.rows())
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[Cell]> {
        self.cells.chunks(self.width)
    }

    /// The cell at a position.
    ///
    /// # Errors
    /// If the position is outside the board.
    pub fn get(&self, at: Position) -> Result<Cell, OutsideBoard> {
        self.index(at).map(|index| self.cells[index])
    }

    /// Changes the cell at a position.
    ///
    /// # Errors
    /// If the position is outside the board.
    pub fn set(&mut self, at: Position, cell: Cell) -> Result<(), OutsideBoard> {
        self.index(at).map(|index| self.cells[index] = cell)
    }

    /// How many cells hold `kind`.
    pub fn count(&self, kind: Cell) -> usize {
        self.cells.iter().filter(|&&cell| cell == kind).count()
    }

    /// This board with every cell of one kind opened.
    #[must_use]
    pub fn without(&self, kind: Cell) -> Self {
        let opened = |&cell| if cell == kind { Cell::Open } else { cell };
        Self {
            width: self.width,
            cells: self.cells.iter().map(opened).collect(),
        }
    }

    /// The rows in `O`, `^` and spaces, joined by newlines.
    pub fn text(&self) -> String {
        let mut text = String::with_capacity(self.cells.len() + self.height());
        for row in self.rows() {
            text.extend(row.iter().map(|cell| cell.symbol()));
            text.push('\n');
        }
        text.pop();
        text
    }

    /// The contents of a board file: pins and spaces, without dots, a row a line.
    pub fn save(&self) -> String {
        self.without(Cell::Dot).text() + "\n"
    }

    /// Where a dot at `from` can go next. The odds and the game share this one rule.
    pub(super) fn ways_down(&self, from: Position) -> Ways {
        let open =
            |x| Some(Position::new(x, from.y + 1)).filter(|&at| self.get(at) == Ok(Cell::Open));
        if let Some(below) = open(from.x) {
            return Ways::One(below);
        }
        let left = open((from.x + self.width - 1) % self.width);
        let right = open((from.x + 1) % self.width);
        match (left, right) {
            (Some(left), Some(right)) => Ways::Either([left, right]),
            (Some(only), None) | (None, Some(only)) => Ways::One(only),
            (None, None) => Ways::None,
        }
    }

    fn index(&self, at: Position) -> Result<usize, OutsideBoard> {
        if at.x < self.width && at.y < self.height() {
            Ok(at.y * self.width + at.x)
        } else {
            Err(OutsideBoard(at))
        }
    }
}

/// The equally likely next cells of a falling dot.
pub(super) enum Ways {
    None,
    One(Position),
    Either([Position; 2]),
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in self.rows() {
            f.write_char('|')?;
            row.iter()
                .try_for_each(|cell| f.write_char(cell.symbol()))?;
            f.write_str("|\n")?;
        }
        writeln!(f, "{}", "-".repeat(self.width + 2))
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.text())
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        text.parse().map_err(de::Error::custom)
    }
}
