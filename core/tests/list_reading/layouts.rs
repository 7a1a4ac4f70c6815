//! Rows of words, and tables.

use crate::check;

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
        ("Pets: cat, dog, hen", "cat|dog|hen|!1"),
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
        (
            "| Word | Clue |\n|---|---|\n| cat | purrs |",
            "cat=purrs|!2",
        ),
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
