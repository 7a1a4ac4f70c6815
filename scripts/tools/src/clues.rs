//! The clues of `assets/clues/`, each in the language of its word.

use anyhow::Result;
use hangman_core::{Entry, Game, Language, Rules, SeededRandom};

use crate::table::Table;

/// The most characters in a clue of ours.
pub const LONGEST: usize = 60;

/// Whether the game would blank a part of `clue` as showing `word`.
pub fn is_masked(clue: &str, word: &str, language: Language) -> bool {
    let rules = Rules::default().with_clue_shown(true);
    let entry = Entry::new(word, clue, language).ok();
    let game =
        entry.and_then(|entry| Game::new(entry, language, rules, &mut SeededRandom::new(1)).ok());
    game.and_then(|game| game.masked_clue()).as_deref() != Some(clue)
}

/// Everything that keeps `clues` from having one fit clue for each word of `pack`, a line each.
///
/// # Errors
///
/// When either is not a table.
pub fn faults(pack: &str, clues: &str, language: Language) -> Result<Vec<String>> {
    let (pack, clues) = (Table::read(pack)?, Table::read(clues)?);
    clues.require(&["word", "clue"])?;
    let mut faults = Vec::new();
    for word in pack.rows().map(|row| row.cell("word")) {
        let rows = clues.rows().filter(|row| row.cell("word") == word);
        let fault = match Vec::from_iter(rows.map(|row| row.cell("clue")))[..] {
            [] | [""] => "has no clue",
            [clue] if clue.chars().count() > LONGEST => "has too long a clue",
            [clue] if is_masked(clue, word, language) => "shows in its clue",
            [_] => continue,
            _ => "has two clues",
        };
        faults.push(format!("{word} {fault}"));
    }
    for word in clues.rows().map(|row| row.cell("word")) {
        if pack.find("word", word).is_err() {
            faults.push(format!("{word} is not in the pack"));
        }
    }
    Ok(faults)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_fault_is_named() {
        let pack = "word\ngato\nperro\nvaca\npato\noso\n";
        let long = "muy ".repeat(16);
        let clues = format!(
            "word\tclue\ngato\tLos gatos maúllan\nvaca\t{long}\npato\tA\npato\tB\noso\tCome miel\nlobo\tAúlla\n"
        );
        assert_eq!(
            faults(pack, &clues, Language::Spanish).unwrap(),
            [
                "gato shows in its clue",
                "perro has no clue",
                "vaca has too long a clue",
                "pato has two clues",
                "lobo is not in the pack",
            ]
        );
    }
}
