//! Chance, as an argument.

/// A source of random choices.
pub trait Random {
    /// A number in `0..bound`, each as likely as the others; 0 when `bound` is 0.
    fn below(&mut self, bound: usize) -> usize;
}

/// A generator that makes the same choices for the same seed, on every platform.
#[derive(Debug, Clone)]
pub struct SeededRandom(fastrand::Rng);

impl SeededRandom {
    /// A generator that starts from `seed`.
    pub fn new(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }
}

impl Random for SeededRandom {
    fn below(&mut self, bound: usize) -> usize {
        // Drawn as a u64, so that 32-bit wasm and 64-bit hosts agree.
        self.0.u64(0..bound.max(1) as u64) as usize
    }
}

/// One of `items`, or `None` when there are none.
pub(crate) fn choose<'a, T>(items: &'a [T], random: &mut impl Random) -> Option<&'a T> {
    items.get(random.below(items.len()))
}

/// An id for a game, a list or a player, small enough for any JSON reader.
pub(crate) fn new_id(random: &mut impl Random) -> u32 {
    1 + random.below(u32::MAX as usize - 1) as u32
}
