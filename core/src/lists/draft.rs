//! A list that is being made or changed.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::{Deserialize, Serialize};

use super::export::take_label;
use super::{Encoding, FileError, Hearing, List, Options, Setup};

/// Everything that was typed, opened or chosen on the way to a [`List`].
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Draft {
    /// The words, to be [`read`](super::read).
    pub text: String,
    /// `None` until a name is typed, while the text's title or `given_name` stands in.
    pub typed_name: Option<String>,
    /// The name that came with a file.
    pub given_name: String,
    /// The file that `text` is, unchanged.
    pub file: Option<DraftFile>,
    /// How `text` is read.
    pub options: Options,
    /// How the list is played.
    pub setup: Setup,
    /// When a word may be heard.
    pub hearing: Hearing,
    /// The [`List::fingerprint`] of the list that it began as.
    origin: Option<u32>,
}

impl Draft {
    /// A draft that would be saved as `list`.
    pub fn of(list: &List) -> Self {
        Self {
            text: list.to_text(),
            typed_name: Some(list.name().to_owned()),
            options: Options {
                language: Some(list.language()),
                ..Options::default()
            },
            setup: list.setup(),
            hearing: list.hearing(),
            origin: Some(list.fingerprint()),
            ..Self::default()
        }
    }

    /// Whether it began as `list`. If not, saving it in that list's place would undo someone's edit.
    pub fn began_as(&self, list: &List) -> bool {
        self.origin == Some(list.fingerprint())
    }

    /// Takes typed or pasted text. The text of [`List::to_file`] brings its name and set-up, and
    /// an empty one forgets how the last was to be read.
    pub fn set_text(&mut self, text: String) {
        self.file = None;
        self.text = text;
        if let Some((label, rest)) = take_label(&self.text) {
            (self.given_name, self.setup, self.hearing) = (label.name, label.setup, label.hearing);
            (self.text, self.options) = (rest, Options::default());
        } else if self.text.is_empty() {
            self.options = Options::default();
        }
    }

    /// Takes the text of a file called `name`, to be read afresh.
    pub fn open(&mut self, name: &str, file: DraftFile) {
        let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
        self.given_name = stem.chars().take(List::MAX_NAME).collect();
        self.options = Options::default();
        self.set_text(file.text());
        self.file = Some(file);
    }

    /// Decodes the file another way, if there is one. Every choice stays.
    pub fn decode_as(&mut self, encoding: Encoding) {
        if let Some(file) = &mut self.file {
            file.encoding = encoding;
            self.text = file.text();
            if let Some((label, rest)) = take_label(&self.text) {
                (self.given_name, self.text) = (label.name, rest);
            }
        }
    }
}

/// A text file, kept so that it can be decoded another way.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct DraftFile {
    base64: String,
    encoding: Encoding,
    is_guessed: bool,
}

impl DraftFile {
    /// A file in its likeliest encoding.
    ///
    /// # Errors
    ///
    /// When it is not text, or is too large.
    pub fn new(bytes: &[u8]) -> Result<Self, FileError> {
        let encoding = Encoding::detect(bytes)?;
        Ok(Self {
            base64: URL_SAFE_NO_PAD.encode(bytes),
            encoding,
            is_guessed: encoding.is_guess(),
        })
    }

    /// The encoding in use, if the file does not say which it has.
    pub fn guessed_encoding(&self) -> Option<Encoding> {
        self.is_guessed.then_some(self.encoding)
    }

    fn text(&self) -> String {
        let bytes = URL_SAFE_NO_PAD.decode(&self.base64).unwrap_or_default();
        self.encoding.decode(&bytes)
    }
}
