//! Copies the core vocabulary into the packs. Run by `scripts/meanings`; see `docs/words.md`.

use std::collections::{HashMap, HashSet};
use std::error::Error;
use std::fs;

use hangman_core::Language;
use hangman_core::learn::{Glossary, Meanings, Syllabus, Term};
use hangman_tools::clues;
use hangman_tools::table::{Row, Table};
use hangman_tools::words::{asset, read_asset};

/// A row with an `id` was copied here, and is written anew each time.
const COLUMNS: [&str; 9] = [
    "word",
    "category",
    "level",
    "familiarity",
    "clue",
    "article",
    "gender",
    "meaning",
    "id",
];
/// A child can spell a word that is this short, and among this many of the first meanings.
const CHILD_LETTERS: usize = 8;
const CHILD_MEANINGS: usize = 600;

fn main() -> Result<(), Box<dyn Error>> {
    for &language in Language::ALL
        .iter()
        .filter(|&&each| each != Language::English)
    {
        let path = format!("words/{}.tsv", language.slug());
        let text = match asset(&path).exists() {
            true => read_asset(&path)?,
            false => COLUMNS.join("\t"),
        };
        let pack =
            refill(&Table::read(&text)?, language).map_err(|error| format!("{path}: {error}"))?;
        println!("assets/{path}: {} words", pack.lines().count() - 1);
        fs::write(asset(&path), pack)?;
    }
    Ok(())
}

/// The pack's own rows, and a row for each word of the vocabulary that none of them spells.
fn refill(pack: &Table, language: Language) -> Result<String, Box<dyn Error>> {
    let source = |name: &str| read_asset(&format!("meanings/{name}.tsv"));
    let texts = [
        source("table")?,
        source(language.slug())?,
        source("en")?,
        source("clues")?,
    ];
    let [table, words, english, clues] = &texts;
    let syllabus = Syllabus::of_language(
        &Meanings::parse(table)?,
        &Glossary::parse(words, language)?,
        &Glossary::parse(english, Language::English)?,
    );
    let (words, english, clues) = (
        Table::read(words)?,
        Table::read(english)?,
        Table::read(clues)?,
    );
    let levels: HashMap<&str, &str> = pack
        .rows()
        .map(|row| (row.cell("word"), row.cell("level")))
        .collect();

    let own = pack.rows().filter(|row| row.cell("id").is_empty());
    let mut rows: Vec<[String; COLUMNS.len()]> = own
        .map(|row| COLUMNS.map(|name| row.cell(name).to_owned()))
        .collect();
    let mut spelled: HashSet<String> = rows.iter().map(|row| language.fold(&row[0])).collect();
    for (rank, meaning) in Table::read(table)?.rows().enumerate() {
        let id = meaning.cell("id");
        let gloss = words.find("id", id)?;
        let word = gloss.cell("word");
        let Some(term) = syllabus
            .term(word)
            .filter(|_| spelled.insert(language.fold(word)))
        else {
            continue;
        };
        let (english, definition) = (
            english.find("id", id)?,
            clues.find("id", id)?.cell("definition"),
        );
        let is_simple =
            rank < CHILD_MEANINGS && word.chars().count() <= CHILD_LETTERS && !word.contains(' ');
        let clue = clue(term, english, definition, language)
            .ok_or(format!("every clue gives {word} away"))?;
        let row = [
            word,
            meaning.cell("theme"),
            levels.get(word).unwrap_or(&"medium"),
            if is_simple { "1" } else { "2" },
            &clue,
            gloss.cell("article"),
            gloss.cell("gender"),
            english.cell("word"),
            id,
        ];
        rows.push(row.map(String::from));
    }
    rows.sort_by(|one, other| one[1].cmp(&other[1]));
    let lines = rows.iter().map(|row| row.join("\t") + "\n");
    Ok(COLUMNS.join("\t") + "\n" + &String::from_iter(lines))
}

/// The English for all of the word's senses, or for its first, or else a definition of that.
fn clue(term: &Term, english: Row, definition: &str, language: Language) -> Option<String> {
    let first = [english.cell("article"), english.cell("word")].join(" ");
    let dressed = |meaning: &str| {
        let lead = if term.lead.is_empty() {
            String::new()
        } else {
            format!("({})", term.lead)
        };
        [&term.picture, meaning.trim(), &lead]
            .join(" ")
            .trim()
            .to_owned()
    };
    let clues = [&term.meaning, &first, definition].map(dressed);
    clues.into_iter().find(|clue| {
        clue.chars().count() <= clues::LONGEST && !gives_away(clue, &term.word, language)
    })
}

fn gives_away(clue: &str, word: &str, language: Language) -> bool {
    let keys = language.fold(word);
    clue.split(' ')
        .any(|part| language.fold(part).contains(&keys))
        || clues::is_masked(clue, word, language)
}
