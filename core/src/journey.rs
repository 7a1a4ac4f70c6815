//! The Journey: ten words of rising difficulty that share one pool of lives.
//!
//! A [`Trail`] is the words on offer, dealt from a pack or read from a friend's link. A [`Journey`]
//! is one walk along a trail, and [`Journeys`] is what a player keeps of theirs.
//!
//! ```
//! use hangman_core::journey::{Journey, Journeys, Trail};
//! use hangman_core::{Choices, Language, Pack, SeededRandom, Seen};
//!
//! let pack = Pack::parse(include_str!("../../assets/words/en.tsv"), Language::English)?;
//! let (mut seen, mut random) = (Seen::default(), SeededRandom::new(1));
//! let mut journeys = Journeys::default();
//! journeys.start(Trail::deal(&pack, &Choices::default(), &seen, &mut random)?);
//! journeys.pick(0, &mut seen, &mut random);
//! journeys.play(|game| game.guess("qqq"));
//! assert_eq!(journeys.current().map(Journey::lives), Some(Journey::LIVES - 1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod deal;
mod kept;
mod link;
mod trail;
mod walk;

pub use kept::{Best, Journeys};
pub use trail::{Offer, Trail};
pub use walk::{Journey, Leg};

/// A stored or linked value that no journey could have come to.
#[derive(Debug, thiserror::Error)]
#[error("the journey breaks its rules")]
pub struct Impossible;
