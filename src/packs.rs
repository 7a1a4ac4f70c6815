//! Word packs and their clues, each fetched when first needed.

use std::cell::RefCell;
use std::sync::Arc;

use hangman_core::{Entry, Language, Pack, find_clue};

use crate::browser::fetch;

thread_local! {
    static PACKS: RefCell<Vec<Arc<Pack>>> = const { RefCell::new(Vec::new()) };
    static CLUE_FILES: RefCell<Vec<(String, String)>> = const { RefCell::new(Vec::new()) };
}

/// The pack, if it has already been fetched.
pub fn loaded(language: Language) -> Option<Arc<Pack>> {
    PACKS.with_borrow(|packs| {
        packs
            .iter()
            .find(|pack| pack.language() == language)
            .cloned()
    })
}

/// The pack, or `None` if it could not be fetched. Calling again tries again.
pub async fn load(language: Language) -> Option<Arc<Pack>> {
    if loaded(language).is_none() {
        let text = fetch::text(&format!("words/{}.tsv", language.slug())).await?;
        let pack = Pack::parse(&text, language).ok()?;
        PACKS.with_borrow_mut(|packs| packs.push(Arc::new(pack)));
    }
    loaded(language)
}

/// The clue of a word from a pack that is served without clues; `None` if it could not be fetched.
/// It is empty if the word has since left the pack.
pub async fn clue(language: Language, entry: &Entry) -> Option<String> {
    let path = format!("words/{}/{}.tsv", language.slug(), entry.category()?);
    let look_up = || {
        CLUE_FILES.with_borrow(|files| {
            let (_, clues) = files.iter().find(|(fetched, _)| *fetched == path)?;
            Some(
                find_clue(clues, entry.word())
                    .unwrap_or_default()
                    .to_owned(),
            )
        })
    };
    if look_up().is_none() {
        // A captive portal answers every request with a page of its own.
        let clues = fetch::text(&path)
            .await
            .filter(|text| text.starts_with("word\t"))?;
        CLUE_FILES.with_borrow_mut(|files| files.push((path.clone(), clues)));
    }
    look_up()
}
