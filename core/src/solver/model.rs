//! The letter-context model: how a language is spelled, without its words.
//!
//! It is a Kneser-Ney n-gram model, read as an automaton. In each context it either writes a
//! letter that it has seen there or forgets the context's oldest letter. A forward and a backward
//! pass over the board then weigh every spelling that fits.

use super::board::{Board, Letter, Letters, MAX_KEYS, spell};
use super::odds::Odds;
use crate::Language;

/// Stands before and after every word.
const EDGE: Letter = MAX_KEYS as Letter;
/// Taken from every count, and left for what the context has not seen.
const DISCOUNT: f32 = 0.9;
/// A context with less than this share of a place's weight is forgotten, which bounds the work.
const FAINT: f32 = 1e-3;
/// The empty run of letters. No run links to it as a child or a sibling, so there it means none.
const ROOT: usize = 0;

/// A run of letters, in a trie.
#[derive(Debug, Clone, Default)]
struct LetterRun {
    last: Letter,
    length: u8,
    /// How many different letters came next.
    children: u8,
    first_child: u32,
    next_sibling: u32,
    /// The same run without its first letter.
    shorter: u32,
    count: u32,
    /// The sum of the children's counts.
    total: u32,
}

/// Which letters follow which, learned from any language's words.
#[derive(Debug, Clone)]
pub struct LetterModel {
    language: Language,
    context: u8,
    runs: Vec<LetterRun>,
}

impl LetterModel {
    /// A model that knows nothing yet, and will look `context` letters back (one at least).
    pub fn new(language: Language, context: u8) -> Self {
        let mut model = Self {
            language,
            context: context.max(1),
            runs: vec![LetterRun::default()],
        };
        // Every letter is seen once, so that no spelling is impossible.
        for letter in (0..language.keys().chars().count() as Letter)
            .chain([EDGE])
            .rev()
        {
            model.count(ROOT, letter);
        }
        model
    }

    /// Learns from one word. Anything that is no letter of the language is left out.
    pub fn learn(&mut self, word: &str) {
        self.learn_letters(&spell(self.language, word));
    }

    pub(super) fn learn_letters(&mut self, letters: &[Letter]) {
        let mut context = self.start();
        for &letter in letters {
            let run = self.count(context, letter);
            context = self.context_after(run);
        }
        self.count(context, EDGE);
    }

    /// Each letter's chance over every spelling that fits `board`.
    pub fn odds(&self, board: &Board) -> Odds {
        let mut lattice = Lattice::new(self);
        let untried = board.untried();
        for (place, found) in board.places.iter().enumerate() {
            lattice.write(place, found.map_or(untried, |letter| 1 << letter));
        }
        lattice.write(board.places.len(), 1 << EDGE);

        let (total, by_place) = lattice.weigh(board.places.len() + 1);
        let mut odds = Odds::empty(board);
        if total > 0.0 {
            odds.total = total;
            for (letter, weight) in odds.weights.iter_mut().enumerate() {
                // Places are taken as independent, which is close enough to rank letters.
                let absent: f32 = by_place
                    .iter()
                    .map(|place| 1.0 - place[letter] / total)
                    .product();
                *weight = total * (1.0 - absent);
            }
        }
        odds
    }

    /// The context of a word's first letter. The edge was the root's first child.
    fn start(&self) -> usize {
        ROOT + 1
    }

    fn context_after(&self, run: usize) -> usize {
        let LetterRun {
            length, shorter, ..
        } = self.runs[run];
        if length > self.context {
            shorter as usize
        } else {
            run
        }
    }

    /// Counts `letter` after `context`, and returns their run.
    /// A shorter context counts it only when it is new to the longer one.
    fn count(&mut self, context: usize, letter: Letter) -> usize {
        let mut run = self.runs[context].first_child as usize;
        while run != ROOT && self.runs[run].last != letter {
            run = self.runs[run].next_sibling as usize;
        }
        if run == ROOT {
            let LetterRun {
                length,
                first_child,
                shorter,
                ..
            } = self.runs[context];
            let shorter = if context == ROOT {
                ROOT
            } else {
                self.count(shorter as usize, letter)
            };
            run = self.runs.len();
            self.runs.push(LetterRun {
                last: letter,
                length: length + 1,
                next_sibling: first_child,
                shorter: shorter as u32,
                ..LetterRun::default()
            });
            self.runs[context].first_child = run as u32;
            self.runs[context].children += 1;
        }
        self.runs[run].count += 1;
        self.runs[context].total += 1;
        run
    }
}

