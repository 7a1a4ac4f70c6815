//! What a device remembers about how its players like to play.

use serde::{Deserialize, Serialize, Serializer};

use crate::slug::slug_enum;
use crate::versioned::{is_default, versioned};
use crate::{Game, Language, Level, Preset, Rules, Scene, Vocabulary};

slug_enum! {
    /// The colours and lettering of the page.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Look {
        /// Light or dark, as the system says.
        #[default]
        System = "system",
        /// Always light.
        Light = "light",
        /// Always dark.
        Dark = "dark",
        /// A phosphor terminal.
        Retro = "retro",
    }
}

slug_enum! {
    /// The order of the letters on screen.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Layout {
        /// A to Z.
        #[default]
        Alphabet = "alphabet",
        /// QWERTY, or the language's usual keyboard.
        Typewriter = "typewriter",
    }
}

/// Where a free game's word comes from.
#[derive(Debug, Clone, Default, PartialEq, Eq, Deserialize)]
#[serde(from = "String")]
#[non_exhaustive]
pub enum Words {
    /// The whole pack, with the player's own words mixed in.
    #[default]
    All,
    /// Only the player's own words.
    Mine,
    /// The Classic list.
    Classic,
    /// One category of the pack, by its slug.
    Category(String),
}

versioned! { enum Words { All, Mine, Classic, Category(slug) } }

impl Words {
    /// The name used in addresses and storage.
    pub fn slug(&self) -> &str {
        match self {
            Self::All => "all",
            Self::Mine => "mine",
            Self::Classic => "classic",
            Self::Category(slug) => slug,
        }
    }

    /// Whether these words come from a pack, and so have levels and a language.
    pub fn are_from_pack(&self) -> bool {
        matches!(self, Self::All | Self::Category(_))
    }
}

impl Serialize for Words {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.slug())
    }
}

impl From<String> for Words {
    fn from(slug: String) -> Self {
        let named = [Self::All, Self::Mine, Self::Classic];
        named
            .into_iter()
            .find(|words| words.slug() == slug)
            .unwrap_or(Self::Category(slug))
    }
}

impl From<Words> for String {
    fn from(words: Words) -> Self {
        words.slug().to_owned()
    }
}

/// The choices under New game. Any mix is valid: one that doesn't apply is ignored.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Choices {
    /// The rules.
    pub preset: Preset,
    /// Where the word comes from.
    pub words: Words,
    /// The level, or `None` for any.
    pub level: Option<Level>,
    /// The pack's language.
    pub language: Language,
    /// Whether to keep to words of at most [`Self::SHORT`] letters.
    pub short: bool,
    /// The misses allowed against the evil host.
    pub evil_misses: u8,
    /// The scene, or `None` for the one that goes with the rules.
    pub scene: Option<Scene>,
    /// How familiar the pack's words are to be.
    #[serde(default, skip_serializing_if = "is_default")]
    pub vocabulary: Vocabulary,
    /// Whether the scenes take turns, while no one [`Self::scene`] is chosen.
    #[serde(default, skip_serializing_if = "is_default")]
    pub surprise: bool,
}

versioned! {
    struct Choices {
        preset, words, level, language, short, evil_misses, scene,
        vocabulary since 2, surprise since 2,
    }
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            preset: Preset::Standard,
            words: Words::All,
            level: None,
            language: Language::English,
            short: false,
            evil_misses: Preset::Evil.rules().misses(),
            scene: None,
            vocabulary: Vocabulary::Everyone,
            surprise: false,
        }
    }
}

impl Choices {
    /// The most letters in a short word.
    pub const SHORT: usize = 5;

    /// Changes the rules, and the words to the ones that go with them.
    pub fn choose_preset(&mut self, preset: Preset) {
        if preset == Preset::Classic {
            self.words = Words::Classic;
            self.language = Language::English;
        } else if self.words == Words::Classic
            || (preset == Preset::Evil && self.words == Words::Mine)
        {
            self.words = Words::All;
        }
        self.preset = preset;
    }

    /// The rule values that these choices come to.
    pub fn rules(&self) -> Rules {
        match self.preset {
            Preset::Evil => self.preset.rules().with_misses(self.evil_misses),
            preset => preset.rules(),
        }
    }

