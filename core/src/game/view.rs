//! What can be read from a game.

use super::Game;
use crate::characters::is_mark;
use crate::{Alphabet, Entry, KeyState, Language, Move, Outcome, Rules, Tile, Turn, clue};

impl Game {
    /// A number that tells this game from others, so that it is counted once.
    pub fn id(&self) -> u32 {
        self.id
    }

    /// The alphabet in play.
    pub fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    /// The language of [`Self::alphabet`], or English if that is not a [`Language`].
    pub fn language(&self) -> Language {
        self.alphabet.nearest_language()
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Every move so far, in order.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The secret. With an evil host, a word that fits every answer so far.
    pub fn entry(&self) -> &Entry {
        &self.entries[self.host.entry(self.id)]
    }

    /// Whether the host began with more than one word.
    pub fn is_evil(&self) -> bool {
        self.entries.len() > 1
    }

    /// How many words the host could still claim.
    pub fn words_left(&self) -> usize {
        self.host.words_left()
    }

    /// Whether the game is won or lost.
    pub fn is_over(&self) -> bool {
        self.outcome() != Outcome::Playing
    }

    /// Whether the game has moves in it and is not over, so that replacing it is a loss.
    pub fn is_under_way(&self) -> bool {
        !self.turns.is_empty() && !self.is_over()
    }

    /// Misses so far, paid hints included.
    pub fn misses(&self) -> u8 {
        self.turns.iter().filter(|turn| turn.is_miss).count() as u8
    }

    /// The game is lost when this reaches 0.
    pub fn misses_left(&self) -> u8 {
        self.rules.misses_at_start().saturating_sub(self.misses())
    }

    /// Hints taken, the clue included.
    pub fn hints(&self) -> u8 {
        let is_hint = |turn: &&Turn| matches!(turn.played, Move::Clue | Move::Reveal(_));
        self.turns.iter().filter(is_hint).count() as u8
    }

    /// Whether there is a clue to show. Every pack word has one, even before it is loaded.
    pub fn has_clue(&self) -> bool {
        self.entry().clue().is_some() || self.entry().category().is_some()
    }

    fn is_clue_asked(&self) -> bool {
        self.turns.iter().any(|turn| turn.played == Move::Clue)
    }

    pub(super) fn is_clue_shown(&self) -> bool {
        self.rules.clue_shown() || self.is_clue_asked()
    }

    /// Whether there is a clue that the player may see. An evil host has none until the end.
    pub fn is_clue_due(&self) -> bool {
        self.has_clue() && (self.is_over() || (self.is_clue_shown() && !self.is_evil()))
    }

    /// The clue as it was written, if it is due and has been loaded. It may hold the secret, so
    /// show players [`Self::masked_clue`].
    pub fn shown_clue(&self) -> Option<&str> {
        self.entry().clue().filter(|_| self.is_clue_due())
    }

    /// [`Self::shown_clue`], with `___` for the secret and words made from it until the game is over.
    ///
    /// ```
    /// use hangman_core::{Entry, Game, Language, Rules, SeededRandom};
    ///
    /// let entry = Entry::new("friend", "Friends are friendly.", Language::English)?;
    /// let mut game = Game::new(entry, Language::English, Rules::default(), &mut SeededRandom::new(1))?;
    /// game.hint();
    /// assert_eq!(game.masked_clue().as_deref(), Some("___ are ___."));
    /// # Ok::<(), hangman_core::GameError>(())
    /// ```
    pub fn masked_clue(&self) -> Option<String> {
        let written = self.shown_clue()?;
        Some(match self.is_over() {
            true => written.to_owned(),
            false => clue::mask(written, self.entry().word(), &self.alphabet),
        })
    }

    /// The category, if the player may see it. An evil host gives it as the first hint.
    pub fn shown_category(&self) -> Option<&str> {
        let is_shown = !self.is_evil() || self.is_clue_asked() || self.is_over();
        self.entry().category().filter(|_| is_shown)
    }

    /// What is known about `key`.
    pub fn key_state(&self, key: char) -> KeyState {
        if self.rules.in_order() {
            return self.key_state_here(key);
        }
        let state = |turn: &Turn| match turn.played {
            Move::Letter(tried) if tried == key && turn.is_miss => Some(KeyState::Miss),
            Move::Letter(tried) | Move::Reveal(tried) if tried == key => Some(KeyState::Hit),
            _ => None,
        };
        self.turns
            .iter()
            .find_map(state)
            .unwrap_or(KeyState::Unused)
    }

    /// Where a found `key` stands, counting letters from 1. In spelling, that is the blank which
    /// it has just filled.
    pub fn places(&self, key: char) -> Vec<usize> {
        if self.rules.in_order() {
            let filled = self.filled();
            let is_latest = self.wanted()[..filled].last() == Some(&key);
            return if is_latest { vec![filled] } else { Vec::new() };
        }
        let is_found = self.key_state(key) == KeyState::Hit;
        let keys = self.alphabet.fold(self.entry().word());
        (1..)
            .zip(keys.chars())
            .filter(|&(_, each)| is_found && each == key)
            .map(|(place, _)| place)
            .collect()
    }

    /// The word as the player sees it. Vowel marks have no tiles.
    pub fn tiles(&self) -> Vec<Tile> {
        let (found, outcome) = (self.found(), self.outcome());
        let mut written = 0..self.filled();
        let mut is_found = |key| match self.rules.in_order() {
            true => written.next().is_some(),
            false => found.contains(&key),
        };
        let tile = |character| match self.alphabet.key(character) {
            None => Tile::Separator(character),
            Some(key) if is_found(key) || outcome == Outcome::Won => Tile::Found(character),
            Some(_) if outcome == Outcome::Lost => Tile::Unfound(character),
            Some(_) => Tile::Hidden,
        };
        let characters = self.entry().word().chars();
        characters
            .filter(|&each| !is_mark(each))
            .map(tile)
            .collect()
    }

    /// What the word has for the tile at `place`, counting from 0: a character and its vowel marks.
    pub fn written_at(&self, place: usize) -> String {
        let mut tiles = 0;
        let is_there = |&character: &char| {
            tiles += usize::from(!is_mark(character));
            tiles == place + 1
        };
        self.entry().word().chars().filter(is_there).collect()
    }

    /// The tiles in capitals, with `_` for each hidden letter.
    pub fn pattern(&self) -> String {
        let character = |tile| match tile {
            Tile::Hidden => '_',
            Tile::Found(character) | Tile::Unfound(character) | Tile::Separator(character) => {
                self.alphabet.capital(character)
            }
        };
        self.tiles().into_iter().map(character).collect()
    }

    /// The wrong letters and words, in order and in capitals.
    pub fn wrong_guesses(&self) -> Vec<String> {
        let guess = |turn: &Turn| match &turn.played {
            Move::Letter(key) => Some(key.to_string()),
            Move::Word(word) => Some(word.clone()),
            _ => None,
        };
        self.turns
            .iter()
            .filter(|turn| turn.is_miss)
            .filter_map(guess)
            .collect()
    }

    /// The wrong letters alone, in order.
    pub fn wrong_letters(&self) -> String {
        self.wrong_guesses()
            .into_iter()
            .filter(|guess| guess.chars().count() == 1)
            .collect()
    }
}
