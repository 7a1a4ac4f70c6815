//! Turns the word packs' sources into what players download.

use std::collections::{BTreeSet, HashMap};

use anyhow::{Context, Result};
use hangman_tools::table::Table;

use crate::files::Files;
use crate::languages::ENGLISH;

/// A larger pack ships without its clues, which are then fetched one category at a time.
const MOST_WORDS_WITH_CLUES: usize = 2000;
/// Such a pack also ships this many of its easy words alone, for a newcomer's first game.
const FIRST_WORDS: usize = 200;
/// A smaller pack's first words have their clues, and so are fewer.
const FIRST_WORDS_WITH_CLUES: usize = 40;
const COLUMNS: [&str; 5] = ["word", "category", "level", "clue", "familiarity"];
const WORD: usize = 0;
const CATEGORY: usize = 1;
const LEVEL: usize = 2;
const CLUE: usize = 3;
/// The daily schedule has none.
const FAMILIARITY: usize = 4;
const WHOLE: [usize; 5] = [WORD, CATEGORY, LEVEL, FAMILIARITY, CLUE];

type Row<'a> = [&'a str; COLUMNS.len()];

/// The site's `words/` and each language's first words, from `assets/words/` and `assets/clues/`.
pub fn ship(sources: Files, own_clues: &Files) -> Result<Files> {
    let mut shipped = Files::default();
    for (language, source) in sources.texts_ending(".tsv")? {
        let rows = read(&source).with_context(|| format!("in assets/words/{language}.tsv"))?;
        if rows.len() > MOST_WORDS_WITH_CLUES {
            ship_large(&language, rows, &mut shipped);
            continue;
        }
        // Some hosts compress only the types of file that they know.
        shipped.add(&format!("words/{language}.txt"), table(&rows, &WHOLE));
        // As with messages, English stands in for what is not written yet.
        let clues = own_clues.text(&format!("{language}.tsv"));
        let clues = clues.unwrap_or_else(|_| "word\tclue".into());
        let rows = with_column(rows, CLUE, &clues);
        let rows = rows.with_context(|| format!("in assets/clues/{language}.tsv"))?;
        shipped.add(&format!("words/{language}-own.txt"), table(&rows, &WHOLE));
        let first = easiest(&rows, FIRST_WORDS_WITH_CLUES);
        let first = table(first, &[WORD, CATEGORY, LEVEL, CLUE]);
        shipped.add(&format!("{language}/first.txt"), first);
    }
    Ok(shipped)
}

fn ship_large(language: &str, mut rows: Vec<Row>, shipped: &mut Files) {
    // Runs of one category, level and familiarity compress well.
    rows.sort_by_key(|row| (row[CATEGORY], row[LEVEL], row[FAMILIARITY]));
    let words = table(&rows, &[WORD, CATEGORY, LEVEL, FAMILIARITY]);
    shipped.add(&format!("words/{language}.txt"), words);
    let first = table(easiest(&rows, FIRST_WORDS), &[WORD, CATEGORY, LEVEL]);
    shipped.add(&format!("{language}/first.txt"), first);
    let categories: BTreeSet<_> = rows.iter().map(|row| row[CATEGORY]).collect();
    for category in categories {
        let members = rows.iter().filter(|row| row[CATEGORY] == category);
        let path = format!("words/{language}/{category}.txt");
        shipped.add(&path, table(members, &[WORD, CLUE]));
    }
}

/// At most `count` easy words, from all over the pack. A little word makes a dull first game.
fn easiest<'a>(rows: &'a [Row<'a>], count: usize) -> impl Iterator<Item = &'a Row<'a>> {
    let is_easy = |row: &&Row| row[LEVEL] == "easy" && row[CATEGORY] != "basics";
    let easy = rows.iter().filter(is_easy);
    let step = easy.clone().count().div_ceil(count).max(1);
    easy.step_by(step)
}

/// Each language's daily words, and apart from them their clues. They are taken out of `data`.
pub fn ship_daily(data: &mut Files, packs: &Files) -> Result<Files> {
    let mut shipped = Files::default();
    for language in packs
        .iter()
        .filter_map(|(path, _)| path.strip_suffix(".tsv"))
    {
        let name = match language {
            ENGLISH => "daily.tsv".to_owned(),
            _ => format!("daily-{language}.tsv"),
        };
        let (schedule, pack) = (
            data.take_text(&name)?,
            packs.text(&format!("{language}.tsv"))?,
        );
        let days = read(&schedule).with_context(|| format!("in assets/data/{name}"))?;
        // The schedule is frozen, but a win must go to the collection that has its word now.
        let days = with_column(days, CATEGORY, &pack)?;
        let words = table(&days, &[WORD, CATEGORY, LEVEL]);
        shipped.add(&format!("{language}/daily.txt"), words);
        let clues = table(&days, &[WORD, CLUE]);
        shipped.add(&format!("{language}/daily-clues.txt"), clues);
    }
    Ok(shipped)
}

