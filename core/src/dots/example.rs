//! The boards that come with the game.

use serde::{Deserialize, Serialize};

use super::{Board, Position};
use crate::versioned::versioned;

/// An example board, with the targets and the allowance of dots for its challenge.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Example {
    /// Even rows of pins.
    #[default]
    Orchard,
    /// A triangle of pins, which spreads dots into a bell curve.
    Pyramid,
    /// A funnel that most dots have to pass.
    Hourglass,
    /// Ramps that carry dots round the edges.
    Carousel,
}

versioned! { enum Example { Orchard, Pyramid, Hourglass, Carousel } }

/// Stored results are checked against these, so a changed challenge needs a new name.
struct Design {
    file: &'static str,
    targets: &'static [(usize, usize)],
    dots: usize,
}

impl Example {
    /// Every example, in the order offered.
    pub const ALL: [Self; 4] = [
        Self::Orchard,
        Self::Pyramid,
        Self::Hourglass,
        Self::Carousel,
    ];

    /// The board, without dots.
    pub fn board(self) -> Board {
        self.design()
            .file
            .parse()
            .expect("example boards are tested")
    }

    /// The cells in which to land dots.
    pub fn targets(self) -> impl ExactSizeIterator<Item = Position> {
        self.design()
            .targets
            .iter()
            .map(|&(x, y)| Position::new(x, y))
    }

    /// How many dots the challenge allows.
    pub fn dots(self) -> usize {
        self.design().dots
    }

    fn design(self) -> Design {
        match self {
            Self::Orchard => Design {
                file: include_str!("../../../assets/boards/orchard.txt"),
                targets: &[(0, 9), (1, 9), (5, 9)],
                dots: 6,
            },
            Self::Pyramid => Design {
                file: include_str!("../../../assets/boards/pyramid.txt"),
                targets: &[(1, 11), (4, 11), (8, 11), (10, 11)],
                dots: 7,
            },
            Self::Hourglass => Design {
                file: include_str!("../../../assets/boards/hourglass.txt"),
                targets: &[(0, 11), (1, 11), (5, 11), (9, 11)],
                dots: 7,
            },
            Self::Carousel => Design {
                file: include_str!("../../../assets/boards/carousel.txt"),
                targets: &[(2, 11), (4, 11), (7, 11), (8, 11), (10, 11)],
                dots: 8,
            },
        }
    }
}
