//! A player whose progress catches up after each game, as the result panel has it do.

use hangman_core::journey::{Journeys, Trail};
use hangman_core::progress::{Badge, Evidence, Progress};
use hangman_core::{
    Choices, Entry, Game, KeyState, Language, Level, Pack, Record, Rules, SeededRandom, Seen,
};

pub struct Player {
    pub record: Record,
    pub progress: Progress,
    pub packs: Vec<Pack>,
    pub journeys: Journeys,
    pub random: SeededRandom,
}

pub fn slugs(badges: &[Badge]) -> Vec<&'static str> {
    badges.iter().map(|badge| badge.slug()).collect()
}

pub fn animal(word: &str) -> Entry {
    let entry = Entry::new(word, "", Language::English).unwrap();
    entry.filed_under("animals", Level::Easy)
}

impl Player {
    pub fn new(seed: u64) -> Self {
        Self {
            record: Record::default(),
            progress: Progress::default(),
            packs: Vec::new(),
            journeys: Journeys::default(),
            random: SeededRandom::new(seed),
        }
    }

    pub fn deal(&mut self, word: &str) -> Game {
        Game::new(
            animal(word),
            Language::English,
            Rules::default(),
            &mut self.random,
        )
        .unwrap()
    }

    pub fn win(&mut self, word: &str) -> Game {
        self.win_entry(animal(word), Language::English)
    }

    pub fn win_entry(&mut self, entry: Entry, language: Language) -> Game {
        let mut game =
            Game::new(entry.clone(), language, Rules::default(), &mut self.random).unwrap();
        game.guess(entry.word());
        self.finish(game)
    }

    /// Solves the next word of the journey in hand, or of a new one.
    pub fn solve_journey_word(&mut self) -> Game {
        let (journeys, random) = (&mut self.journeys, &mut self.random);
        let seen = &mut Seen::default();
        if journeys.current().is_none() {
            let pack = super::pack(Language::English);
            journeys.start(Trail::deal(&pack, &Choices::default(), seen, random).unwrap());
        }
        journeys.advance();
        journeys.pick(0, seen, random);
        let solve = |game: &mut Game| {
            while !game.is_over() {
                let word = game.language().fold(game.entry().word());
                let key = word
                    .chars()
                    .find(|&key| game.key_state(key) == KeyState::Unused);
                game.guess_letter(key.unwrap());
            }
            game.clone()
        };
        let game = journeys.play(solve).unwrap();
        self.finish(game)
    }

    pub fn lose(&mut self, word: &str) {
        let mut game = self.deal(word);
        game.give_up();
        self.finish(game);
    }

    pub fn finish(&mut self, game: Game) -> Game {
        self.record.add(&game);
        self.catch_up(&[&game]);
        game
    }

    pub fn catch_up(&mut self, games: &[&Game]) {
        let mut evidence = Evidence::of(&self.record);
        evidence.games.extend(games);
        evidence.packs.extend(&self.packs);
        evidence.journeys = Some(&self.journeys);
        self.progress.catch_up(&evidence);
    }

    pub fn earned(&self) -> Vec<&'static str> {
        let earned = Badge::ALL
            .iter()
            .filter(|&&badge| self.progress.has_badge(badge));
        earned.map(|badge| badge.slug()).collect()
    }
}
