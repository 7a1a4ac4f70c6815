//! What is and is not part of a word.

use crate::check;

#[test]
fn lines_end_in_any_way() {
    for end in ["\n", "\r\n", "\r", "\u{2028}", "\u{b}", "\u{85}"] {
        check(&[(
            &["cat", "", "dog", "b4d", "hen"].join(end),
            "cat|dog|hen|!4",
        )]);
    }
}

#[test]
fn numbers_and_bullets_are_not_part_of_a_word() {
    check(&[
        (
            "1. cat\n2) dog\n(3) hen\n4.fox\n5 - owl\n6: bee\n#7 ant",
            "cat|dog|hen|fox|owl|bee|ant",
        ),
        ("1 cat\n2 dog", "cat|dog"),
        ("1\tcat\n2\tdog", "cat|dog"),
        ("a) cat\nb. dog\niii. hen", "cat|dog|hen"),
        (
            "- cat\n* dog\n•hen\n\u{f0b7}\tfox\no\towl\n- [ ] bee",
            "cat|dog|hen|fox|owl|bee",
        ),
        ("-cat\n-dog", "cat|dog"),
        ("1. cat 2. ice cream 3. hen", "cat|ice cream|hen"),
        ("1. cat\t3. hen\n2. dog\t4. fox", "cat|dog|hen|fox"),
        (
            "1. **cat** - purrs\n2. **dog** - barks",
            "cat=purrs|dog=barks",
        ),
        (
            "cat\n7 dwarfs\n3-D\n1.5 litres\ndog",
            "cat|7 dwarfs|1.5 litres|dog|!3",
        ),
        ("1. cat\n2.\n3. dog", "cat|dog|!2"),
    ]);
}

#[test]
fn odd_characters_become_plain_ones() {
    check(&[
        (
            "o’clock\n\u{a0}ice\u{a0}\u{2009}cream\u{200b}\nx\u{2011}ray\nﬁsh\nbe\u{ad}cause",
            "o'clock|ice cream|x-ray|fish|because",
        ),
        ("ca\0t\ndog", "dog|!1"),
        ("“cat”\n‘dog’\n'tis", "cat|dog|'tis"),
    ]);
}

#[test]
fn marks_round_a_word_are_not_part_of_it() {
    check(&[
        ("¿Cómo estás?\n¡Hola!\n«¡Adiós!»", "¿Cómo estás?|Hola|Adiós"),
        (
            "1. cat ________\n2. ____ dog\n3. hen: ____\n4. fox________",
            "cat|dog|hen|fox",
        ),
        ("cat\nca_\n___ing\nThe cat sat on the ____", "cat|!2|!3|!4"),
    ]);
}
