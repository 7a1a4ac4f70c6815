//! What the editor holds, and what that is read as.

use std::sync::Arc;

use hangman_core::lists::{Draft, List, ListError, Options, Reading, read};
use leptos::prelude::*;

use crate::browser::compose;

#[derive(Clone, Copy)]
pub struct ListDraft {
    pub whole: RwSignal<Draft>,
    // These two are apart so that a change of name or set-up does not read a long list again.
    pub text: Memo<String>,
    pub options: Memo<Options>,
    pub reading: Memo<Result<Arc<Reading>, ListError>>,
}

impl ListDraft {
    pub fn new(draft: Draft) -> Self {
        let whole = RwSignal::new(draft);
        let text = Memo::new(move |_| whole.read().text.clone());
        let options = Memo::new(move |_| whole.read().options);
        Self {
            whole,
            text,
            options,
            reading: Memo::new(move |_| read(&compose(&text.read()), options.get()).map(Arc::new)),
        }
    }

    pub fn name(self) -> String {
        let title = self.reading.get().ok().and_then(|reading| reading.name());
        let whole = self.whole.read();
        let name = whole.typed_name.clone().or(title);
        name.unwrap_or_else(|| whole.given_name.clone())
    }

    /// The list that would be saved.
    pub fn list(self) -> Result<List, ListError> {
        let (reading, name) = (self.reading.get()?, compose(&self.name()));
        let whole = self.whole.read();
        let list = List::new(&name, reading.language, &reading.entries, whole.setup)?;
        Ok(list.with_hearing(whole.hearing))
    }
}
