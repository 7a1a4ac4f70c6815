//! Nothing joins a version that some release already reads.

use std::collections::BTreeSet;
use std::fs;

use super::*;
use crate::backup::Contents;
use crate::versioned::{Names, Versioned};

const LISTINGS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/names");

fn names_in<T: Versioned>(_: Format<T>, since: u32, names: &mut Names) {
    T::list_names(since, names);
}

#[test]
fn each_version_has_exactly_the_names_in_its_listing() {
    let mut names = Names::default();
    // The backup holds every other key.
    Contents::list_names(1, &mut names);
    names_in(DUEL, 1, &mut names);
    names_in(LAST, 1, &mut names);
    names_in(DRAWING, 2, &mut names);
    names_in(TABLE, 2, &mut names);
    names_in(SOLVER, 2, &mut names);

    let mut listed = BTreeSet::new();
    for file in fs::read_dir(LISTINGS).unwrap() {
        let path = file.unwrap().path();
        let version = path.file_stem().unwrap().to_str().unwrap();
        let text = fs::read_to_string(&path).unwrap();
        listed.extend(text.lines().map(|name| format!("{version}.txt: {name}")));
    }
    let line = |(name, version)| format!("{version}.txt: {name}");
    let declared: BTreeSet<String> = names.0.into_iter().map(line).collect();

    assert!(
        declared == listed,
        "Something new needs `since` with a new version, and a listing of its own in {LISTINGS}. \
         See docs/storage.md.\nNot listed: {:#?}\nListed but gone: {:#?}",
        Vec::from_iter(declared.difference(&listed)),
        Vec::from_iter(listed.difference(&declared)),
    );
}
