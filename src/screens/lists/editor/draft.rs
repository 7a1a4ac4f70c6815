//! What the editor holds, and what that is read as.

use std::sync::Arc;

use hangman_core::Language;
use hangman_core::lists::{Controls, Draft, List, ListError, Table};
use leptos::prelude::*;

use crate::browser::{compose, interface};

#[derive(Clone, Copy)]
pub struct ListDraft {
    pub whole: RwSignal<Draft>,
    // These two are apart so that a change of name or set-up does not read a long list again.
    pub text: Memo<String>,
    pub controls: Memo<Controls>,
    pub table: Memo<Result<Arc<Table>, ListError>>,
}

impl ListDraft {
    pub fn new(draft: Draft) -> Self {
        let whole = RwSignal::new(draft);
        let text = Memo::new(move |_| whole.read().text.clone());
        let controls = Memo::new(move |_| whole.read().controls.clone());
        // A file reads the same for everyone, as an exported one must.
        let usual = Memo::new(move |_| match whole.read().file {
            Some(_) => Language::English,
            None => interface::words(),
        });
        let read = move |_: Option<&_>| {
            Table::read_near(usual.get(), &compose(&text.read()), &controls.read()).map(Arc::new)
        };
        Self {
            whole,
            text,
            controls,
            table: Memo::new(read),
        }
    }

    /// One thing about the table, or its default while the text is refused.
    pub fn part<T: Default + PartialEq + Send + Sync + 'static>(
        self,
        part: fn(&Table) -> T,
    ) -> Memo<T> {
        Memo::new(move |_| self.table.read().as_deref().map(part).unwrap_or_default())
    }

    pub fn name(self) -> String {
        let title = self.table.get().ok().and_then(|table| table.name());
        let whole = self.whole.read();
        let name = whole.typed_name.clone().or(title);
        name.unwrap_or_else(|| whole.given_name.clone())
    }

    /// The list that would be saved.
    pub fn list(self) -> Result<List, ListError> {
        let (table, name) = (self.table.get()?, compose(&self.name()));
        self.whole.read().to_list(&name, &table)
    }
}
