//! A device that plays, backs up and restores.

use hangman_core::backup::{Backup, Restore, RestoreError, Wishes};
use hangman_core::daily::Date;
use hangman_core::saved::format::{GAME, PLAYERS, RECORD, WORDS};
use hangman_core::saved::key;
use hangman_core::{Entry, Game, Language, OwnWords, Player, Players, Record, Rules, SeededRandom};

use super::store::Memory;

/// A device: its store, and the generator that gives it ids.
pub struct Device(pub Memory, pub SeededRandom);

impl Device {
    pub fn new(seed: u64) -> Self {
        Self(Memory::default(), SeededRandom::new(seed))
    }

    pub fn named(mut self, name: &str) -> Self {
        self.0.edit(
            PLAYERS,
            &key::of_device(key::PLAYERS),
            |players: &mut Players| players.rename(0, name).unwrap(),
        );
        self
    }

    pub fn joined_by(mut self, name: &str) -> Self {
        self.0.edit(
            PLAYERS,
            &key::of_device(key::PLAYERS),
            |players: &mut Players| {
                let id = players.add(name, &mut self.1).unwrap();
                players.switch(id).unwrap();
            },
        );
        self
    }

    pub fn with_word(mut self, word: &str) -> Self {
        self.0.edit(
            WORDS,
            &key::of_device(key::WORDS),
            |words: &mut OwnWords| drop(words.add(word).unwrap()),
        );
        self
    }

    pub fn key(&self, name: &str) -> String {
        key::of_player(
            self.0
                .value(PLAYERS, &key::of_device(key::PLAYERS))
                .current()
                .id(),
            name,
        )
    }

    /// Guesses in the current player's game, which is on "otter", and counts it if it ends.
    pub fn guessing(mut self, guess: &str) -> Self {
        let (game_key, record_key) = (self.key(key::GAME), self.key(key::RECORD));
        let open = self.0.value(GAME, &game_key).filter(|game| !game.is_over());
        let entry = Entry::new("otter", "", Language::English).unwrap();
        let mut game = open.unwrap_or_else(|| {
            Game::new(entry, Language::English, Rules::default(), &mut self.1).unwrap()
        });
        game.guess(guess);
        self.0.edit(RECORD, &record_key, |record: &mut Record| {
            _ = record.add(&game)
        });
        self.0.edit(GAME, &game_key, |stored| *stored = Some(game));
        self
    }

    pub fn winning(self, games: usize) -> Self {
        (0..games).fold(self, |device, _| device.guessing("otter"))
    }

    pub fn backup(&self) -> Backup {
        Backup::parse(Backup::of(&self.0, Date::FIRST_DAILY).0.text().as_bytes()).unwrap()
    }

    pub fn try_restore(&mut self, backup: &Backup) -> Result<(), RestoreError> {
        Restore::plan(backup, &self.0, &mut self.1)?.apply(&mut self.0)
    }

    pub fn plan(&mut self, backup: &Backup, wishes: &Wishes) -> Restore {
        Restore::plan_with(backup, &self.0, wishes, &mut self.1).unwrap()
    }

    pub fn restoring(self, backup: &Backup) -> Self {
        self.restoring_with(backup, &Wishes::default())
    }

    /// Restores, and checks that doing it again would change nothing.
    pub fn restoring_with(mut self, backup: &Backup, wishes: &Wishes) -> Self {
        self.plan(backup, wishes).apply(&mut self.0).unwrap();
        assert!(self.plan(backup, wishes).changes_nothing());
        self
    }

    /// Each player as `name:games`.
    pub fn roll(&self) -> Vec<String> {
        let backup = self.backup();
        let line = |(player, record): (&Player, &Record)| {
            format!("{}:{}", player.name().unwrap_or_default(), record.games())
        };
        backup.players().map(line).collect()
    }

    pub fn pattern(&self) -> String {
        self.0.value(GAME, &self.key(key::GAME)).unwrap().pattern()
    }
}
