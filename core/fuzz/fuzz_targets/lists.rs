//! Any file, read in any way: no panic, and what it gives survives an export and an edit.

#![no_main]

use hangman_core::lists::{Encoding, List, Options, Setup, Split, read};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    // The choices come last, so that real lists make good seeds.
    let [bytes @ .., split, flags] = data else {
        return;
    };
    let Ok(encoding) = Encoding::detect(bytes) else {
        return;
    };
    let flag = |at: u8| [None, Some(false), Some(true), None][usize::from(flags >> at & 3)];
    let options = Options {
        split: Split::ALL.get(usize::from(split % 16)).copied(),
        title: flag(0),
        header: flag(2),
        swap: flag(4),
        language: None,
    };
    let Ok(reading) = read(&encoding.decode(bytes), options) else {
        return;
    };
    let Ok(list) = List::new("", reading.language, &reading.entries, Setup::default()) else {
        return;
    };
    assert_eq!(list.entries(), reading.entries);

    let imported = read(&list.to_csv(), Options::default()).unwrap();
    assert_eq!(imported.entries, list.entries());
    assert_eq!(imported.language, list.language());

    let options = Options {
        language: Some(list.language()),
        ..Options::default()
    };
    assert_eq!(
        read(&list.to_text(), options).unwrap().entries,
        list.entries()
    );
});
