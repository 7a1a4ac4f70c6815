//! Workbooks: real ones from three programs, and ones built to exhaust the reader.

use std::io::{Cursor, Write};

use hangman_core::lists::{Encoding, FileError, List, Options, Sheet, is_workbook, read};
use zip::write::{SimpleFileOptions, ZipWriter};

/// The same workbook, as each program saves it.
const SAMPLES: [&str; 3] = ["openpyxl.xlsx", "libreoffice.xlsx", "libreoffice.ods"];
const ODS_TYPE: &str = "application/vnd.oasis.opendocument.spreadsheet";
const CAT: &str = r#"<c t="str"><v>cat</v></c>"#;

fn sample(name: &str) -> Vec<u8> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/workbooks");
    std::fs::read(format!("{folder}/{name}")).unwrap()
}

fn text(bytes: &[u8]) -> Result<String, FileError> {
    Sheet::read(bytes, None).map(|sheet| sheet.text)
}

fn zip(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        let mut options = SimpleFileOptions::default();
        if *name == "mimetype" {
            options = options.compression_method(zip::CompressionMethod::Stored);
        }
        zip.start_file(*name, options).unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Every name is a sheet with these rows.
fn xlsx_with(names: &[String], rows: &str, more: &[(&str, &str)]) -> Vec<u8> {
    let link = |kind: &str, target: &str| {
        format!(
            r#"<Relationships><Relationship Id="a" Type="/relationships/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    let sheets = names
        .iter()
        .map(|name| format!(r#"<sheet name="{name}" r:id="a"/>"#));
    let parts = [
        ("_rels/.rels", &*link("officeDocument", "xl/workbook.xml")),
        ("xl/_rels/workbook.xml.rels", &link("worksheet", "sheet")),
        (
            "xl/workbook.xml",
            &format!("<workbook>{}</workbook>", String::from_iter(sheets)),
        ),
        (
            "xl/sheet",
            &format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        ),
    ];
    zip(&[&parts, more].concat())
}

fn xlsx(rows: &str, more: &[(&str, &str)]) -> Vec<u8> {
    xlsx_with(&["Words".into()], rows, more)
}

fn word_at(place: &str) -> String {
    format!(r#"<c r="{place}" t="str"><v>{place}</v></c>"#)
}

fn ods(rows: &str) -> Vec<u8> {
    zip(&[
        ("mimetype", ODS_TYPE),
        ("META-INF/manifest.xml", "<manifest/>"),
        (
            "content.xml",
            &format!(r#"<table:table table:name="Words">{rows}</table:table>"#),
        ),
    ])
}

fn ods_row(repeats: u64, cells: &str) -> String {
    format!(r#"<table:table-row table:number-rows-repeated="{repeats}">{cells}</table:table-row>"#)
}

fn ods_cell(repeats: u64, text: &str) -> String {
    let kind = if text.is_empty() {
        ""
    } else {
        r#"office:value-type="string""#
    };
    format!(
        r#"<table:table-cell table:number-columns-repeated="{repeats}" {kind}>{text}</table:table-cell>"#
    )
}

#[test]
fn the_first_visible_sheet_with_anything_in_it_is_read() {
    for name in SAMPLES {
        assert!(is_workbook(&sample(name)), "{name}");
        let sheet = Sheet::read(&sample(name), None).unwrap();
        assert_eq!(
            sheet.names,
            ["Empty", "Animals", "עברית", "Values"],
            "{name}"
        );
        assert_eq!(sheet.index, 1, "{name}");
        assert_eq!(
            sheet.text,
            "Word\tClue\ncat\tpurrs\n\nheron\t\nowl\t\"hoots\nat night\"\nżółw\t\"\"\"slow\"\" & steady\"\n",
            "{name}"
        );
        let reading = read(&sheet.text, Options::default()).unwrap();
        let words = Vec::from_iter(reading.entries.iter().map(|entry| entry.word()));
        assert_eq!(words[..3], ["cat", "heron", "owl"], "{name}");
    }
}

#[test]
fn a_cover_sheet_is_passed_over() {
    let sheet = Sheet::read(&sample("cover.xlsx"), None).unwrap();
    assert_eq!((sheet.index, sheet.text.as_str()), (1, "cat\ndog\nhen\n"));
}

#[test]
fn any_visible_sheet_can_be_chosen() {
    for name in SAMPLES {
        let text = |index| Sheet::read(&sample(name), Some(index)).map(|sheet| sheet.text);
        assert_eq!(text(0).unwrap(), "", "{name}");
        assert_eq!(text(2).unwrap(), "שלום\tpeace\nחתול\tcat\n", "{name}");
        assert_eq!(
            text(3).unwrap(),
            "\n\twhole\t12\n\tpart\t2.5\n\tyes\tTRUE\n\tno\tFALSE\n\tday\t2024-02-29\n\
             \tmoment\t2024-02-29 09:30:00\n\ttime\t09:30:00\n\terror\t\n",
            "{name}"
        );
        assert_eq!(text(4), Err(FileError::DamagedWorkbook), "{name}");
    }
}

#[test]
fn inline_strings_are_read() {
    assert_eq!(
        text(&sample("inline-strings.xlsx")).unwrap(),
        "Word\tClue\ncat\tpurrs\ncafé\ta place for coffee\nשלום\tpeace\n"
    );
}

#[test]
fn numbers_read_as_a_spreadsheet_shows_them() {
    let styles = r#"<styleSheet><cellXfs><xf numFmtId="14"/></cellXfs></styleSheet>"#;
    let cells = r#"<c><v>0.30000000000000004</v></c><c s="0"><v>-1</v></c><c s="99"><v>7</v></c>"#;
    assert_eq!(
        text(&xlsx(cells, &[("xl/styles.xml", styles)])).unwrap(),
        "0.3\t-1\t7\n"
    );
}

#[test]
fn other_files_are_refused_for_what_they_are() {
    let whole = sample("openpyxl.xlsx");
    let locked = "<manifest:file-entry><manifest:encryption-data/></manifest:file-entry>";
    let cases = [
        (
            b"\xd0\xcf\x11\xe0W\0o\0r\0k\0b\0o\0o\0k".to_vec(),
            FileError::Workbook,
        ),
        (zip(&[("Index/Tables/Tile.iwa", "")]), FileError::Workbook),
        (zip(&[("xl/workbook.bin", "")]), FileError::Workbook),
        (zip(&[("word/xl/workbook.xml", "")]), FileError::Document),
        (sample("password.xlsx"), FileError::PasswordProtected),
        (
            zip(&[("mimetype", ODS_TYPE), ("META-INF/manifest.xml", locked)]),
            FileError::PasswordProtected,
        ),
        (
            whole[..whole.len() - 40].to_vec(),
            FileError::DamagedWorkbook,
        ),
        (
            [whole, vec![0; List::MAX_BYTES]].concat(),
            FileError::TooLarge,
        ),
    ];
    for (bytes, error) in cases {
        assert!(is_workbook(&bytes), "{error}");
        assert!(Encoding::detect(&bytes).is_err(), "{error}");
        assert_eq!(text(&bytes), Err(error));
    }
    assert!(!is_workbook(b"xl/workbook"));
    assert!(!is_workbook(&zip(&[("word/document.xml", "")])));
}

#[test]
fn a_workbook_that_inflates_too_far_is_refused_whatever_its_headers_say() {
    let spaces = " ".repeat(Sheet::MAX_INFLATED + 1000);
    let mut bytes = zip(&[("xl/workbook.xml", &spaces)]);
    assert_eq!(text(&bytes), Err(FileError::Inflated));

    let size = (spaces.len() as u32).to_le_bytes();
    let places = Vec::from_iter((0..bytes.len()).filter(|&at| bytes[at..].starts_with(&size)));
    assert_eq!(places.len(), 2);
    for at in places {
        bytes[at..at + 4].copy_from_slice(&100_u32.to_le_bytes());
    }
    // Unpacking stops at the size that they give.
    assert_eq!(text(&bytes), Err(FileError::DamagedWorkbook));

    let half = &spaces[..spaces.len() / 2];
    assert_eq!(
        text(&xlsx(CAT, &[("a", half), ("b", half)])),
        Err(FileError::Inflated)
    );
}

#[test]
fn a_far_cell_costs_little() {
    let far = text(&xlsx(&(word_at("XFD1048576") + &word_at("A1")), &[]));
    assert_eq!(
        far.unwrap(),
        format!("A1\n\n{}XFD1048576\n", "\t".repeat(16_383))
    );
    let many = String::from_iter((1..100).map(|row| word_at(&format!("XFD{row}"))));
    assert_eq!(text(&xlsx(&many, &[])), Err(FileError::TooLarge));
}

#[test]
fn shared_strings_are_not_trusted() {
    let strings = format!(
        r#"<sst uniqueCount="4000000000"><si><t>{}</t></si></sst>"#,
        "a".repeat(500_000)
    );
    let using = |index: u32, times| {
        let cells = format!(r#"<c t="s"><v>{index}</v></c>"#).repeat(times);
        text(&xlsx(&cells, &[("xl/sharedStrings.xml", &strings)]))
    };
    assert!(using(0, 1).is_ok());
    assert_eq!(using(0, 20_000), Err(FileError::TooLarge));
    assert_eq!(using(1, 1), Err(FileError::DamagedWorkbook));
}

#[test]
fn styles_that_multiply_are_refused() {
    let styled = |definitions: String| {
        let formats = r#"<xf numFmtId="200" fontId="0"/>"#.repeat(10_000);
        let styles = format!("<styleSheet>{definitions}<cellXfs>{formats}</cellXfs></styleSheet>");
        text(&xlsx(CAT, &[("xl/styles.xml", &styles)]))
    };
    let font = |name: &str| format!(r#"<fonts><font><name val="{name}"/></font></fonts>"#);
    let format =
        |code: &str| format!(r#"<numFmts><numFmt numFmtId="200" formatCode="{code}"/></numFmts>"#);
    let long = "0".repeat(1_000_000);
    assert_eq!(styled(font("Sans") + &format("0.0")).unwrap(), "cat\n");
    assert_eq!(styled(font(&long)), Err(FileError::Inflated));
    assert_eq!(styled(format(&long)), Err(FileError::Inflated));
    assert_eq!(
        styled(format(&"[".repeat(256))),
        Err(FileError::DamagedWorkbook)
    );
}

#[test]
fn endless_sheets_and_elements_are_refused() {
    let names = Vec::from_iter((0..=1_000).map(|number| number.to_string()));
    assert_eq!(text(&xlsx_with(&names, CAT, &[])), Err(FileError::Inflated));
    assert_eq!(
        text(&xlsx(&"<a>".repeat(2_000_000), &[])),
        Err(FileError::Inflated)
    );
    for names in [&[][..], &["A".into(), "A".into()]] {
        assert_eq!(
            text(&xlsx_with(names, CAT, &[])),
            Err(FileError::DamagedWorkbook)
        );
    }
}

#[test]
fn modest_repeats_are_written_out_and_trailing_ones_dropped() {
    let rows = ods_row(
        2,
        &(ods_cell(2, r#"a<text:s text:c="2"/>b"#) + &ods_cell(16_382, "")),
    ) + &ods_row(1_048_574, &ods_cell(16_384, ""));
    assert_eq!(text(&ods(&rows)).unwrap(), "a  b\ta  b\n".repeat(2));
}

#[test]
fn repeats_that_would_fill_the_memory_are_refused() {
    let (word, gap) = (ods_cell(1, "a"), ods_cell(16_000, ""));
    for rows in [
        ods_row(1_000_000, &ods_cell(90, "a")),
        ods_row(1_000, &ods_cell(1, &"a".repeat(1_000_000))),
        ods_row(1, &ods_cell(1, r#"<text:s text:c="32000"/>"#)).repeat(10_000),
        ods_row(1, &(gap.clone() + &ods_cell(1, ""))).repeat(1_000),
        ods_row(1, &word) + &ods_row(5_000, "") + &ods_row(1, &(gap + &word)),
        ods_row(u32::MAX.into(), "") + &ods_row(1, &word),
    ] {
        assert_eq!(text(&ods(&rows)), Err(FileError::Inflated));
    }
    for rows in [
        ods_row(0, &word),
        ods_row(u64::MAX, &word),
        ods_row(
            1_000_000,
            &(ods_cell(1, &ods_row(1, "")) + &ods_cell(90, "a")),
        ),
    ] {
        assert_eq!(text(&ods(&rows)), Err(FileError::DamagedWorkbook));
    }
}
