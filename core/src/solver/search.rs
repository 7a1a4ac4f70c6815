//! Looking ahead: the likeliest letter is not always the one that loses the fewest words.

use super::board::{Board, Letter, Letters, key_of};
use super::lexicon::{Candidate, total_weight, weigh_letters};
use super::odds::{Odds, heaviest};

/// How many of the likeliest letters are played out for the move itself.
const FIRST_WIDTH: usize = 5;
/// The same for each later move.
const WIDTH: usize = 3;
/// With more candidates than this, the likeliest letter is taken as it is.
const MAX_CANDIDATES: usize = 500;
/// Words looked at for each first letter before the rest is played out with a width of one.
/// It bounds the time of a move without a clock, so a board always gets the same letter.
const EFFORT: usize = 3_000;

/// Of the keys that `odds` favours, the one that loses the least weight of `candidates`.
pub(super) fn best_key(
    candidates: &[Candidate],
    odds: &Odds,
    board: &Board,
    misses_left: u8,
) -> Option<char> {
    if candidates.len() > MAX_CANDIDATES || misses_left == 0 {
        return odds.best();
    }
    let untried = board.untried();
    let (mut unplayed, mut best, mut least) = (untried, None, u32::MAX);
    for _ in 0..FIRST_WIDTH {
        let Some(letter) = heaviest(&odds.weights, unplayed).filter(|_| least > 0) else {
            break;
        };
        unplayed &= !(1 << letter);
        let lost = Search {
            effort_left: EFFORT,
        }
        .loss_after(letter, candidates, untried, misses_left, least);
        if lost < least {
            (best, least) = (Some(letter), lost);
        }
    }
    key_of(board.language, best?)
}

/// Each loss is a weight of words. Counting stops at `bound`, the best loss known elsewhere.
struct Search {
    effort_left: usize,
}

impl Search {
    fn least_loss(
        &mut self,
        words: &[Candidate],
        untried: Letters,
        misses_left: u8,
        bound: u32,
    ) -> u32 {
        if misses_left == 0 {
            return total_weight(words);
        }
        // Each miss rules out at least one word, so this many can always be told apart.
        if words.len() <= usize::from(misses_left) {
            return 0;
        }
        let weights = weigh_letters(words, untried);
        let mut unplayed = words.iter().fold(0, |set, word| set | word.set) & untried;
        let mut least = if unplayed == 0 { 0 } else { bound };
        for _ in 0..WIDTH {
            let Some(letter) = heaviest(&weights, unplayed) else {
                break;
            };
            unplayed &= !(1 << letter);
            least = least.min(self.loss_after(letter, words, untried, misses_left, least));
            // A letter that every word has costs nothing, so no other can do better.
            let is_certain = words.iter().all(|word| word.set >> letter & 1 == 1);
            if least == 0 || is_certain || self.effort_left == 0 {
                break;
            }
        }
        least
    }

    fn loss_after(
        &mut self,
        letter: Letter,
        words: &[Candidate],
        untried: Letters,
        misses_left: u8,
        bound: u32,
    ) -> u32 {
        self.effort_left = self.effort_left.saturating_sub(words.len());
        let mut lost = 0;
        for (places, family) in families(letter, words) {
            let misses_left = misses_left - u8::from(places == 0);
            lost += self.least_loss(&family, untried & !(1 << letter), misses_left, bound - lost);
            if lost >= bound {
                break;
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
