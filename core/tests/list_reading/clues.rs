//! How a clue is brought in.

use crate::check;

#[test]
fn a_clue_follows_a_tab_dash_or_colon() {
    check(&[
        (
            "cat - purrs\ndog: barks\nhen\tclucks\nfox—sly\nowl = wise\nbee (hums)",
            "cat=purrs|dog=barks|hen=clucks|fox=sly|owl=wise|bee=hums",
        ),
        (
            "x-ray - sees: bones - all\nwell-known",
            "x-ray=sees: bones - all|well-known",
        ),
        (
            "cat- purrs\ndog -- barks\nhen -> clucks",
            "cat=purrs|dog=barks|hen=clucks",
        ),
        (
            "comet: ice, dust, rock\nsun: hot, big, far",
            "comet=ice, dust, rock|sun=hot, big, far",
        ),
        (
            "cat     purrs a lot\nice cream  cold",
            "cat=purrs a lot|ice cream=cold",
        ),
        (
            "cat\t\"Hi,\" it said\ndog\tbarks",
            "cat=\"Hi,\" it said|dog=barks",
        ),
        (
            "cat\tpurrs\ndog - barks\nhen\tclucks",
            "cat=purrs|dog=barks|hen=clucks",
        ),
        ("cat - <b>purrs</b>", "cat=<b>purrs</b>"),
    ]);
}
