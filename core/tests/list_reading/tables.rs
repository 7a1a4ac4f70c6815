//! The table's controls, and what it says about rows that are unlike the rest.

use hangman_core::Alphabet;
use hangman_core::lists::{Columns, Controls, Fate, ListError, Separator, Split, Table};
use proptest::prelude::*;
use proptest::sample::select;

use crate::common;

fn table(text: &str) -> Table {
    Table::read(text, &Controls::default()).unwrap()
}

/// A table on one line. A row that is not simply kept has its fate after `?`, or in place of itself.
fn sketch(table: &Table) -> String {
    let row = |row: &hangman_core::lists::Row| {
        let entry = format!("{}={}", row.word, row.clue);
        let entry = entry.trim_end_matches('=');
        match row.fate {
            Fate::Kept => entry.to_owned(),
            Fate::Doubtful(doubt) => format!("{entry}?{}", doubt.slug()),
            Fate::LeftOut(reason) => format!("<{reason}>"),
            other => format!("<{other:?}>"),
        }
    };
    Vec::from_iter(table.rows.iter().map(row)).join("|")
}

#[track_caller]
fn check(cases: &[(&str, &str)]) {
    let found = cases
        .iter()
        .map(|&(text, expected)| (text, sketch(&table(text)), expected));
    let wrong = Vec::from_iter(found.filter(|(_, found, expected)| found != expected));
    assert!(wrong.is_empty(), "{wrong:#?}");
}

fn with(text: &str, change: impl FnOnce(&mut Controls, &Table)) -> String {
    let mut controls = Controls::default();
    change(&mut controls, &table(text));
    sketch(&Table::read(text, &controls).unwrap())
}

#[test]
fn a_separator_counts_only_if_most_rows_have_it() {
    check(&[
        (
            "Easy come, easy go\nTime flies fast",
            "Easy come, easy go|Time flies fast",
        ),
        (
            "Alien: Covenant\nThe Big Sleep",
            "Alien: Covenant|The Big Sleep",
        ),
        ("Jaws\nUp\nAlien: Covenant", "Jaws|Up|Alien: Covenant?uncut"),
        ("cat\ndog\nhen,clucks", "cat|dog|hen,clucks?uncut"),
        ("cat\ndog\nhen - clucks", "cat|dog|hen=clucks?other-layout"),
        (
            "Alien: Covenant - a film\nJaws - a shark",
            "Alien: Covenant=a film|Jaws=a shark",
        ),
    ]);
}

#[test]
fn other_columns_never_become_words() {
    check(&[
        (
            "go\twent\tgone\nsee\tsaw\tseen\ndo\tdid\tdone",
            "go=went?header|see=saw|do=did",
        ),
        (
            "Peru, Lima, America\nMali, Bamako, Africa",
            "Peru=Lima|Mali=Bamako",
        ),
        (
            "cat,purrs\ndog,barks\nhen,clucks,loudly",
            "cat=purrs|dog=barks|hen=clucks?extra-cells",
        ),
        (
            "pets,cat,purrs\npets,dog,barks\npets,hen,clucks\npets,cow,moos",
            "cat=purrs?header|dog=barks|hen=clucks|cow=moos",
        ),
    ]);
    let wide = format!(
        "{}word,clue\n{}cat,purrs",
        "x,".repeat(700),
        "1,".repeat(700)
    );
    assert_eq!(sketch(&table(&wide)), "<Header>|cat=purrs");
}

#[test]
fn a_row_unlike_its_neighbours_is_never_kept_in_silence() {
    check(&[
        ("cat\ndog\nWeek 2\nhen\nfox", "cat|dog|<a heading>|hen|fox"),
        (
            "cat\ndog\nLearn these by Friday.\nhen",
            "cat|dog|<a note>|hen",
        ),
        ("Pets\ncat\ndog\nhen", "Pets?heading|cat|dog|hen"),
        (
            "PETS AT HOME\ncat\ndog\n\nFARM LIFE\nhen\ncow",
            "<Title>|cat|dog|<a heading>|hen|cow",
        ),
        (
            "- cat: Katze\n- dog: Hund\nColours (Farben)\n- red: rot",
            "cat=Katze|dog=Hund|<a heading>|red=rot",
        ),
        (
            "# Week 1\nLong vowels and topic words\nrain\nboat",
            "<Title>|<a note>|rain|boat",
        ),
        (
            "Words with a soft c\n\ncity\nrace\n\nWords with a soft g\n\ngem\ncage",
            "<Title>|city|race|<a heading>|gem|cage",
        ),
        ("cat\ndog\n(incomplete)", "cat|dog|<a note>"),
        ("1. cat\n2. dog\nhen", "cat|dog|hen?other-layout"),
        (
            "cat\tpurrs\ndog\nhen\tclucks",
            "cat=purrs|dog?no-clue|hen=clucks",
        ),
        (
            "cat\tpurrs\ndog - barks\nhen\tclucks",
            "cat=purrs|dog=barks?other-layout|hen=clucks",
        ),
        (
            "cat - sits on\nthe mat\n12\ndog - barks",
            "cat=sits on the mat|<Joined>|<a note>|dog=barks",
        ),
        (
            "word,clue\nWeek 2,\ncat,purrs\nword,clue\ndog,barks",
            "<Header>|<a heading>|cat=purrs|<Header>|dog=barks",
        ),
        (
            "cat;purrs\ndog;barks\nAuthor:;unknown",
            "cat=purrs|dog=barks|Author=unknown?heading",
        ),
        (
            "cat: purrs\ntea: at a cafÃ©",
            "cat=purrs|tea=at a cafÃ©?garbled",
        ),
    ]);
}

