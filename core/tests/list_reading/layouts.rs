//! Rows of words, and tables.

use hangman_core::lists::{Options, Split, read};

use crate::{check, sketch};

#[test]
fn words_may_share_a_line() {
    check(&[
        ("cat, dog", "cat|dog"),
        ("cat; dog; ice cream", "cat|dog|ice cream"),
        ("cat\tdog\then", "cat|dog|hen"),
        ("cat, dog, and hen.", "cat|dog|hen"),
        ("cat, dog, hen,\nfox, owl", "cat|dog|hen|fox|owl"),
        ("\"cat\", \"dog\", \"hen\"", "cat|dog|hen"),
        ("cat,\ndog,\nhen", "cat|dog|hen"),
        ("cat, R2D2, dog", "cat|dog|!1"),
        ("Pets: cat, dog, hen", "[Pets] cat|dog|hen"),
        ("Pets\ncat, dog, hen", "[Pets] cat|dog|hen"),
        (
            "because friend people separate necessary believe",
            "because|friend|people|separate|necessary|believe",
        ),
        ("once upon a time", "once upon a time"),
    ]);
}

#[test]
fn tables_give_their_word_and_clue_columns() {
    check(&[
        ("cat,purrs\ndog,barks", "cat=purrs|dog=barks"),
        (
            "comet, ice, dust and a tail\nsun, our own star",
            "comet=ice, dust and a tail|sun=our own star",
        ),
        ("Clue;Word\npurrs;cat", "cat=purrs"),
        (
            "No.,Word,Definition\n1,cat,purrs\n2,dog,barks",
            "cat=purrs|dog=barks",
        ),
        ("1,cat,purrs\n2,dog,barks", "cat=purrs|dog=barks"),
        (",,\n,cat,purrs\n,dog,barks", "cat=purrs|dog=barks"),
        ("sep=;\ncat;purrs, softly\nb4d;x", "cat=purrs, softly|!3"),
        ("French\tEnglish\nchat\tcat", "chat=cat"),
        ("Mot;Définition\nchat;il ronronne", "chat=il ronronne"),
        ("| Word | Clue |\n|---|---|\n| cat | purrs |", "cat=purrs"),
        ("Word\ncat\ndog", "cat|dog"),
        ("```csv\ncat,purrs\ndog,barks\n```", "cat=purrs|dog=barks"),
        (
            "gato\tthe cat\tnoun\nperro\tthe dog\tnoun",
            "gato=the cat|perro=the dog",
        ),
        ("answer\ncat\nword\ndog", "answer|cat|word|dog"),
        ("word,clue\n,purrs\n123,barks\nhen,", "hen|!2|!3"),
        (
            "word,clue\ncat,\"never closed\ndog,barks",
            "cat=\"never closed|dog=barks",
        ),
        ("word,clue\ncat,\"two\nlines\"\nb4d,x", "cat=two lines|!4"),
        (
            "What purrs on your lap?\tcat\nWhat barks at the door?\tdog",
            "cat=What purrs on your lap?|dog=What barks at the door?",
        ),
    ]);
}

#[test]
fn cards_may_share_a_line() {
    check(&[
        (
            "dog,perro;cat,gato;house,casa",
            "dog=perro|cat=gato|house=casa",
        ),
        (
            "\ndog\tperro;b4d\tmal;cat\tgato;\n",
            "dog=perro|cat=gato|!2",
        ),
        ("cat,purrs; and naps", "cat=purrs; and naps"),
    ]);
}

#[test]
fn a_clue_may_be_on_the_next_line() {
    check(&[
        (
            "photosynthesis\nthe process by which plants make food\n\nosmosis\nmovement of water across a membrane",
            "photosynthesis=the process by which plants make food|osmosis=movement of water across a membrane",
        ),
        (
            "1. because\nI stayed in because it rained.\n2. friend\nMy friend is kind.",
            "because=I stayed in because it rained.|friend=My friend is kind.",
        ),
        (
            "Pets\n1. cat (n.)\n- purrs\n2. b4d\nno good\n3. dog\nbarks",
            "[Pets] cat=(n.) purrs|dog=barks|!4",
        ),
        ("cat\ndog\n\nhen\nfox", "cat|dog|hen|fox"),
        (
            "cat\nonce upon a time\nhen\nover the moon",
            "cat|once upon a time|hen|over the moon",
        ),
    ]);
}

#[test]
fn clues_on_the_next_line_can_be_chosen() {
    let options = Options {
        split: Some(Split::NextLine),
        ..Options::default()
    };
    for (text, expected) in [
        ("cat\npurrs\ndog\nbarks\nhen", "cat=purrs|dog=barks|hen"),
        ("cat\n\npurrs\n\ndog\n\nbarks", "cat=purrs|dog=barks"),
        ("cat\npurrs\n\nhen\n\ndog\nbarks", "cat=purrs|hen|dog=barks"),
        ("1. hen\n2. dog\nbarks", "hen|dog=barks"),
    ] {
        assert_eq!(sketch(&read(text, options).unwrap()), expected);
    }
}
