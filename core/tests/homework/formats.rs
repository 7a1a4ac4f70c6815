//! Links, storage and backups.

use common::lists::any_list;
use common::store::Memory;
use hangman_core::backup::{Backup, Restore, Store};
use hangman_core::daily::Date;
use hangman_core::lists::{Link, LinkKind};
use hangman_core::saved::format::{LIST, LISTS, RESULTS};
use hangman_core::saved::{ReadError, key};
use proptest::prelude::*;

use super::*;

fn fixture(name: &str) -> String {
    let path = format!(
        "{}/tests/fixtures/v2/homework/{name}",
        env!("CARGO_MANIFEST_DIR")
    );
    std::fs::read_to_string(path).unwrap().trim().to_owned()
}

fn store_of(teacher: &Teacher) -> Memory {
    let mut store = Memory::default();
    store
        .set(&key::of_device(key::LISTS), &LISTS.write(&teacher.lists))
        .unwrap();
    store
        .set(
            &key::of_device(key::RESULTS),
            &RESULTS.write(&teacher.books),
        )
        .unwrap();
    store
}

/// Whether that changed anything.
fn restore(text: &str, store: &mut Memory) -> bool {
    let backup = Backup::parse(text.as_bytes()).unwrap();
    let plan = Restore::plan(&backup, store, &mut SeededRandom::new(1)).unwrap();
    let changes = !plan.changes_nothing();
    plan.apply(store).unwrap();
    changes
}

#[test]
fn the_pinned_link_and_code_say_what_they_said() {
    let homework = Link::read(&fixture("homework-link.txt")).unwrap();
    assert_eq!(homework.kind(), LinkKind::Homework);
    assert!(homework.list().setup().rules.in_order());

    let mut teacher = Teacher::with(homework.list());
    teacher.paste(&format!(
        "#/result/{}\nFinch {}",
        fixture("result-link.txt"),
        fixture("code.txt")
    ));
    assert_eq!(teacher.rows(), ["Finch: + - +", "Wren: + -3E +"]);
    let result = HandIn::from_link(&fixture("result-link.txt")).unwrap();
    assert_eq!(
        (result.to_code(), result.list_name()),
        (fixture("code.txt"), "Week 4")
    );
}

#[test]
fn what_the_page_stored_opens_whole() {
    let (results, runs, backup) = (
        fixture("results.json"),
        fixture("p0.list.json"),
        fixture("backup.json"),
    );
    assert_eq!(
        RESULTS
            .read(&results)
            .map(|read| RESULTS.write(&read))
            .as_ref(),
        Ok(&results)
    );
    assert_eq!(LIST.read(&runs).map(|read| LIST.write(&read)), Ok(runs));
    let mut clean = Memory::default();
    restore(&backup, &mut clean);
    assert_eq!(clean.get(&key::of_device(key::RESULTS)), Some(results));
}

#[test]
fn marks_that_do_not_fit_their_words_are_damage_and_cost_only_their_list() {
    let mut teacher = Teacher::with(&week());
    let other = words("Week 3", "their there");
    teacher.lists.set(3, other.clone());
    teacher.paste(&format!(
        "{}\n{}",
        address(&hand_in(&week(), "Wren", &[])),
        address(&hand_in(&other, "Jay", &[]))
    ));
    let damaged = RESULTS
        .write(&teacher.books)
        .replace("+ + + + +", "+ + + +");
    assert_eq!(RESULTS.read(&damaged), Err(ReadError::Damaged));
    let rest = RESULTS
        .read(&RESULTS.salvage(&damaged, &Vec::new).unwrap())
        .unwrap();
    assert_eq!((rest.get(3), rest.get(WEEK)), (teacher.books.get(3), None));
}

#[test]
fn a_restore_merges_results_into_the_same_list_under_its_id_here() {
    let mut laptop = Teacher::with(&week());
    laptop.paste(&address(&hand_in(&week(), "Wren", &[0])));
    let (backup, _) = Backup::of(&store_of(&laptop), Date::FIRST_DAILY);
    assert_eq!(backup.result_count(), 1);

    let mut phone = Teacher {
        lists: Lists::default(),
        books: Markbooks::default(),
    };
    phone.lists.set(99, week());
    phone
        .books
        .take_link(hand_in(&week(), "Jay", &[]), &phone.lists);
    let mut store = store_of(&phone);
    assert!(restore(&backup.text(), &mut store));
    assert!(!restore(&backup.text(), &mut store));
    let books: Markbooks = store.value(RESULTS, &key::of_device(key::RESULTS));
    assert_eq!((books.count(), books.get(99).unwrap().count()), (2, 2));
}

#[test]
fn forty_pupils_by_forty_lists_take_a_tenth_of_a_browsers_room() {
    let (mut lists, mut books) = (Lists::default(), Markbooks::default());
    let names = Vec::from_iter((0..40).map(|pupil| format!("Firstname Surname{pupil}")));
    for id in 0..40 {
        let list = words(
            "Week",
            &Vec::from_iter((0..20).map(|word| common::nth_word(id * 20 + word))).join(" "),
        );
        lists.set(id as u32, list.clone());
        books.set_roll(id as u32, names.clone());
        let result = hand_in_at(&list, "Wren", 1_800_000_000, &|place| place % 2 == 0);
        books.take_link(result.clone(), &lists);
        let one = RESULTS.write(&books);
        let attempt = &one[one.rfind(r#"{"name""#).unwrap()..one.len() - "]}]}]}".len()];
        let all = Vec::from_iter(names.iter().map(|name| attempt.replace("Wren", name)));
        let (start, end) = one.rsplit_once(attempt).unwrap();
        books = RESULTS
            .read(&[start, &all.join(","), end].concat())
            .unwrap();
    }
    assert_eq!(books.count(), 1_600);
    assert!(RESULTS.write(&books).len() < 500_000);
}

proptest! {
    #![proptest_config(common::config())]

    #[test]
    fn any_result_comes_back_from_its_link_and_from_storage(list in any_list(), name in "[A-Za-zéЖ=<>\"'%][ -~éЖ]{0,30}", time: u32, missed: u64) {
        let result = hand_in_at(&list, &name, time, &|place| missed >> (place % 64) & 1 == 1);
        prop_assert_eq!(HandIn::from_link(&result.to_link().unwrap()), Ok(result.clone()));

        let mut teacher = Teacher::with(&list);
        prop_assert_eq!(teacher.fates(&address(&result)), [Fate::Added]);
        prop_assert_eq!(&teacher.report().rows[0].attempts[0], result.attempt());
        prop_assert_eq!(RESULTS.read(&RESULTS.write(&teacher.books)), Ok(teacher.books));
    }
}
