//! A list that is being made or changed.

use serde::{Deserialize, Serialize};

use super::export::take_label;
use super::{Controls, DraftFile, Hearing, List, ListError, OpenedFile, Setup, Table};
use crate::Scene;

/// Everything that was typed, opened or chosen on the way to a [`List`].
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Draft {
    /// The words, to be read as a [`Table`].
    pub text: String,
    /// `None` until a name is typed, while the text's title or `given_name` stands in.
    pub typed_name: Option<String>,
    /// The name that came with a file.
    pub given_name: String,
    /// The file that `text` is, unchanged.
    pub file: Option<DraftFile>,
    /// How `text` is read.
    pub controls: Controls,
    /// How the list is played.
    pub setup: Setup,
    /// When a word may be heard.
    pub hearing: Hearing,
    /// The [`List::fingerprint`] of the list that it began as.
    origin: Option<u32>,
}

impl Draft {
    /// An empty draft, set up as the `last` list was. A first list gets a gentle scene, which is
    /// the player's `usual` one if that is gentle.
    pub fn following(last: Option<&List>, usual: Option<Scene>) -> Self {
        let first = Setup {
            scene: usual
                .filter(|scene| scene.is_gentle())
                .unwrap_or(Scene::Balloons),
            ..Setup::default()
        };
        Self {
            setup: last.map_or(first, List::setup),
            hearing: last.map(List::hearing).unwrap_or_default(),
            ..Self::default()
        }
    }

    /// A draft that would be saved as `list`.
    pub fn of(list: &List) -> Self {
        let mut controls = Controls::default();
        controls.alphabet = Some(list.alphabet().clone());
        Self {
            text: list.to_text(),
            typed_name: Some(list.name().to_owned()),
            controls,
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
            (self.text, self.controls) = (rest, Controls::default());
            self.controls.alphabet = Some(label.alphabet);
        } else if self.text.is_empty() {
            self.controls = Controls::default();
        }
    }

    /// Takes the text of a file called `name`, to be read afresh.
    pub fn open(&mut self, name: &str, opened: OpenedFile) {
        let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
        self.given_name = stem.chars().take(List::MAX_NAME).collect();
        self.controls = Controls::default();
        self.set_text(opened.text);
        self.file = Some(opened.file);
    }

    /// Takes the same file in another encoding, with every choice as it is, or another of its
    /// sheets, to be read afresh.
    pub fn reopen(&mut self, opened: OpenedFile) {
        if opened.file.sheets().is_some() {
            self.controls = Controls::default();
        }
        (self.text, self.file) = (opened.text, Some(opened.file));
        if let Some((label, rest)) = take_label(&self.text) {
            (self.given_name, self.text) = (label.name, rest);
        }
    }

    /// The list that `table`, the reading of this draft, would be saved as.
    ///
    /// # Errors
    ///
    /// When the table has no entries, or a limit is passed.
    pub fn to_list(&self, name: &str, table: &Table) -> Result<List, ListError> {
        let list = List::in_alphabet(name, &table.alphabet, &table.entries, self.setup)?;
        Ok(list.with_hearing(self.hearing))
    }
}
