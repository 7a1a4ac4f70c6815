//! What the editor holds.

use std::sync::Arc;

use hangman_core::lists::{Encoding, List, ListError, Options, Reading, Setup, read};
use leptos::prelude::*;

use crate::browser::compose;
use crate::state::SETTINGS;

/// A file whose text is in the editor, unchanged. It is kept so that it can be decoded another way.
#[derive(Clone)]
pub struct OpenFile {
    pub bytes: Arc<[u8]>,
    pub encoding: Encoding,
}

#[derive(Clone, Copy)]
pub struct ListDraft {
    pub text: RwSignal<String>,
    /// `None` until a name is typed, while the text's title or the file's name stands in.
    pub typed_name: RwSignal<Option<String>>,
    pub file_name: RwSignal<String>,
    pub file: RwSignal<Option<OpenFile>>,
    pub options: RwSignal<Options>,
    pub setup: RwSignal<Setup>,
    pub reading: Memo<Result<Arc<Reading>, ListError>>,
}

impl ListDraft {
    pub fn new(list: Option<List>) -> Self {
        let list = list.as_ref();
        let text = RwSignal::new(list.map(List::to_text).unwrap_or_default());
        let options = RwSignal::new(Options {
            language: list.map(List::language),
            ..Options::default()
        });
        let usual_setup = || Setup {
            scene: SETTINGS.latest().choices.scene.unwrap_or_default(),
            ..Setup::default()
        };
        Self {
            text,
            typed_name: RwSignal::new(list.map(|list| list.name().to_owned())),
            file_name: RwSignal::default(),
            file: RwSignal::default(),
            options,
            setup: RwSignal::new(list.map_or_else(usual_setup, List::setup)),
            reading: Memo::new(move |_| read(&compose(&text.read()), options.get()).map(Arc::new)),
        }
    }

    pub fn name(self) -> String {
        let title = || self.reading.read().as_ref().ok()?.name();
        self.typed_name
            .get()
            .or_else(title)
            .unwrap_or_else(|| self.file_name.get())
    }

    /// Takes text that was typed or pasted. Emptying the box also forgets how it was to be read.
    pub fn edit(self, text: String) {
        if text.is_empty() {
            self.options.set(Options::default());
        }
        self.file.set(None);
        self.text.set(text);
    }

    pub fn show_file(self, file: OpenFile) {
        self.text.set(file.encoding.decode(&file.bytes));
        self.file.set(Some(file));
    }

    /// The list that would be saved.
    pub fn list(self) -> Result<List, ListError> {
        let reading = self.reading.get()?;
        List::new(
            &compose(&self.name()),
            reading.language,
            &reading.entries,
            self.setup.get(),
        )
    }
}
