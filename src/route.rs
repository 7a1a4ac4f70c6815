//! Addresses. Static hosts have no rewrites, so everything is in the hash.

use hangman_core::{Choices, Language, Level, Preset, Words};

/// A screen.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Route {
    Menu,
    Play,
    NewGame,
    Review,
    Solver,
    Rules,
    Submit,
    Settings,
    /// The date as written, or nothing for today.
    Daily(String),
    Calendar,
    Stats,
    Players,
    Backup,
    Dots,
    Goodbye,
    Lists(ListPage),
    NotFound,
}

/// A screen to do with word lists. The numbers are the ids of saved lists.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ListPage {
    Index,
    New,
    Show(u32),
    Edit(u32),
    Play(u32),
    Shared(String),
    Practice,
    Duel,
    Challenge,
    ChallengeLast,
}

impl ListPage {
    fn parse(first: &str, rest: &str) -> Option<Self> {
        Some(match (first, rest) {
            ("lists", "") => Self::Index,
            ("lists", "new") => Self::New,
            ("lists", _) => match rest.split_once('/').unwrap_or((rest, "")) {
                (id, "") => Self::Show(id.parse().ok()?),
                (id, "edit") => Self::Edit(id.parse().ok()?),
                (id, "play") => Self::Play(id.parse().ok()?),
                _ => return None,
            },
            ("shared", data) => Self::Shared(data.to_owned()),
            ("practice", "") => Self::Practice,
            ("duel", "") => Self::Duel,
            ("challenge", "") => Self::Challenge,
            ("challenge", "last") => Self::ChallengeLast,
            _ => return None,
        })
    }
}

impl Route {
    /// Reads `location.hash`. Parameters are left to the screen that takes them.
    pub fn parse(hash: &str) -> Self {
        let path = hash.split_once('?').map_or(hash, |(path, _)| path);
        let path = path.trim_start_matches('#').trim_matches('/');
        match path.split_once('/').unwrap_or((path, "")) {
            ("", "") => Self::Menu,
            ("play", "") => Self::Play,
            ("new", "") => Self::NewGame,
            ("review", "") => Self::Review,
            ("solver", "") => Self::Solver,
            ("rules", "") => Self::Rules,
            ("submit", "") => Self::Submit,
            ("settings", "") => Self::Settings,
            ("daily", "calendar") => Self::Calendar,
            ("daily", date) => Self::Daily(date.to_owned()),
            ("stats", "") => Self::Stats,
            ("players", "") => Self::Players,
            ("backup", "") => Self::Backup,
            ("dots", "") => Self::Dots,
            ("goodbye", "") => Self::Goodbye,
            (first, rest) => ListPage::parse(first, rest).map_or(Self::NotFound, Self::Lists),
        }
    }
}

/// What the parameters of `#/play` ask for.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct PlayRequest {
    /// A new game.
    pub choices: Option<Choices>,
    /// One guess.
    pub letter: Option<String>,
}

/// A parameter whose value means nothing.
#[derive(Debug, PartialEq, Eq)]
pub struct UnknownValue {
    pub name: String,
    pub value: String,
}

impl PlayRequest {
    /// Reads decoded `(name, value)` pairs. A link gives everyone the same kind of game, so only
    /// the scene and the evil host's misses come from the `remembered` choices.
    pub fn parse(
        parameters: &[(String, String)],
        remembered: &Choices,
    ) -> Result<Self, UnknownValue> {
        let mut request = Self::default();
        let mut choices = Choices::default();
        choices.scene = remembered.scene;
        choices.evil_misses = remembered.evil_misses;
        let mut words = None;

        for (name, value) in parameters {
            let slug = value.to_ascii_lowercase();
            let unknown = || UnknownValue {
                name: name.clone(),
                value: value.clone(),
            };
            match name.as_str() {
                "rules" => choices.choose_preset(Preset::from_slug(&slug).ok_or_else(unknown)?),
                "words" => words = Some(Words::from(slug)),
                "level" => choices.level = Some(Level::from_slug(&slug).ok_or_else(unknown)?),
                "lang" => choices.language = Language::from_slug(&slug).ok_or_else(unknown)?,
                "letter" => {
                    request.letter = Some(value.clone());
                    continue;
                }
                _ => continue,
            }
            choices.words = words.clone().unwrap_or(choices.words);
            request.choices = Some(choices.clone());
        }
        Ok(request)
    }
}
