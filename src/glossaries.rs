//! The core vocabulary, of which only the languages in use are fetched.

use std::sync::Arc;

use hangman_core::Language;
use hangman_core::learn::{Glossary, Meanings, Syllabus};

use crate::browser::fetch::{self, LoadError};
use crate::packs;

const TABLE: &str = "meanings/table.txt";

/// What explains an English word to someone who reads English.
#[derive(Clone, Copy)]
pub enum OwnClues {
    Definitions,
    Sentences,
}

/// The language that explains words of `language`. Whether it explains itself is as for packs.
pub fn clues_for(language: Language, wanted: Language) -> Language {
    if wanted == language {
        packs::clue_language(language)
    } else {
        wanted
    }
}

/// The meanings, the words of `language` for them, and their clues.
pub async fn load(
    language: Language,
    clues: Language,
    own: OwnClues,
) -> Result<(Meanings, Glossary, Glossary), LoadError> {
    let clues = clues_for(language, clues);
    let is_own = clues == language;
    let column = (is_own && clues == Language::English).then_some(match own {
        OwnClues::Definitions => "definition",
        OwnClues::Sentences => "sentence",
    });
    let file = |name: &str| format!("meanings/{name}.txt");
    let word_file = file(language.slug());
    let clue_file = match column {
        Some(column) => file(column),
        None if is_own => file(&[clues.slug(), "-own"].concat()),
        None => file(clues.slug()),
    };
    fetch::ahead(&[&word_file, &clue_file]);

    let meanings = Meanings::parse(&fetch::text(TABLE).await?);
    let words = Glossary::parse(&fetch::text(&word_file).await?, language);
    let clue_text = fetch::text(&clue_file).await?;
    let clues = match column {
        Some(column) => Glossary::of_clues(&clue_text, column),
        None => Glossary::parse(&clue_text, clues),
    };
    match (meanings, words, clues) {
        (Ok(meanings), Ok(words), Ok(clues)) => Ok((meanings, words, clues)),
        _ => Err(LoadError::Broken),
    }
}

pub async fn meanings() -> Result<Arc<Meanings>, LoadError> {
    let meanings = Meanings::parse(&fetch::text(TABLE).await?);
    meanings.map(Arc::new).map_err(|_| LoadError::Broken)
}

pub async fn syllabus(language: Language, clues: Language) -> Result<Syllabus, LoadError> {
    let (meanings, words, clues) = load(language, clues, OwnClues::Definitions).await?;
    Ok(Syllabus::of_language(&meanings, &words, &clues))
}
