//! Searching, copying and combining lists, and how a new one starts.

#[path = "common/helpers.rs"]
mod common;

use common::lists::list;
use hangman_core::lists::{CombineError, Draft, Hearing, List, Lists, Setup};
use hangman_core::{Entry, Language, Preset, Scene};

fn french() -> List {
    let entries = [Entry::new("Élève", "a pupil", Language::French).unwrap()];
    List::new("Semaine 2", Language::French, &entries, Setup::default()).unwrap()
}

#[test]
fn a_search_looks_at_names_words_and_clues_in_any_case_or_accent() {
    for query in ["", "semaine", " ELEVE ", "élè 2", "pupil"] {
        assert!(french().matches(query), "{query}");
    }
    assert!(!french().matches("semaine 3"));
}

#[test]
fn a_copy_gets_a_number() {
    let mut lists = Lists::default();
    lists.set(1, french());
    lists.set(2, lists.named_apart(&french(), "Untitled"));
    let third = lists.named_apart(&french(), "Untitled");
    assert_eq!(
        (third.name(), third.entries()),
        ("Semaine 2 (3)", french().entries())
    );
}

#[test]
fn combined_lists_have_each_word_once_with_its_clue() {
    let first = list(&[("cat", ""), ("dog", "barks")]).with_hearing(Hearing::Never);
    let second = list(&[("dog", "a pet"), ("hen", ""), ("cat", "purrs")]);
    let both = List::combined("Test", &[&first, &second]).unwrap();
    assert_eq!(
        both,
        list(&[("cat", "purrs"), ("dog", "barks"), ("hen", "")]).with_hearing(Hearing::Never)
    );
    assert_eq!(
        List::combined("", &[&first, &french()]),
        Err(CombineError::OtherLanguage(1))
    );
}

#[test]
fn a_new_list_is_set_up_like_the_last_and_the_first_is_gentle() {
    let scene = |usual| Draft::following(None, usual).setup.scene;
    assert_eq!(
        [None, Some(Scene::Tornado), Some(Scene::Rocket)].map(scene),
        [Scene::Balloons, Scene::Balloons, Scene::Rocket]
    );
    let last = french()
        .with_rules(Preset::Spelling.rules())
        .with_hearing(Hearing::Never);
    let draft = Draft::following(Some(&last), None);
    assert_eq!(
        (draft.setup, draft.hearing, draft.text.as_str()),
        (last.setup(), Hearing::Never, "")
    );
}
