//! Several players on one device.

use hangman_core::{Player, PlayerError, Players, SeededRandom};

#[test]
fn nobody_has_to_give_a_name() {
    let mut players = Players::default();
    assert_eq!(
        (players.current().id(), players.current().name()),
        (0, None)
    );
    players.rename(0, " Ann \t Marie\n").unwrap();
    assert_eq!(players.current().name(), Some("Ann Marie"));
    players.rename(0, "  ").unwrap();
    assert_eq!(players, Players::default());
}

#[test]
fn a_refused_name_changes_nothing() {
    let (mut players, random) = (Players::default(), &mut SeededRandom::new(1));
    let ann = players.add("Ann", random).unwrap();
    let before = players.clone();
    let too_long = "é".repeat(Player::MAX_NAME + 1);
    assert_eq!(players.add(" ", random), Err(PlayerError::Blank));
    assert_eq!(players.add("aNN", random), Err(PlayerError::Taken));
    assert_eq!(players.add(&too_long, random), Err(PlayerError::TooLong));
    assert_eq!(players.rename(0, "ann"), Err(PlayerError::Taken));
    assert_eq!(players.rename(ann, ""), Err(PlayerError::Blank));
    assert_eq!(players.rename(7, "Bo"), Err(PlayerError::Unknown));
    assert_eq!(players, before);
    assert_eq!(players.rename(ann, "ANN"), Ok(()));
}

#[test]
fn someone_is_always_playing() {
    let mut players = Players::default();
    let ann = players.add("Ann", &mut SeededRandom::new(1)).unwrap();
    assert_eq!(players.current().id(), 0);
    assert_eq!(players.switch(7), Err(PlayerError::Unknown));
    players.remove(0).unwrap();
    assert_eq!(players.current().id(), ann);
    assert_eq!(players.remove(ann), Err(PlayerError::Last));
}

#[test]
fn ids_differ_even_if_the_generator_repeats_and_room_runs_out() {
    let mut players = Players::default();
    let mut add = |number: usize| players.add(&number.to_string(), &mut SeededRandom::new(1));
    let mut ids: Vec<u32> = (1..Players::MAX)
        .map(|number| add(number).unwrap())
        .collect();
    ids.dedup();
    assert_eq!(ids.len(), Players::MAX - 1);
    assert_eq!(add(0), Err(PlayerError::TooMany));
}

#[test]
fn unsound_stored_players_are_refused() {
    for text in [
        r#"{"current":0,"all":[]}"#,
        r#"{"current":1,"all":[{"id":0,"name":null}]}"#,
        r#"{"current":0,"all":[{"id":0,"name":"Ann"},{"id":0,"name":"Bo"}]}"#,
        r#"{"current":0,"all":[{"id":0,"name":""}]}"#,
    ] {
        assert!(serde_json::from_str::<Players>(text).is_err(), "{text}");
    }
}

#[test]
fn names_that_look_the_same_are_one_name() {
    let (mut players, random) = (Players::default(), &mut SeededRandom::new(1));
    players.add("Émile Strauß", random).unwrap();
    for name in [
        "émile strauß",
        "ÉMILE STRAUSS",
        "Émile\u{a0}\u{2003}Strauß\u{3164}",
        "É\u{200b}mile \u{feff} Strau\u{ad}ß",
    ] {
        assert_eq!(players.add(name, random), Err(PlayerError::Taken), "{name}");
    }
    assert!(players.add("Emile Strauß", random).is_ok());
    assert_eq!(
        Player::check_reserved(" gUEST\u{200d}", "Guest"),
        Err(PlayerError::Reserved)
    );
    assert_eq!(Player::check_reserved("Guest 2", "Guest"), Ok(()));
}

#[test]
fn a_name_must_be_visible() {
    let mut players = Players::default();
    for name in [
        "\u{200b}",
        "\u{3164} \u{2800}",
        "\u{202e}",
        "\u{301}",
        "\u{e0041}\u{fe0f}",
    ] {
        assert_eq!(
            players.rename(0, name),
            Err(PlayerError::Invisible),
            "{name:?}"
        );
    }
    players.rename(0, "👩\u{200d}🚀").unwrap();
    assert_eq!(players.current().name(), Some("👩\u{200d}🚀"));
}

#[test]
fn names_that_are_refused_now_still_open() {
    let text = r#"{"current":3,"all":[{"id":0,"name":"Guest"},{"id":1,"name":"Émile"},
        {"id":2,"name":"émile"},{"id":3,"name":"\u200b"}]}"#;
    assert_eq!(
        serde_json::from_str::<Players>(text).unwrap().all().len(),
        4
    );
}
