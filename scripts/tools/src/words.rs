//! The word files under `assets/`.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use hangman_core::solver::vocabulary::{self, Rarity};

/// The large vocabulary, under `assets/`.
pub const VOCABULARY: &str = "data/vocabulary.txt";

/// Where a file under `assets/` is, whatever the working folder.
pub fn asset(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../../assets")
        .join(path)
}

/// The text of a file under `assets/`.
///
/// # Errors
///
/// When it can't be read. The message names it.
pub fn read_asset(path: &str) -> Result<String, Box<dyn Error>> {
    Ok(fs::read_to_string(asset(path)).map_err(|error| format!("assets/{path}: {error}"))?)
}

/// Every word of the large vocabulary, in alphabetical order.
///
/// # Errors
///
/// When the file is missing or damaged.
pub fn read_vocabulary() -> Result<Vec<(String, Rarity)>, Box<dyn Error>> {
    let mut words = Vec::new();
    vocabulary::read(&read_asset(VOCABULARY)?, |word, rarity| {
        words.push((word.to_owned(), rarity))
    })?;
    Ok(words)
}

/// `word` and whatever it could be a regular inflection of: `stop` is among those of `stopped`.
pub fn stems(word: &str) -> Vec<String> {
    let mut stems = vec![word.to_owned()];
    for ending in ["s", "es", "ed", "ing", "ings", "er", "ers", "est", "ly"] {
        let Some(stem) = word.strip_suffix(ending).filter(|stem| stem.len() >= 2) else {
            continue;
        };
        stems.push(stem.to_owned());
        if ending.starts_with(['e', 'i']) {
            stems.push(format!("{stem}e"));
        }
        match stem.as_bytes() {
            [.., b'i'] => stems.push(format!("{}y", &stem[..stem.len() - 1])),
            [.., one, other] if one == other => stems.push(stem[..stem.len() - 1].to_owned()),
            _ => {}
        }
    }
    stems
}

#[cfg(test)]
mod tests {
    use super::stems;

    #[test]
    fn inflections_lead_back_to_their_word() {
        for (inflected, word) in [
            ("cats", "cat"),
            ("stopped", "stop"),
            ("baking", "bake"),
            ("ponies", "pony"),
        ] {
            assert!(stems(inflected).contains(&word.to_owned()), "{inflected}");
        }
        assert_eq!(stems("cattle"), ["cattle"]);
    }
}