/// Takes a column from the table `other`, for each word that it has.
fn with_column<'a>(mut rows: Vec<Row<'a>>, column: usize, other: &'a str) -> Result<Vec<Row<'a>>> {
    let other = Table::read(other)?;
    other.require(&[COLUMNS[WORD], COLUMNS[column]])?;
    let cells = other.rows();
    let cells = cells.map(|row| (row.cell(COLUMNS[WORD]), row.cell(COLUMNS[column])));
    let cells: HashMap<_, _> = cells.collect();
    for row in &mut rows {
        row[column] = cells.get(row[WORD]).unwrap_or(&row[column]);
    }
    Ok(rows)
}

fn read(source: &str) -> Result<Vec<Row<'_>>> {
    let table = Table::read(source)?;
    table.require(&COLUMNS[..FAMILIARITY])?;
    Ok(table
        .rows()
        .map(|row| COLUMNS.map(|name| row.cell(name)))
        .collect())
}

fn table<'a>(rows: impl IntoIterator<Item = &'a Row<'a>>, columns: &[usize]) -> String {
    let line = |row: &Row| {
        let cells: Vec<_> = columns.iter().map(|&column| row[column]).collect();
        cells.join("\t") + "\n"
    };
    line(&COLUMNS) + &rows.into_iter().map(line).collect::<String>()
}

#[cfg(test)]
mod tests {
    use super::*;

    const HEADER: &str = "word\tlevel\tnote\tcategory\tclue\tfamiliarity\n";
    const CAT: &str = "cat\teasy\tx\tanimals\tPurrs\t1\n";

    fn ship_pack(source: String) -> Result<Files> {
        let mut sources = Files::default();
        sources.add("en.tsv", source);
        let mut clues = Files::default();
        clues.add("en.tsv", "word\tclue\ncat\tRonronea\n");
        ship(sources, &clues)
    }

    #[test]
    fn a_small_pack_keeps_its_clues_and_loses_other_columns() {
        let mut shipped = ship_pack(format!("{HEADER}{CAT}")).unwrap();
        assert_eq!(
            shipped.take_text("words/en.txt").unwrap(),
            "word\tcategory\tlevel\tfamiliarity\tclue\ncat\tanimals\teasy\t1\tPurrs\n"
        );
        for path in ["words/en-own.txt", "en/first.txt"] {
            assert!(shipped.take_text(path).unwrap().ends_with("\tRonronea\n"));
        }
        assert_eq!(shipped.iter().count(), 0);
    }

    #[test]
    fn a_large_pack_ships_its_clues_by_category() {
        let cats = CAT.repeat(MOST_WORDS_WITH_CLUES);
        let mut shipped =
            ship_pack(format!("{HEADER}fig\thard\tx\tfood\tSweet\t2\n{cats}")).unwrap();
        let words = shipped.take_text("words/en.txt").unwrap();
        assert!(
            words.starts_with("word\tcategory\tlevel\tfamiliarity\ncat\tanimals\teasy\t1\ncat\t")
        );
        assert!(words.ends_with("easy\t1\nfig\tfood\thard\t2\n"));
        let first = shipped.take_text("en/first.txt").unwrap();
        assert_eq!(
            first,
            format!(
                "word\tcategory\tlevel\n{}",
                "cat\tanimals\teasy\n".repeat(FIRST_WORDS)
            )
        );
        let clues = shipped.take_text("words/en/food.txt").unwrap();
        assert_eq!(clues, "word\tclue\nfig\tSweet\n");
    }

    #[test]
    fn a_daily_word_takes_the_category_that_the_pack_now_has() {
        let mut sources = Files::default();
        let days = "word\tcategory\tlevel\tclue\ncat\thome\thard\tMews\nfig\tfood\thard\tSweet\n";
        sources.add("daily.tsv", days);
        let mut packs = Files::default();
        packs.add("en.tsv", format!("{HEADER}{CAT}"));
        let mut shipped = ship_daily(&mut sources, &packs).unwrap();
        assert_eq!(
            shipped.take_text("en/daily.txt").unwrap(),
            "word\tcategory\tlevel\ncat\tanimals\thard\nfig\tfood\thard\n"
        );
    }

    #[test]
    fn a_broken_pack_is_named_with_the_cause() {
        let error = |source: String| format!("{:#}", ship_pack(source).unwrap_err());
        assert_eq!(
            error("word\tclue\n".into()),
            "in assets/words/en.tsv: the header has no column named category"
        );
        assert_eq!(
            error(format!("{HEADER}{CAT}dog\teasy\n")),
            "in assets/words/en.tsv: line 3 has 2 cells, not 6"
        );
    }
}
