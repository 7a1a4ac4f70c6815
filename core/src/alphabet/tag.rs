//! The name of any language.

use serde::{Deserialize, Deserializer, Serialize, de};

use super::Alphabet;
use crate::Language;
use crate::versioned::{Versioned, highest};

/// The format version that brought languages and alphabets other than the built-in ones.
const OTHERS_SINCE: u32 = 2;

/// A language's code, perhaps with a script's: `pl`, `fil`, `sr-Latn`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub(crate) struct Tag(String);

impl Tag {
    pub fn parse(text: &str) -> Option<Self> {
        let is_letter = |(place, byte): (usize, u8)| {
            byte.is_ascii_alphabetic() || (byte == b'-' && place + 5 == text.len())
        };
        let has_script = text.len() > 3;
        let is_tag = matches!(text.len(), 2 | 3 | 7 | 8)
            && text.bytes().enumerate().all(is_letter)
            && has_script == text.contains('-');
        (is_tag || Language::from_slug(text).is_some()).then(|| Self(text.to_owned()))
    }

    pub fn of(alphabet: &Alphabet) -> Self {
        Self(alphabet.tag().to_owned())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn language(&self) -> Option<Language> {
        Language::from_slug(&self.0)
    }
}

impl<'de> Deserialize<'de> for Tag {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        Self::parse(&text).ok_or_else(|| de::Error::unknown_variant(&text, &[]))
    }
}

pub(super) fn version_of(built_in: Option<Language>) -> u32 {
    built_in.map_or(OTHERS_SINCE, |language| language.version())
}

impl Versioned for Tag {
    const NEWEST: u32 = highest(&[Language::NEWEST, OTHERS_SINCE]);

    fn version_of_parts(&self) -> u32 {
        version_of(self.language())
    }

    #[cfg(test)]
    fn list_names(since: u32, names: &mut crate::versioned::Names) {
        Language::list_names(since, names);
        names.add("Alphabet of any language", since.max(OTHERS_SINCE));
    }
}
