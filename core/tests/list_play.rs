//! Keeping lists and playing through them, alone, in teams and as a duel.

#[path = "common/helpers.rs"]
mod common;

use common::lists::{any_list, list};
use hangman_core::lists::{Duel, List, Lists, Played, Run, RunKey, Runs, Setup};
use hangman_core::{Entry, Game, Language, Level, Rules, SeededRandom, saved};
use proptest::prelude::*;

fn pets() -> List {
    list(&[("cat", "purrs"), ("dog", ""), ("parrot", "")])
}

fn random() -> SeededRandom {
    SeededRandom::new(7)
}

fn word(run: &Run) -> String {
    run.game().unwrap().entry().word().to_owned()
}

fn guess(run: &mut Run, text: &str) {
    run.play(|game| game.guess(text));
}

#[test]
fn a_run_goes_in_order_and_knows_what_was_missed() {
    let (list, mut random) = (pets(), random());
    let mut run = Run::new(&list, &mut random);
    run.advance(&list, &mut random);
    assert_eq!(word(&run), "cat", "a word in play can't be skipped");
    for answer in [Some("cat"), None, Some("parrot")] {
        run.play(|game| match answer {
            Some(word) => game.guess(word),
            None => game.give_up(),
        });
        run.advance(&list, &mut random);
    }
    assert_eq!(run.game(), None);
    assert_eq!(
        run.played().iter().map(Played::is_won).collect::<Vec<_>>(),
        [true, false, true]
    );
    assert_eq!(run.missed(&list), [&list.entries()[1]]);
}

#[test]
fn a_run_carries_on_through_an_edit() {
    let mut run = Run::new(&pets(), &mut random());
    guess(&mut run, "cat");
    run.advance(&list(&[("CAT", "new clue"), ("hen", "")]), &mut random());
    assert_eq!(word(&run), "hen");
}

#[test]
fn an_edit_replaces_the_word_in_play_only_if_it_is_gone() {
    let mut run = Run::new(&list(&[("freind", ""), ("hen", "")]), &mut random());
    guess(&mut run, "f");
    let before = run.clone();
    run.follow_edit(&list(&[("owl", ""), ("Freind", "")]), &mut random());
    assert_eq!(run, before);
    run.follow_edit(&list(&[("friend", ""), ("hen", "")]), &mut random());
    assert_eq!((word(&run), run.played().len()), ("friend".into(), 0));
}

#[test]
fn teams_take_turns_and_score_places() {
    let list = list(&[("parrot", "talks"), ("dog", "")]);
    let mut run = Run::new(&list, &mut random());
    guess(&mut run, "p");
    run.set_teams(3);
    for text in ["r", "r", "z", "1"] {
        guess(&mut run, text);
    }
    run.play(Game::hint);
    assert_eq!(
        run.teams().unwrap().turn(),
        2,
        "repeats, non-letters and hints keep the turn"
    );
    guess(&mut run, "parrot");
    run.advance(&list, &mut random());
    guess(&mut run, "d");
    let teams = run.teams().unwrap();
    assert_eq!(
        (teams.scores(), teams.leaders()),
        ([3, 0, 3].as_slice(), vec![0, 2])
    );
    run.restart(&list, &mut random());
    assert_eq!(run.teams().unwrap().scores(), [0, 0, 0]);
    run.set_teams(5);
    assert_eq!(run.teams(), None);
}