#[test]
fn what_stands_beside_a_word_is_kept_in_its_clue() {
    check(&[
        (
            "accident(ally)\ncolour/color\n(se) laver",
            "accident=(ally)|colour=(color)|laver=(se)",
        ),
        (
            "el/la estudiante\tstudent\nHund, der\tdog",
            "el estudiante=(la) student|Hund=(der) dog",
        ),
        (
            "knight /naɪt/\tfights\nknee [niː]\tbends",
            "knight=(naɪt) fights|knee=[niː] bends",
        ),
        (
            "der Mann, die Männer: man\ndas Haus, Häuser: house",
            "der Mann=(die Männer) man|das Haus=(Häuser) house",
        ),
        (
            "Ready, steady, go\nTime will tell\nLive and learn",
            "Ready, steady, go|Time will tell|Live and learn",
        ),
        (
            "Back in Black\nLet It Be\nOpen 24/7\nAC/DC",
            "Back in Black|Let It Be|Open 24/7|AC/DC?heading",
        ),
    ]);
}

#[test]
fn each_source_gives_its_words() {
    check(&[
        ("```json\n[\"cat\", \"dog\"]\n```", "cat|dog"),
        (
            r#"[["cat", "purrs"], ["dog", null], ["hen", 2]]"#,
            "cat=purrs|dog?no-clue|hen=2",
        ),
        (r#"{"pets": ["cat"], "birds": ["hen"]}"#, "cat|hen"),
        (r#"[{"topic": "pets", "words": ["cat", "dog"]}]"#, "cat|dog"),
        (
            r#"{"cat": {"hint": "purrs"}, "dog": {"hint": "barks"}}"#,
            "<Header>|cat=purrs|dog=barks",
        ),
        (
            "#separator:pipe\n#html:true\ncat|a&nbsp;<b>pet</b> &amp; more",
            "cat=a pet & more",
        ),
        (
            "#separator:tab\n#html:false\ncat\t<b>pet</b>",
            "cat=<b>pet</b>",
        ),
        (
            "#separator:comma\n#columns:Clue,Word\npurrs,cat",
            "cat=purrs",
        ),
        (
            "| _cat_ | a \\| b |\n| `dog` | [barks](x) |",
            "cat=a | b|dog=barks",
        ),
        (
            "# Pets\n## cat\nIt sits and purrs.\n## dog\nIt runs and barks.",
            "<Title>|cat=It sits and purrs.|dog=It runs and barks.",
        ),
        (
            "#html:true\ncat\t1 < 2 & caf&eacute;&#33;",
            "cat=1 < 2 & café!",
        ),
        ("#html:true\ncat\tit&rsquo;s", "cat=it&rsquo;s?garbled"),
        ("cat\tsmall, furry, shy", "cat=small, furry, shy"),
        ("Word,Clue", "<Header>"),
        ("word,clue\n**ice cream**,cold", "<Header>|ice cream=cold"),
        (
            "#separator:tab\n#deck column:1\nPets;cat;purrs",
            "cat=purrs",
        ),
        (
            "\"1. cat - a pet\",\"3. hen - a bird\"\n2. dog - barks",
            "cat=a pet|dog=barks|hen=a bird",
        ),
        (
            "1. Apollo - in 1969. Moon\n2. Viking - in 1976. Mars",
            "Apollo=in 1969. Moon|Viking=in 1976. Mars",
        ),
        (
            "1,cat,purrs,noun\n2,dog,barks, noun\n3,hen,clucks,noun",
            "cat=purrs|dog=barks|hen=clucks",
        ),
        (
            "- **Comet** ice with a tail\n- **Moon** it circles",
            "Comet=ice with a tail|Moon=it circles",
        ),
        (
            "Pets\n| pet | noise |\n|---|---|\n| cat | purrs |",
            "<Title>|<Header>|cat=purrs",
        ),
        (
            "Animal,Home,Diet\nOtter,River,Fish\nMole,Soil,Worms",
            "<Header>|Otter=River|Mole=Soil",
        ),
        (
            "cat\tit purrs\nand naps\nhen\tit lays\nwhite eggs",
            "cat=it purrs and naps|<Joined>|hen=it lays white eggs|<Joined>",
        ),
        ("1\tbee\t3\tmoth\n2\tant\t4\twasp", "bee|ant|moth|wasp"),
        (
            "a) bee - hums   c) moth - flits\nb) ant - digs",
            "bee=hums|ant=digs|moth=flits",
        ),
        (
            "Artikel,Nomen,Englisch\nder,Löffel,spoon\ndie,Gabel,fork",
            "<Header>|Löffel=spoon|Gabel=fork",
        ),
        (
            "word,clue,week\nbrisk,quick, lively,1\ncalm,still,flat,1",
            "<Header>|brisk=quick, lively|calm=still?extra-cells",
        ),
        (
            "- brave: bold\n  - Example: Be brave.\n- calm: still",
            "brave=bold|<a note>|calm=still",
        ),
        (
            "1. Zelle - kleinste Einheit aller\nLebewesen\n2. Wurzel - hält",
            "Zelle=kleinste Einheit aller Lebewesen|<Joined>|Wurzel=hält",
        ),
        ("cat#kot\ndog#pies", "cat=kot|dog=pies"),
    ]);
    for text in [r#"[{"word": "cat"}, {"wo"#, "// Pets\n[\"cat\"]"] {
        assert_eq!(
            Table::read(text, &Controls::default()),
            Err(ListError::BadJson)
        );
    }
}

#[test]
fn any_columns_can_be_chosen() {
    let text = "Country,Capital,Continent\nPeru,Lima,America";
    let choose = |change: fn(Columns) -> Columns| {
        with(text, |controls, table| {
            controls.columns = Some(change(table.chosen))
        })
    };
    assert_eq!(choose(|columns| columns.with_word(1)), "<Header>|Lima=Peru");
    assert_eq!(
        choose(|columns| columns.with_word(2)),
        "<Header>|America=Lima"
    );
    assert_eq!(
        choose(|columns| columns.with_clue(Some(0))),
        "<Header>|Lima=Peru"
    );
    assert_eq!(choose(|columns| columns.with_clue(None)), "<Header>|Peru");
    assert_eq!(choose(|columns| columns.with_word(9)), "<Header>|Peru=Lima");
}

#[test]
fn any_separator_can_be_typed() {
    for (text, cells, rows, expected) in [
        (
            "cat is a pet\nhen is a bird",
            " is ",
            "",
            "cat=a pet|hen=a bird",
        ),
        (
            "cat a small pet\nhen a bird",
            " ",
            "",
            "cat=a small pet|hen=a bird",
        ),
        (
            "cat\tit\npurrs\n\nhen\tclucks",
            "\\t",
            "\\n\\n",
            "cat=it purrs|hen=clucks",
        ),
        ("cat?purrs!hen?clucks", "?", "!", "cat=purrs|hen=clucks"),
    ] {
        let separator = Separator {
            split: Split::Own,
            between_cells: cells.into(),
            between_rows: rows.into(),
        };
        assert_eq!(
            with(text, |controls, _| controls.separator = Some(separator)),
            expected
        );
    }
}

#[test]
fn a_clue_that_reads_like_a_header_does_not_choose_the_separator() {
    let text = "Word,Clue\nlexeme,\"unit; word; term; meaning\"";
    assert_eq!(
        sketch(&table(text)),
        "<Header>|lexeme=unit; word; term; meaning"
    );
}

#[test]
fn a_marker_in_a_cell_of_its_own_may_have_only_a_word_after_it() {
    for separator in [Split::Commas, Split::Semicolons] {
        let gap = if separator == Split::Commas { ',' } else { ';' };
        let text = format!("1.{gap}cat{gap}purrs\n2.{gap}dog\n-{gap} hen{gap} clucks");
        let read = with(&text, |controls, _| {
            controls.separator = Some(separator.into())
        });
        assert_eq!(read, "cat=purrs|dog?no-clue|hen=clucks");
    }
}

#[test]
fn a_tick_overrules_any_guess_and_outlasts_an_edit() {
    let text = "Space words\ncat - sits on\nthe mat\ndog - barks";
    let tick = |row: usize, is_in| {
        with(text, |controls, table| {
            controls.tick(&table.rows[row], is_in)
        })
    };
    assert_eq!(
        tick(0, true),
        "Space words|cat=sits on the mat|<Joined>|dog=barks"
    );
    assert_eq!(tick(2, true), "<Title>|cat=sits on|the mat|dog=barks");
    assert_eq!(tick(1, false), "<Title>|<not ticked>|<Joined>|dog=barks");

    let mut controls = Controls::default();
    controls.tick(&table("1. cat\n2. dog").rows[1], false);
    let edited = Table::read("1. hen\n2. cat\n3. dog", &controls).unwrap();
    assert_eq!(sketch(&edited), "hen|cat|<not ticked>");
}

#[test]
fn a_wrapped_row_can_be_a_word_or_nothing_and_then_be_joined_again() {
    let text = "cat - sits on\nthe mat\ndog - barks";
    let wrapped = table(text).rows.remove(1);
    let read = |controls: &Controls| sketch(&Table::read(text, controls).unwrap());
    let mut controls = Controls::default();

    controls.tick(&wrapped, true);
    assert_eq!(read(&controls), "cat=sits on|the mat|dog=barks");
    controls.tick(&wrapped, false);
    assert_eq!(read(&controls), "cat=sits on the mat|<Joined>|dog=barks");
    controls.join(&wrapped, false);
    assert_eq!(read(&controls), "cat=sits on|<not ticked>|dog=barks");
    controls.join(&wrapped, true);
    assert_eq!(controls, Controls::default());
}

#[test]
fn a_script_without_keys_can_be_the_clues() {
    let text = "水獭\totter\n獾\tbadger";
    assert!(table(text).suggestion.is_unsuited);
    let swapped = with(text, |controls, table| {
        controls.columns = Some(table.chosen.with_clue(Some(0)))
    });
    assert_eq!(swapped, "otter=水獭|badger=獾");
    assert!(!table("otter\nbadger\n獾").suggestion.is_unsuited);
}

#[test]
fn too_many_rows_of_any_kind_are_refused() {
    for text in [
        "?\n".repeat(20_001),
        "ab, ".repeat(20_001),
        format!("[{}\"\"]", "\"\",".repeat(20_000)),
    ] {
        assert_eq!(
            Table::read(&text, &Controls::default()),
            Err(ListError::TooMany)
        );
    }
}

fn controls() -> impl Strategy<Value = Controls> {
    let separator = (select(Split::ALL), "[ ,;é/\\\\tn]{0,2}", "([;é]|\\\\n)?").prop_map(
        |(split, between_cells, between_rows)| Separator {
            split,
            between_cells,
            between_rows,
        },
    );
    let columns =
        (0..3_usize, prop::option::of(0..4_usize)).prop_map(|(word, clue)| Columns { word, clue });
    let alphabet = select(Vec::from_iter(Alphabet::tags().filter_map(Alphabet::named)));
    (
        prop::option::of(separator),
        prop::option::of(columns),
        prop::option::of(alphabet),
    )
        .prop_map(|chosen| {
            let mut controls = Controls::default();
            (controls.separator, controls.columns, controls.alphabet) = chosen;
            controls
        })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 512, ..common::config() })]

    #[test]
    fn the_rows_that_are_kept_are_what_is_saved(
        text in "(word|clue|cat|ż|כל|1\\. |<br>|\\{\\{c1::|[-–,;:|\"'’.()/*_#•= \t\n]|\n|\\PC){0,40}",
        controls in controls(),
    ) {
        let Ok(table) = Table::read(&text, &controls) else { return Ok(()) };
        let kept = table.rows.iter().filter(|row| row.is_kept());
        let shown = Vec::from_iter(kept.map(|row| (row.word.as_str(), row.clue.as_str())));
        let saved = hangman_core::lists::Draft::default().to_list("", &table);
        let entries = saved.iter().flat_map(|list| list.entries());
        prop_assert_eq!(shown, Vec::from_iter(entries.map(|entry| (entry.word(), entry.clue().unwrap_or("")))));
    }

    #[test]
    fn every_word_of_the_text_is_in_some_row(
        gaps in prop::collection::vec("(\n|\n\n|\n1\\. |\n- |\n# |, |,|;|\t|: | - |\"|  |\\|)", 1..8),
        controls in controls(),
    ) {
        let words = Vec::from_iter((0..gaps.len()).map(common::nth_word));
        let text: String = words.iter().zip(&gaps).flat_map(|(word, gap)| [word.as_str(), gap]).collect();
        prop_assume!(controls.separator.as_ref().is_none_or(|chosen| !chosen.between_cells.contains(['t', 'n'])));
        let table = Table::read(&text, &controls).unwrap();
        for word in &words {
            prop_assert!(table.rows.iter().any(|row| row.cells.concat().contains(word)), "{word} in {text:?}");
        }
    }
}
