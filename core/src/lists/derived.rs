//! Finding kept lists, and making new ones from them.

use super::{List, ListError, Lists, Setup};
use crate::backup::numbering::Numbering;
use crate::players::fold;
use crate::{Entry, Language, Rules};

/// Why lists can't be made into one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CombineError {
    /// The list at this place is in another language than the first.
    #[error("list {0} is in another language")]
    OtherLanguage(usize),
    /// Together they pass a limit, or there are none.
    #[error(transparent)]
    List(#[from] ListError),
}

impl List {
    /// Other entries under another name, played as this list is.
    ///
    /// # Errors
    ///
    /// As [`Self::in_alphabet`]. A name that is too long is cut to fit.
    pub fn with_entries(&self, name: &str, entries: &[Entry]) -> Result<Self, ListError> {
        let name: String = name.chars().take(Self::MAX_NAME).collect();
        let list = Self::in_alphabet(&name, self.alphabet(), entries, self.setup())?;
        Ok(list.with_hearing(self.hearing()))
    }

    /// The same list under other rules.
    #[must_use]
    pub fn with_rules(&self, rules: Rules) -> Self {
        self.with_setup(Setup {
            rules,
            ..self.setup()
        })
    }

    /// The words of all `lists`, each once, played as the first is. A word has the first clue that
    /// any list gives it.
    ///
    /// # Errors
    ///
    /// When the lists differ in language, or are too large together.
    pub fn combined(name: &str, lists: &[&Self]) -> Result<Self, CombineError> {
        let first = lists.first().ok_or(ListError::Empty)?;
        let is_other = |list: &&Self| list.alphabet().tag() != first.alphabet().tag();
        if let Some(place) = lists.iter().position(is_other) {
            return Err(CombineError::OtherLanguage(place));
        }
        let all = || lists.iter().flat_map(|list| list.entries());
        let mut clued = std::collections::HashMap::new();
        for entry in all().filter(|entry| entry.clue().is_some()) {
            clued.entry(entry.word()).or_insert(entry);
        }
        let best = |entry: &Entry| (*clued.get(entry.word()).unwrap_or(&entry)).clone();
        Ok(first.with_entries(name, &all().map(best).collect::<Vec<_>>())?)
    }

    /// Whether every word of `query` is in its name, words or clues, whatever the case or accents.
    pub fn matches(&self, query: &str) -> bool {
        let bare = |text: &str| {
            let letter = |each| Language::English.key(each).or(self.alphabet().key(each));
            String::from_iter(fold(text).chars().map(|each| letter(each).unwrap_or(each)))
        };
        let mut text = self.name().to_owned();
        for entry in self.entries() {
            text.extend([" ", entry.word(), " ", entry.clue().unwrap_or_default()]);
        }
        let text = bare(&text);
        bare(query).split(' ').all(|word| text.contains(word))
    }
}

impl Lists {
    /// `list`, numbered as in `Space (2)` if a list here has its name.
    /// `untitled` is what a list with no name is shown as.
    pub fn named_apart(&self, list: &List, untitled: &str) -> List {
        let shown = |list: &List| match list.name() {
            "" => untitled.to_owned(),
            name => name.to_owned(),
        };
        let taken = self.lists().iter().map(|kept| shown(kept.list()));
        list.renamed(Numbering::new(taken, List::MAX_NAME).free(&shown(list)))
    }
}