#[test]
fn stored_teams_are_checked() {
    let stored = |teams| {
        serde_json::from_str::<Run>(&format!(r#"{{"played":[],"game":null,"teams":{teams}}}"#))
    };
    assert!(stored(r#"{"scores":[1,2],"turn":1,"counted":9}"#).is_ok());
    assert!(stored(r#"{"scores":[1,2],"turn":2,"counted":0}"#).is_err());
    assert!(stored(r#"{"scores":[],"turn":0,"counted":0}"#).is_err());
}

#[test]
fn opening_many_links_spares_a_run_under_way() {
    let (mut runs, fresh) = (Runs::default(), Run::new(&pets(), &mut random()));
    let mut begun = fresh.clone();
    guess(&mut begun, "c");
    runs.set(RunKey::List(1), begun.clone());
    (0..100).for_each(|link| runs.set(RunKey::Link(link), fresh.clone()));
    assert_eq!(runs.get(RunKey::List(1)), Some(&begun));
    assert_eq!(
        (0..100)
            .filter_map(|link| runs.get(RunKey::Link(link)))
            .count(),
        Runs::MAX - 1
    );

    let mut behind = Runs::default();
    behind.set(RunKey::List(1), fresh);
    behind.merge(&runs);
    assert_eq!(behind.get(RunKey::List(1)), Some(&begun));
    let once = behind.clone();
    behind.merge(&runs);
    assert_eq!(behind, once);
}

#[test]
fn practice_drops_repeats_and_levels() {
    let entry = Entry::new("otter", "", Language::English)
        .unwrap()
        .filed_under("animals", Level::Hard);
    let mut runs = Runs::default();
    runs.practise(
        &[entry.clone(), entry],
        Language::English,
        Setup::default(),
        &mut random(),
    )
    .unwrap();
    assert_eq!(runs.practice().unwrap().entries().len(), 1);
    assert_eq!(
        runs.get(RunKey::Practice)
            .unwrap()
            .game()
            .unwrap()
            .entry()
            .level(),
        None
    );
}

#[test]
fn a_list_is_kept_once_and_can_be_put_back() {
    let (mut lists, mut random) = (Lists::default(), random());
    let id = lists.add(pets(), &mut random);
    assert_eq!(lists.add(pets(), &mut random), id);
    let before = lists.clone();
    lists.remove(id);
    assert_eq!(lists.get(id), None);
    lists.set(id, pets());
    assert_eq!(lists, before);
    assert!(saved::read::<Lists>(&saved::write(&lists).replace("dog", "d0g")).is_err());
}

#[test]
fn duellists_swap_and_score() {
    let mut duel = Duel::default();
    duel.hide(common::game("cat", Rules::default()));
    duel.swap();
    assert_eq!(
        duel.guesser(),
        1,
        "there is no swap in the middle of a word"
    );
    duel.play(|game| game.guess("cat"));
    duel.swap();
    assert_eq!(
        (duel.scores(), duel.hider(), duel.game()),
        ([0, 1], 1, None)
    );
    duel.hide(common::game("dog", Rules::default()));
    duel.play(Game::give_up);
    assert_eq!(duel.scores(), [0, 2]);
}

fn any_lists() -> impl Strategy<Value = Lists> {
    prop::collection::vec((0..3_u32, any_list()), 0..4).prop_map(|each| {
        let mut lists = Lists::default();
        each.into_iter().for_each(|(id, list)| lists.set(id, list));
        lists
    })
}

proptest! {
    #![proptest_config(common::config())]

    #[test]
    fn each_word_comes_once_across_reloads(list in any_list(), seed: u64) {
        let mut random = SeededRandom::new(seed);
        let mut run = Run::new(&list, &mut random);
        while run.play(Game::give_up).is_some() {
            run = saved::read(&saved::write(&run)).unwrap();
            run.advance(&list, &mut random);
        }
        prop_assert_eq!(run.played().len(), list.entries().len());
        prop_assert_eq!(run.missed(&list).len(), list.entries().len());
    }

    #[test]
    fn merging_loses_no_list_and_is_idempotent(here in any_lists(), other in any_lists()) {
        let mut merged = here.clone();
        merged.merge(&other);
        for kept in here.lists().iter().chain(other.lists()) {
            prop_assert!(merged.find(kept.list()).is_some());
        }
        let mut again: Lists = saved::read(&saved::write(&merged)).unwrap();
        again.merge(&other);
        prop_assert_eq!(again, merged);
    }
}
