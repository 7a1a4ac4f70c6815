//! Any file, read with any controls: no panic, and what it gives survives an export, an edit and a link.

#![no_main]

use hangman_core::Alphabet;
use hangman_core::lists::{
    Columns, Draft, Link, LinkKind, List, OpenedFile, Options, Separator, Split, Table, read,
};

/// Own separators, between cells or rows.
const TYPED: [&str; 4] = ["", ";", " ", "\\n\\n"];

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    // The choices come last, so that real lists make good seeds.
    let [bytes @ .., split, flags] = data else {
        return;
    };
    let Ok(opened) = OpenedFile::of_text(bytes, None) else {
        return;
    };
    let two_bits = |at: u8| usize::from(flags >> at & 3);
    let split = Split::ALL.get(usize::from(split % 32)).copied();
    let flag = |at: u8| [None, Some(false), Some(true), None][two_bits(at)];
    let options = Options {
        split,
        title: flag(0),
        header: flag(2),
        swap: flag(4),
        language: None,
    };
    if let Ok(reading) = read(&opened.text, options)
        && let Ok(list) = List::new("", reading.language, &reading.entries, Default::default())
    {
        assert_eq!(list.entries(), reading.entries);
    }

    let mut draft = Draft::default();
    draft.open("", opened);
    draft.controls.separator = split.map(|split| Separator {
        split,
        between_cells: TYPED[two_bits(0)].into(),
        between_rows: TYPED[two_bits(2)].into(),
    });
    draft.controls.columns = (two_bits(6) == 3).then(|| Columns {
        word: two_bits(4),
        clue: Some(two_bits(0)),
    });
    let Some(list) = saved(&draft) else { return };
    assert!(Alphabet::parse(list.alphabet().text()).is_some());

    let mut imported = Draft::default();
    imported.set_text(list.to_file());
    assert_eq!(saved(&imported).as_ref(), Some(&list));
    assert_eq!(saved(&Draft::of(&list)).as_ref(), Some(&list));
    if let Ok(link) = Link::write(&list, LinkKind::List) {
        assert_eq!(Link::read(&link).unwrap().list(), &list);
    }
});

fn saved(draft: &Draft) -> Option<List> {
    let table = Table::read(&draft.text, &draft.controls).ok()?;
    let list = draft.to_list("", &table);
    assert_eq!(list.is_ok(), !table.entries.is_empty());
    let list = list.ok()?;
    assert_eq!(list.entries(), table.entries);
    Some(list)
}
