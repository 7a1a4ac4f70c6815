//! What the solver needs to know, fetched and learned when first needed.

use std::cell::RefCell;
use std::sync::Arc;

use hangman_core::solver::{Guesser, vocabulary};
use hangman_core::{Entry, Language, Pack};
use leptos::prelude::*;

use crate::browser::fetch::{self, LoadError};
use crate::browser::pause;
use crate::components::Download;
use crate::packs;
use crate::text::t;

thread_local! {
    static ENGLISH: RefCell<Option<Arc<Guesser>>> = const { RefCell::new(None) };
}

#[derive(Clone)]
pub struct Knowledge {
    pub pack: Arc<Pack>,
    /// Only English has a large vocabulary.
    pub english: Option<Arc<Guesser>>,
}

pub fn download(language: Language) -> Download<Knowledge> {
    Download::new(move || async move {
        let pack = packs::load(language).await?;
        let english = match language {
            Language::English => Some(learn_english(&pack).await?),
            _ => None,
        };
        Ok(Arc::new(Knowledge { pack, english }))
    })
}

/// Shows `content` once the knowledge is here, and until then why it is not.
pub fn show(
    download: Download<Knowledge>,
    content: impl Fn(Knowledge) -> AnyView + Send + 'static,
) -> AnyView {
    let state = move || match download.get() {
        Some(knowledge) => untrack(|| content(Knowledge::clone(&knowledge))),
        None => download.waiting(t!(knowledge_loading), t!(knowledge_failed)),
    };
    state.into_any()
}

async fn learn_english(pack: &Pack) -> Result<Arc<Guesser>, LoadError> {
    if let Some(guesser) = ENGLISH.with_borrow(Clone::clone) {
        return Ok(guesser);
    }
    let text = fetch::text("data/vocabulary.txt").await?;
    let mut guesser = Guesser::new(pack.entries().iter().map(Entry::word));
    for slice in vocabulary::slices(&text) {
        pause().await;
        guesser.learn(slice).map_err(|_| LoadError::Broken)?;
    }
    pause().await;
    let guesser = Arc::new(guesser);
    ENGLISH.set(Some(guesser.clone()));
    Ok(guesser)
}
