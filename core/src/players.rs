//! Who shares a device.

mod names;

use serde::{Deserialize, Serialize};

use crate::Random;
use crate::random::new_id;
use crate::versioned::versioned;
use names::tidy;
pub(crate) use names::{fold, tidy_within};

/// Why the players can't be changed that way.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayerError {
    /// The name is blank, and a new player or one of several needs a name.
    #[error("the name is blank")]
    Blank,
    /// The name has more than [`Player::MAX_NAME`] characters.
    #[error("the name is too long")]
    TooLong,
    /// Another player has that name.
    #[error("the name is taken")]
    Taken,
    /// There are already [`Players::MAX`] players.
    #[error("there is no room for another player")]
    TooMany,
    /// No player has that id.
    #[error("there is no such player")]
    Unknown,
    /// The only player can't be removed.
    #[error("there must be a player")]
    Last,
    /// The name has characters, but none that can be seen.
    #[error("the name is invisible")]
    Invisible,
    /// The name is the word that stands for a player with none.
    #[error("the name is reserved")]
    Reserved,
}

/// Someone with a record and games of their own.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    id: u32,
    name: Option<String>,
}

versioned! { struct Player { id, name } }

impl Player {
    /// The most characters in a name.
    pub const MAX_NAME: usize = 24;

    /// The number in this player's storage keys. A device's first player has 0.
    pub fn id(&self) -> u32 {
        self.id
    }

    /// The name, if they gave one.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Refuses a `name` that looks like `unnamed`, the word shown for a player with no name.
    ///
    /// # Errors
    ///
    /// [`PlayerError::Reserved`], when it does.
    pub fn check_reserved(name: &str, unnamed: &str) -> Result<(), PlayerError> {
        match fold(name) == fold(unnamed) {
            true => Err(PlayerError::Reserved),
            false => Ok(()),
        }
    }

    /// Whether this is their name, give or take case and what can't be seen.
    pub(crate) fn is_called(&self, name: Option<&str>) -> bool {
        self.name().map(fold) == name.map(fold)
    }
}

/// A device's players, one of whom is playing. It starts with one who has no name.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "UncheckedPlayers")]
pub struct Players {
    current: u32,
    all: Vec<Player>,
}

versioned! { struct Players { current, all } }

#[derive(Deserialize)]
struct UncheckedPlayers {
    current: u32,
    all: Vec<Player>,
}

impl Default for Players {
    fn default() -> Self {
        Self {
            current: 0,
            all: vec![Player::default()],
        }
    }
}

impl Players {
    /// The most players on one device.
    pub const MAX: usize = 40;

    /// Whoever is playing.
    pub fn current(&self) -> &Player {
        &self.all[self.place(self.current).unwrap_or_default()]
    }

    /// Everyone, in the order they joined.
    pub fn all(&self) -> &[Player] {
        &self.all
    }

    /// Adds a player, without switching to them, and returns their id.
    ///
    /// # Errors
    ///
    /// When the name is blank, invisible, too long or taken, or there is no room.
    pub fn add(&mut self, name: &str, random: &mut impl Random) -> Result<u32, PlayerError> {
        let name = tidy(name)?.ok_or(PlayerError::Blank)?;
        if self.all.iter().any(|other| other.is_called(Some(&name))) {
            return Err(PlayerError::Taken);
        }
        self.join(new_id(random), Some(name))
    }

    /// Changes a name. A blank one removes it, which only one player may do.
    ///
    /// # Errors
    ///
    /// When the name is invisible, too long or taken, or the id is unknown.
    pub fn rename(&mut self, id: u32, name: &str) -> Result<(), PlayerError> {
        let (place, name) = (self.place(id)?, tidy(name)?);
        let clashes = |other: &Player| other.id != id && other.is_called(name.as_deref());
        if self.all.iter().any(clashes) {
            return Err(name.map_or(PlayerError::Blank, |_| PlayerError::Taken));
        }
        self.all[place].name = name;
        Ok(())
    }

    /// Removes a player. If they were playing, the first of the others takes over.
    ///
    /// # Errors
    ///
    /// When the id is unknown, or is the only player's.
    pub fn remove(&mut self, id: u32) -> Result<(), PlayerError> {
        let place = self.place(id)?;
        if self.all.len() == 1 {
            return Err(PlayerError::Last);
        }
        self.all.remove(place);
        self.current = self.current().id;
        Ok(())
    }

    /// Makes this player the one who is playing.
    ///
    /// # Errors
    ///
    /// When the id is unknown.
    pub fn switch(&mut self, id: u32) -> Result<(), PlayerError> {
        self.place(id).map(|_| self.current = id)
    }

    /// Adds a player under `id` or, if that is taken, the next free one.
    pub(crate) fn join(&mut self, mut id: u32, name: Option<String>) -> Result<u32, PlayerError> {
        if self.all.len() >= Self::MAX {
            return Err(PlayerError::TooMany);
        }
        while self.place(id).is_ok() {
            id = id.wrapping_add(1);
        }
        self.all.push(Player { id, name });
        Ok(id)
    }

    /// Whether this player has been here longest.
    pub(crate) fn is_first(&self, id: u32) -> bool {
        self.place(id) == Ok(0)
    }

    fn place(&self, id: u32) -> Result<usize, PlayerError> {
        let place = self.all.iter().position(|player| player.id == id);
        place.ok_or(PlayerError::Unknown)
    }
}

impl TryFrom<UncheckedPlayers> for Players {
    type Error = &'static str;

    fn try_from(UncheckedPlayers { current, all }: UncheckedPlayers) -> Result<Self, Self::Error> {
        let players = Self { current, all };
        let is_sound = |(place, player): (usize, &Player)| {
            let fits = |name: &str| (1..=Player::MAX_NAME).contains(&name.chars().count());
            players.place(player.id) == Ok(place) && player.name().is_none_or(fits)
        };
        let is_valid = players.all.len() <= Self::MAX
            && players.place(current).is_ok()
            && players.all.iter().enumerate().all(is_sound);
        is_valid.then_some(players).ok_or("not a list of players")
    }
}
