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

#[test]
fn a_form_line_is_a_heading() {
    check(&[
        (
            "Name: ______  Date: ______\nSpelling List 12\n\n1.\tbecause\n2.\tfriend",
            "[Spelling List 12] because|friend|!1",
        ),
        (
            "Student name ____\ncat\nb4d\nScore: ___ / ___",
            "cat|!1|!3|!4",
        ),
        ("Name: Sam  Date: ____\n1. cat\n2. dog", "cat|dog|!1"),
        ("name ____\ndate ____", "name|date"),
        (
            "Name: My ___ is Sam\nDate: a day",
            "Name=My ___ is Sam|Date=a day",
        ),
    ]);
}

#[test]
fn a_lone_header_must_stand_out() {
    check(&[
        (
            "word\nwork\nworld\nworm\nworth",
            "word|work|world|worm|worth",
        ),
        ("WORDS\nwork\nworld", "work|world"),
        ("word\nParis\nRome", "Paris|Rome"),
        ("Spelling time!\n\ncat\ndog", "[Spelling time!] cat|dog"),
    ]);
}
