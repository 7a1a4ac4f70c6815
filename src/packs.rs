//! Word packs and their clues, each fetched when first needed.

use std::cell::RefCell;
use std::sync::Arc;

use hangman_core::{Game, Language, Pack, find_clue};

use crate::browser::fetch::{self, LoadError};
use crate::browser::interface;

thread_local! {
    static PACKS: RefCell<Vec<Arc<Pack>>> = const { RefCell::new(Vec::new()) };
}

/// A pack's clues are English under the English interface, and else in the language of its words.
pub fn clue_language(language: Language) -> Language {
    match interface::is_english() {
        true => Language::English,
        false => language,
    }
}

/// Where a language's pack is served.
pub fn file(language: Language) -> String {
    let clues = match clue_language(language) {
        Language::English => "",
        _ => "-own",
    };
    format!("words/{}{clues}.txt", language.slug())
}

/// The pack, if it has already been fetched.
pub fn loaded(language: Language) -> Option<Arc<Pack>> {
    let is_wanted = |pack: &&Arc<Pack>| pack.language() == language;
    PACKS.with_borrow(|packs| packs.iter().find(is_wanted).cloned())
}

pub async fn load(language: Language) -> Result<Arc<Pack>, LoadError> {
    if let Some(pack) = loaded(language) {
        return Ok(pack);
    }
    let pack = fetch_pack(&file(language), language).await?;
    PACKS.with_borrow_mut(|packs| packs.push(pack.clone()));
    Ok(pack)
}

/// A few easy words: a tenth of the download, and all that a first game needs.
pub async fn load_first_words(language: Language) -> Result<Arc<Pack>, LoadError> {
    fetch_pack(&[language.slug(), "/first.txt"].concat(), language).await
}

async fn fetch_pack(path: &str, language: Language) -> Result<Arc<Pack>, LoadError> {
    let pack = Pack::parse(&fetch::text(path).await?, language);
    pack.map(Arc::new).map_err(|_| LoadError::Broken)
}

/// Where a pack that is served without clues keeps the one for `game`.
pub fn clue_file(game: &Game) -> String {
    let category = game.entry().category().unwrap_or_default();
    format!("words/{}/{category}.txt", game.language().slug())
}

/// The clue of `word` in a file of clues. It is empty if the word has since left the file.
pub async fn clue(file: String, word: String) -> Result<Arc<String>, LoadError> {
    let clues = fetch::text(&file).await?;
    if !clues.starts_with("word\t") {
        return Err(LoadError::Broken);
    }
    Ok(Arc::new(
        find_clue(&clues, &word).unwrap_or_default().to_owned(),
    ))
}
