//! Each preset's rules, by example.

#[path = "common/helpers.rs"]
mod common;

use common::{game, game_in};
use hangman_core::{Hint, KeyState, Language, NoHint, Outcome, Preset, Reply, Rules, Scene, Tile};

const HONEST: [Preset; 3] = [Preset::Standard, Preset::Classic, Preset::Tornado];

#[test]
fn each_preset_is_lost_on_its_own_miss() {
    for (preset, last_miss) in HONEST.into_iter().zip([6, 7, 5]) {
        let mut game = game("flow", preset.rules());
        for letter in "abcdegh".chars().take(last_miss) {
            assert_eq!(game.outcome(), Outcome::Playing);
            game.guess_letter(letter);
        }
        assert_eq!((game.outcome(), game.misses_left()), (Outcome::Lost, 0));
        assert_eq!(game.pattern(), "FLOW");
    }
}

#[test]
fn each_preset_has_its_blank_and_scene() {
    assert_eq!(HONEST.map(|preset| preset.rules().blank()), ['_', '-', '_']);
    assert_eq!(
        HONEST.map(Preset::scene),
        [Scene::Gallows, Scene::Gallows, Scene::Tornado]
    );
    assert_eq!(HONEST.map(Preset::asks_level), [false, false, true]);
}

#[test]
fn a_right_letter_shows_everywhere_in_either_case_and_is_free_again() {
    for preset in HONEST {
        let mut game = game("Banana", preset.rules());
        assert_eq!(game.guess("a"), Reply::Hit('A'));
        assert_eq!(game.guess("A"), Reply::RepeatedLetter);
        assert_eq!(
            (game.pattern(), game.places('A'), game.misses()),
            ("_A_A_A".into(), vec![2, 4, 6], 0)
        );
        assert_eq!(game.key_state('A'), KeyState::Hit);
        assert!(
            game.places('N').is_empty(),
            "hidden letters keep their places secret"
        );
    }
}

#[test]
fn a_repeated_miss_costs_only_in_classic() {
    for preset in HONEST {
        let mut game = game("flow", preset.rules());
        for guess in ["z", "Z", "q", "slow", "SLOW"] {
            game.guess(guess);
        }
        let (letters, all) = match preset {
            Preset::Classic => ("ZZQ", vec!["Z", "Z", "Q", "SLOW", "SLOW"]),
            _ => ("ZQ", vec!["Z", "Q", "SLOW"]),
        };
        assert_eq!(game.wrong_letters(), letters);
        assert_eq!(game.wrong_guesses(), all);
        assert_eq!(usize::from(game.misses()), all.len());
    }
}

#[test]
fn a_wrong_word_of_any_length_is_one_miss_and_the_right_one_wins() {
    let mut game = game("flow", Rules::default());
    assert_eq!(game.guess("flower"), Reply::WrongWord("FLOWER".into()));
    assert_eq!((game.misses(), game.pattern()), (1, "____".into()));
    assert_eq!(game.guess("  FLow "), Reply::RightWord);
    assert_eq!(
        (game.outcome(), game.pattern()),
        (Outcome::Won, "FLOW".into())
    );
}

#[test]
fn what_is_no_letter_or_word_costs_nothing() {
    let mut game = game("flow", Preset::Classic.rules());
    for text in ["", " ", "1", "-", "ж", "🙂"] {
        assert_eq!(game.guess(text), Reply::NotALetter, "{text}");
    }
    for text in ["fl0w", "12", "--", "flow!", &"a".repeat(41)] {
        assert_eq!(game.guess(text), Reply::NotAWord, "{text}");
    }
    assert!(game.turns().is_empty());
}

#[test]
fn separators_show_from_the_start_and_need_no_guessing() {
    let mut game = game("a b-c’d", Preset::Classic.rules());
    assert_eq!(game.pattern(), "_ _-_’_");
    assert_eq!(game.tiles()[2..4], [Tile::Hidden, Tile::Separator('-')]);
    assert_eq!(game.clone().guess("ab c'd"), Reply::RightWord);
    for letter in "abcd".chars() {
        game.guess_letter(letter);
    }
    assert_eq!(game.outcome(), Outcome::Won);
}

#[test]
fn giving_up_loses_shows_the_word_and_ends_all_play() {
    let mut game = game("Ox", Rules::default());
    game.guess("o");
    assert!(game.is_under_way());
    assert_eq!(game.give_up(), Reply::GaveUp);
    assert_eq!(game.tiles(), [Tile::Found('O'), Tile::Unfound('x')]);

    let finished = game.clone();
    assert_eq!(
        [
            game.guess("x"),
            game.guess("ox"),
            game.hint(),
            game.give_up()
        ],
        [const { Reply::Over }; 4]
    );
    assert_eq!((game.outcome(), game), (Outcome::Lost, finished));
}

#[test]
fn the_first_hint_is_the_clue_and_the_next_a_letter_for_a_miss() {
    let mut game = game_in(Language::English, "otter", "It swims", Rules::default());
    assert_eq!(
        (game.shown_clue(), game.next_hint()),
        (None, Ok(Hint::Clue))
    );
    assert_eq!(game.hint(), Reply::Clue);
    assert_eq!((game.shown_clue(), game.misses()), (Some("It swims"), 0));
    assert_eq!(game.hint(), Reply::Revealed('O'));
    assert_eq!(
        (game.pattern(), game.misses(), game.hints()),
        ("O____".into(), 1, 2)
    );
    assert_eq!(game.wrong_letters(), "");
}

#[test]
fn a_hint_never_takes_the_last_letter_or_the_last_miss() {
    let mut short = game("noon", Rules::default());
    assert_eq!(
        [short.hint(), short.hint()],
        [Reply::Revealed('N'), Reply::NoHint(NoHint::LastLetter)]
    );

    let mut tight = game("planet", Rules::default().with_misses(3));
    tight.guess("z");
    assert_eq!(
        [tight.hint(), tight.hint()],
        [Reply::Revealed('P'), Reply::NoHint(NoHint::LastMiss)]
    );
}

#[test]
fn rules_can_show_the_clue_and_turn_hints_off() {
    let rules = Rules::default().with_clue_shown(true);
    let shown = game_in(Language::English, "otter", "It swims", rules);
    assert_eq!(
        (shown.shown_clue(), shown.next_hint()),
        (Some("It swims"), Ok(Hint::Letter))
    );
    assert_eq!(
        game("otter", rules.with_hints(false)).hint(),
        Reply::NoHint(NoHint::TurnedOff)
    );
    assert_eq!(
        [0, 99].map(|misses| rules.with_misses(misses).misses()),
        [3, 12]
    );
}

#[test]
fn the_clue_is_shown_after_every_game() {
    let mut game = game_in(Language::English, "otter", "It swims", Rules::default());
    game.give_up();
    assert_eq!(game.shown_clue(), Some("It swims"));
}
