//! Titles, headers and headings.

use crate::check;

#[test]
fn titles_and_headings_are_not_words() {
    check(&[
        ("Pets:\ncat\ndog", "[Pets] cat|dog"),
        ("# Pets\ncat\n## Birds\nhen", "[Pets] cat|hen|!3"),
        ("Week 4\ncat\ndog", "[Week 4] cat|dog"),
        ("Space words\norbit\ncomet", "[Space words] orbit|comet"),
        ("Pets\nName: ____\n1. cat\n2. dog", "[Pets] cat|dog|!2"),
        (
            "Pets\n\ncat - purrs\ndog - barks",
            "[Pets] cat=purrs|dog=barks",
        ),
        (
            "Pets,\nMade on,1 May\nWord,Clue\ncat,purrs",
            "[Pets] cat=purrs|!2",
        ),
        ("cat\n\ndog\nhen", "cat|dog|hen"),
        (
            "ice cream\ncat - purrs\ndog - barks",
            "ice cream|cat=purrs|dog=barks",
        ),
        ("leap year\ncat", "leap year|cat"),
        ("R2D2\ncat", "cat|!1"),
    ]);
}
