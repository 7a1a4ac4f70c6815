//! Looking ahead: the likeliest letter is not always the one that loses the fewest words.

use super::board::{Board, Letter, Letters, key_of};
use super::candidates::{Candidate, total_weight, weigh_letters};
use super::odds::{Odds, heaviest};

/// How many of the likeliest letters are played out for the move itself.
const FIRST_WIDTH: usize = 6;
/// The same for each later move. The search widens towards it for as long as its effort lasts.
const WIDTH: usize = 4;
/// With more candidates than this, the likeliest letter is taken as it is.
const MAX_CANDIDATES: usize = 500;
/// How many words a search may look at. This bounds a move's time without a clock, so a board
/// always gets the same letter.
const EFFORT: usize = 20_000;
const MEMO_SLOTS: usize = 1 << 12;

/// Of the keys that `odds` favours, the one that loses the least weight of `candidates`.
pub(super) fn best_key(
    candidates: &[Candidate],
    odds: &Odds,
    board: &Board,
    misses_left: u8,
) -> Option<char> {
    if candidates.len() > MAX_CANDIDATES || candidates.len() <= 1 || misses_left == 0 {
        return odds.best();
    }
    let start = SearchState {
        untried: board.untried(),
        misses_left,
        hash: 0,
    };
    let mut search = Search {
        width: 1,
        effort_left: EFFORT,
        memo: vec![Memo::default(); MEMO_SLOTS],
    };
    let (mut best, mut least) = (heaviest(&odds.weights, start.untried)?, u32::MAX);
    while search.width <= WIDTH {
        let mut unplayed = start.untried;
        for _ in 0..FIRST_WIDTH {
            let Some(letter) = heaviest(&odds.weights, unplayed).filter(|_| least > 0) else {
                break;
            };
            unplayed &= !(1 << letter);
            let lost = search.loss_after(letter, candidates, start, least);
            if lost < least {
                (best, least) = (letter, lost);
            }
        }
        search.width += 1;
    }
    key_of(board.language, best)
}

#[derive(Clone, Copy)]
struct SearchState {
    untried: Letters,
    misses_left: u8,
    /// The same for the same answers in any order.
    hash: u64,
}

impl SearchState {
    fn after(self, letter: Letter, places: u64) -> Self {
        let mixed = (places << 6 | u64::from(letter))
            .wrapping_add(1)
            .wrapping_mul(0x9e37_79b9_7f4a_7c15);
        Self {
            untried: self.untried & !(1 << letter),
            misses_left: self.misses_left - u8::from(places == 0),
            hash: self.hash ^ (mixed ^ mixed >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93),
        }
    }
}

/// What a search of one state came to.
#[derive(Clone, Copy, Default)]
struct Memo {
    hash: u64,
    width: usize,
    loss: u32,
    /// False if counting stopped at `loss`.
    is_exact: bool,
}

/// Each loss is a weight of words. Counting stops at `bound`, the least loss known elsewhere.
struct Search {
    width: usize,
    effort_left: usize,
    memo: Vec<Memo>,
}

impl Search {
    fn least_loss(&mut self, words: &[Candidate], state: SearchState, bound: u32) -> u32 {
        if state.misses_left == 0 {
            return total_weight(words);
        }
        // Each miss rules out at least one word, so this many can always be told apart.
        if words.len() <= usize::from(state.misses_left) {
            return 0;
        }
        let slot = (state.hash >> 32) as usize % MEMO_SLOTS;
        let memo = self.memo[slot];
        let is_enough = memo.width == self.width && (memo.is_exact || memo.loss >= bound);
        if memo.hash == state.hash && (is_enough || memo.loss == 0) {
            return memo.loss;
        }
        let loss = self.try_letters(words, state, bound);
        self.memo[slot] = Memo {
            hash: state.hash,
            width: self.width,
            loss,
            is_exact: loss < bound,
        };
        loss
    }

    fn try_letters(&mut self, words: &[Candidate], state: SearchState, bound: u32) -> u32 {
        let (mut in_any, mut in_all) = (0, state.untried);
        for word in words {
            in_any |= word.set;
            in_all &= word.set;
        }
        // A letter that every word has costs nothing, so no other can do better.
        if in_all != 0 {
            return self.loss_after(in_all.trailing_zeros() as Letter, words, state, bound);
        }
        let mut unplayed = in_any & state.untried;
        if unplayed == 0 {
            return 0;
        }
        let weights = weigh_letters(words, unplayed);
        let mut least = bound;
        for _ in 0..self.width {
            let Some(letter) = heaviest(&weights, unplayed).filter(|_| least > 0) else {
                break;
            };
            unplayed &= !(1 << letter);
            least = least.min(self.loss_after(letter, words, state, least));
        }
        least
    }

    fn loss_after(
        &mut self,
        letter: Letter,
        words: &[Candidate],
        state: SearchState,
        bound: u32,
    ) -> u32 {
        self.effort_left = self.effort_left.saturating_sub(words.len());
        if self.effort_left == 0 {
            return bound;
        }
        let mut lost = 0;
        for (places, family) in families(letter, words) {
            lost += self.least_loss(&family, state.after(letter, places), bound - lost);
            if lost >= bound {
                return bound;
            }
        }
        lost
    }
}

/// The words grouped by the places of `letter`, one bit a place. Those without it come first.
fn families<'a>(letter: Letter, words: &[Candidate<'a>]) -> Vec<(u64, Vec<Candidate<'a>>)> {
    let mut families = vec![(0, Vec::with_capacity(words.len()))];
    for word in words {
        let mut places = 0;
        if word.set >> letter & 1 == 1 {
            for &each in word.letters {
                places = places << 1 | u64::from(each == letter);
            }
        }
        match families.iter_mut().find(|family| family.0 == places) {
            Some((_, family)) => family.push(*word),
            None => families.push((places, vec![*word])),
        }
    }
    families
}
