//! Turns the core vocabulary and the ready-made lists into what players download.

use std::collections::HashMap;

use anyhow::{Context, Result};
use hangman_core::Language;
use hangman_tools::table::Table;

use crate::files::Files;

/// The files of the site's `meanings/`: the table, each language's words, and its clues for them.
pub fn ship(mut sources: Files, packs: &Files, own_clues: &Files) -> Result<Files> {
    let mut shipped = Files::default();
    shipped.add(
        "table.txt",
        columns(
            &sources.take_text("table.tsv")?,
            &["id", "theme", "picture"],
        )?,
    );
    let clues = sources.take_text("clues.tsv")?;
    for column in ["definition", "sentence"] {
        shipped.add(&format!("{column}.txt"), columns(&clues, &["id", column])?);
    }
    for language in Language::ALL.iter().map(|language| language.slug()) {
        let path = format!("{language}.tsv");
        let others =
            other_words(&packs.text(&path)?).with_context(|| format!("in assets/words/{path}"))?;
        let words = sources.take_text(&path)?;
        if own_clues.has(&path) {
            let clues = definitions(&words, &own_clues.text(&path)?)?;
            shipped.add(&format!("{language}-own.txt"), clues);
        }
        shipped.add(&format!("{language}.txt"), words + &others);
    }
    Ok(shipped)
}

/// The files of the site's `library/`.
pub fn ship_library(sources: Files) -> Result<Files> {
    let mut shipped = Files::default();
    for (name, text) in sources.texts_ending(".tsv")? {
        shipped.add(&format!("{name}.txt"), text);
    }
    Ok(shipped)
}

fn columns(source: &str, names: &[&str]) -> Result<String> {
    let table = Table::read(source)?;
    table.require(names)?;
    let lines = table
        .rows()
        .map(|row| Vec::from_iter(names.iter().map(|name| row.cell(name))).join("\t") + "\n");
    Ok(names.join("\t") + "\n" + &String::from_iter(lines))
}

/// A glossary that has each word's clue in place of the word, for a language to explain itself.
fn definitions(words: &str, clues: &str) -> Result<String> {
    let (words, clues) = (Table::read(words)?, Table::read(clues)?);
    let clues = clues.rows().map(|row| (row.cell("word"), row.cell("clue")));
    let clues: HashMap<_, _> = clues.collect();
    let rows = words.rows().filter_map(|row| {
        let clue = clues.get(row.cell("word"))?;
        Some(format!("{}\t\t{clue}\t\t\t\n", row.cell("id")))
    });
    Ok("id\tarticle\tword\tgender\tnote\talso\n".to_owned() + &String::from_iter(rows))
}

/// A glossary's rows for the words that a pack has of its own, so that they have articles too.
fn other_words(pack: &str) -> Result<String> {
    let pack = Table::read(pack)?;
    let own = pack
        .rows()
        .filter(|row| row.cell("id").is_empty() && !row.cell("meaning").is_empty());
    let cells = own.map(|row| ["article", "word", "gender", "meaning"].map(|name| row.cell(name)));
    Ok(cells
        .map(|cells| format!("\t{}\t\n", cells.join("\t")))
        .collect())
}

#[cfg(test)]
mod tests {
    use hangman_core::learn::{Glossary, Meanings, Syllabus};

    use super::*;

    #[test]
    fn a_packs_own_word_is_shipped_with_its_article_and_meaning() {
        let read = |folder| Files::read(&hangman_tools::words::asset(folder)).unwrap();
        let shipped = ship(read("meanings"), &read("words"), &read("clues")).unwrap();
        let text = |name| shipped.text(name).unwrap();
        let syllabus = Syllabus::of_language(
            &Meanings::parse(&text("table.txt")).unwrap(),
            &Glossary::parse(&text("de.txt"), Language::German).unwrap(),
            &Glossary::parse(&text("pl.txt"), Language::Polish).unwrap(),
        );
        let said = |word, clues| {
            let term = syllabus.term_in_pack(word, clues).unwrap();
            format!("{}: {}", term.headword(), term.meaning)
        };
        assert_eq!(said("Eule", Language::Polish), "die Eule: owl");
        assert_eq!(said("Fuchs", Language::Polish), "der Fuchs: lis");
        assert!(syllabus.terms().iter().all(|term| term.word != "Eule"));

        let [words, clues] = ["de.txt", "de-own.txt"]
            .map(|name| Glossary::parse(&text(name), Language::German).unwrap());
        let meanings = Meanings::parse(&text("table.txt")).unwrap();
        let in_german = Syllabus::of_language(&meanings, &words, &clues);
        let row = format!("\nFuchs\t{}\n", in_german.term("Fuchs").unwrap().meaning);
        assert!(read("clues").text("de.tsv").unwrap().contains(&row));
    }
}
