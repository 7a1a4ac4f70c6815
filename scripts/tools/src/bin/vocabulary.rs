//! Makes `assets/data/vocabulary.txt` from SCOWL's word lists. Run by `scripts/vocabulary`.

use std::collections::BTreeMap;
use std::error::Error;
use std::fs;
use std::path::PathBuf;

use hangman_core::solver::vocabulary::{self, MAX_LETTERS, Rarity};
use hangman_tools::words::{VOCABULARY, asset};

/// SCOWL's sizes, commonest first, and the rarity that each is filed under.
const SIZES: [(u8, Rarity); 5] = [(10, 0), (20, 1), (35, 2), (40, 3), (50, 3)];
const SPELLINGS: [&str; 3] = ["english", "american", "british"];

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(
        std::env::args_os()
            .nth(1)
            .ok_or("usage: vocabulary SCOWL_FOLDER")?,
    );
    let mut words = BTreeMap::new();
    for (size, rarity) in SIZES {
        for spelling in SPELLINGS {
            let path = folder.join(format!("{spelling}-words.{size}"));
            let bytes = fs::read(&path).map_err(|error| format!("{}: {error}", path.display()))?;
            for word in String::from_utf8_lossy(&bytes)
                .lines()
                .filter(|word| is_plain(word))
            {
                words.entry(word.to_owned()).or_insert(rarity);
            }
        }
    }
    let words = Vec::from_iter(words);
    fs::write(asset(VOCABULARY), vocabulary::write(&words)?)?;
    println!("Wrote {} words to assets/{VOCABULARY}", words.len());
    Ok(())
}

/// Leaves out names, possessives and accented words.
fn is_plain(word: &str) -> bool {
    (2..=MAX_LETTERS).contains(&word.len()) && word.bytes().all(|byte| byte.is_ascii_lowercase())
}
