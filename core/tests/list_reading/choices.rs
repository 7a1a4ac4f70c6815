//! The guesses that a person can overrule.

use hangman_core::Language;
use hangman_core::lists::{Options, Split, read, suggest_language};

use crate::sketch;

#[test]
fn every_guess_can_be_overruled() {
    let with = |text, options| sketch(&read(text, options).unwrap());
    let auto = Options::default();
    assert_eq!(
        with(
            "cat,dog\nhen,fox",
            Options {
                split: Some(Split::Words),
                ..auto
            }
        ),
        "cat|dog|hen|fox"
    );
    assert_eq!(
        with(
            "cat dog",
            Options {
                split: Some(Split::Spaces),
                ..auto
            }
        ),
        "cat|dog"
    );
    assert_eq!(
        with(
            "Pets\ncat",
            Options {
                title: Some(true),
                ..auto
            }
        ),
        "[Pets] cat"
    );
    assert_eq!(
        with(
            "Space words\norbit",
            Options {
                title: Some(false),
                ..auto
            }
        ),
        "Space words|orbit"
    );
    assert_eq!(
        with(
            "word\ncat",
            Options {
                header: Some(false),
                ..auto
            }
        ),
        "word|cat"
    );
    assert_eq!(
        with(
            "pet,noise\ncat,purr",
            Options {
                header: Some(true),
                ..auto
            }
        ),
        "cat=purr"
    );
    assert_eq!(
        with(
            "chat\tcat",
            Options {
                swap: Some(true),
                ..auto
            }
        ),
        "cat=chat"
    );
    assert_eq!(
        with(
            "кот\ncat",
            Options {
                language: Some(Language::Russian),
                ..auto
            }
        ),
        "кот|!2"
    );
}

#[test]
fn the_alphabet_is_suggested_from_the_words() {
    for (words, language) in [
        ("cat dog", Language::English),
        ("cat dog hen fox café", Language::English),
        ("gato perro casa mesa niño", Language::Spanish),
        ("fenêtre garçon", Language::French),
        ("Straße Bär", Language::German),
        ("città però", Language::Italian),
        ("città perché caffè", Language::Italian),
        ("PIÙ", Language::Italian),
        ("voilà déjà où café", Language::French),
        ("père marché", Language::French),
        ("coração pão", Language::Portuguese),
        ("båt björn", Language::Swedish),
        ("ışık ağaç", Language::Turkish),
        ("кошка собака cat", Language::Russian),
        ("γάτα σκύλος", Language::Greek),
    ] {
        assert_eq!(suggest_language(words.split(' ')), language, "{words}");
    }
}