/// A context, reached at one place in the word.
struct State {
    run: usize,
    /// The chance of getting here.
    weight: f32,
}

/// A move from one state to another, which writes a letter at a place or only forgets.
struct Transition {
    from: usize,
    to: usize,
    chance: f32,
    written: Option<(usize, Letter)>,
}

/// Every way to spell a board, built one place at a time.
struct Lattice<'a> {
    model: &'a LetterModel,
    states: Vec<State>,
    /// No transition leads into a state after a transition has left it.
    transitions: Vec<Transition>,
    /// The newest state of each run.
    newest: Vec<u32>,
    /// The first state of the place being reached.
    frontier: usize,
}

impl<'a> Lattice<'a> {
    fn new(model: &'a LetterModel) -> Self {
        // State 0 is never used, so that a 0 in `newest` is behind every frontier.
        let states = vec![
            State {
                run: ROOT,
                weight: 0.0,
            },
            State {
                run: model.start(),
                weight: 1.0,
            },
        ];
        let mut newest = vec![0; model.runs.len()];
        newest[model.start()] = 1;
        Self {
            model,
            states,
            transitions: Vec::new(),
            newest,
            frontier: 1,
        }
    }

    /// Writes each of `allowed` at `place`, from every context that the place before led to.
    fn write(&mut self, place: usize, allowed: Letters) {
        let model = self.model;
        let first = self.frontier;
        let faint = FAINT
            * self.states[first..]
                .iter()
                .map(|state| state.weight)
                .sum::<f32>();
        for length in (1..=model.context).rev() {
            for from in first..self.states.len() {
                let State { run, weight } = self.states[from];
                let run = &model.runs[run];
                if run.length == length {
                    let chance = if weight < faint || run.total == 0 {
                        1.0
                    } else {
                        DISCOUNT * f32::from(run.children) / run.total as f32
                    };
                    self.add_transition(from, run.shorter as usize, chance, None);
                }
            }
        }

        self.frontier = self.states.len();
        for from in first..self.frontier {
            let State { run, weight } = self.states[from];
            if weight < faint && run != ROOT {
                continue;
            }
            let discount = if run == ROOT { 0.0 } else { DISCOUNT };
            let LetterRun {
                first_child, total, ..
            } = model.runs[run];
            let mut child = first_child as usize;
            while child != ROOT {
                let LetterRun {
                    last,
                    count,
                    next_sibling,
                    ..
                } = model.runs[child];
                if allowed >> last & 1 == 1 {
                    let chance = (count as f32 - discount) / total as f32;
                    self.add_transition(
                        from,
                        model.context_after(child),
                        chance,
                        Some((place, last)),
                    );
                }
                child = next_sibling as usize;
            }
        }
    }

    fn add_transition(
        &mut self,
        from: usize,
        run: usize,
        chance: f32,
        written: Option<(usize, Letter)>,
    ) {
        if (self.newest[run] as usize) < self.frontier {
            self.newest[run] = self.states.len() as u32;
            self.states.push(State { run, weight: 0.0 });
        }
        let to = self.newest[run] as usize;
        self.states[to].weight += self.states[from].weight * chance;
        self.transitions.push(Transition {
            from,
            to,
            chance,
            written,
        });
    }

    /// The weight of all spellings, and of those with each letter at each place.
    fn weigh(&self, places: usize) -> (f32, Vec<[f32; MAX_KEYS + 1]>) {
        let mut by_place = vec![[0.0; MAX_KEYS + 1]; places];
        // The chance of finishing the word from each state.
        let mut onward = vec![0.0; self.frontier];
        onward.resize(self.states.len(), 1.0);
        for transition in self.transitions.iter().rev() {
            let through = transition.chance * onward[transition.to];
            onward[transition.from] += through;
            if let Some((place, letter)) = transition.written {
                by_place[place][usize::from(letter)] +=
                    self.states[transition.from].weight * through;
            }
        }
        (onward[1], by_place)
    }
}