    /// Whether dealing needs the language's pack. The evil host draws only on packs.
    pub fn need_pack(&self) -> bool {
        self.words.are_from_pack() || self.preset == Preset::Evil
    }

    /// These choices without the ones that a deal ignores.
    #[must_use]
    pub fn applied(&self) -> Self {
        let mut applied = self.clone();
        let is_evil = self.preset == Preset::Evil;
        // A level describes one word, and the evil host picks none.
        if is_evil || !self.words.are_from_pack() {
            applied.level = None;
        }
        if !self.need_pack() {
            applied.language = Language::English;
            applied.vocabulary = Vocabulary::Everyone;
        } else if !self.words.are_from_pack() {
            applied.words = Words::All;
        }
        applied
    }

    /// The choices for the word after `game`, when those that dealt it are not known: these, if
    /// they have its rules and language, and else the usual ones for its rules and language.
    #[must_use]
    pub fn following(&self, game: &Game) -> Self {
        let mut choices = self.applied();
        let (rules, language) = (game.rules(), game.language());
        if choices.preset != rules.preset() || choices.language != language {
            choices = Self {
                scene: self.scene,
                surprise: self.surprise,
                ..Self::default()
            };
            choices.choose_preset(rules.preset());
            if language != Language::English {
                (choices.language, choices.words) = (language, Words::All);
            }
        }
        if rules.preset() == Preset::Evil {
            choices.evil_misses = rules.misses();
        }
        choices
    }

    /// Whether a game opens with the choice of easy or hard.
    pub fn ask_level(&self) -> bool {
        self.preset.asks_level() && self.words.are_from_pack()
    }
}

/// A device's settings.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Settings {
    /// The colours and lettering.
    pub look: Look,
    /// The order of the letters on screen.
    pub layout: Layout,
    /// Whether a letter key guesses wherever the focus is.
    pub page_keys: bool,
    /// Whether own words are mixed into the default pool.
    pub mix_own_words: bool,
    /// The last choices under New game.
    pub choices: Choices,
    /// Whether sounds and vibration are off.
    #[serde(skip_serializing_if = "is_default")]
    pub muted: bool,
    /// The tag of the interface's language, or empty to follow the browser. It need have no pack.
    #[serde(skip_serializing_if = "is_default")]
    pub interface: String,
}

versioned! {
    struct Settings {
        look, layout, page_keys, mix_own_words, choices, muted since 2, interface since 2,
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            look: Look::System,
            layout: Layout::Alphabet,
            page_keys: true,
            mix_own_words: true,
            choices: Choices::default(),
            muted: false,
            interface: String::new(),
        }
    }
}

impl Settings {
    /// The settings of a newcomer, whose words are in `language`.
    pub fn with_words_in(language: Language) -> Self {
        let mut settings = Self::default();
        settings.choices.language = language;
        settings
    }

    /// Follows an interface that goes from one pack's language to another's, unless the player has
    /// chosen words of a third language, or ones that are English only.
    pub fn follow_interface(&mut self, from: Language, to: Language) {
        if self.choices.language == from && self.choices.need_pack() {
            self.choices.language = to;
            // Not every pack has every category.
            if from != to {
                self.choices.words = Words::All;
            }
        }
    }

    /// Takes each setting from `other` that is still at its default here.
    pub fn merge(&mut self, other: &Self) {
        fn fill<T: PartialEq + Clone>(ours: &mut T, default: T, theirs: &T) {
            if *ours == default {
                ours.clone_from(theirs);
            }
        }
        // Taken apart, so that a new setting can't be forgotten here.
        let Self {
            look,
            layout,
            page_keys,
            mix_own_words,
            choices,
            muted,
            interface,
        } = Self::default();
        fill(&mut self.look, look, &other.look);
        fill(&mut self.layout, layout, &other.layout);
        fill(&mut self.page_keys, page_keys, &other.page_keys);
        fill(&mut self.mix_own_words, mix_own_words, &other.mix_own_words);
        fill(&mut self.choices, choices, &other.choices);
        fill(&mut self.muted, muted, &other.muted);
        fill(&mut self.interface, interface, &other.interface);
    }
}
