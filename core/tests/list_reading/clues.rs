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

#[test]
fn a_part_of_speech_goes_to_the_clue() {
    check(&[
        (
            "abate (v.) - to lessen\nbenign (adj.) - harmless\ncandid (adj): frank",
            "abate=(v.) to lessen|benign=(adj.) harmless|candid=(adj) frank",
        ),
        (
            "abate (v) to lessen, ease\nbenign (adj) harmless",
            "abate=(v) to lessen, ease|benign=(adj) harmless",
        ),
        (
            "abate (v.) - to lessen\nbenign - harmless\ncandid",
            "abate=(v.) to lessen|benign=harmless|candid",
        ),
        (
            "run (n., v.) - a dash\nwalk (n., v.) - a stroll",
            "run=(n., v.) a dash|walk=(n., v.) a stroll",
        ),
        (
            "Word,Clue\nrun (verb),to move fast",
            "run=(verb) to move fast",
        ),
        (
            "take (something) off\ncolo(u)r - a hue\ncat",
            "take off=(something)|color=(u) a hue|cat",
        ),
    ]);
}

#[test]
fn a_tab_outranks_commas_and_brackets() {
    check(&[
        (
            "der Hund, -e\tdog\ndie Straße, -n\tstreet",
            "der Hund=(-e) dog|die Straße=(-n) street",
        ),
        (
            "run (verb)\tto move fast\ncat (noun)\ta small pet",
            "run=(verb) to move fast|cat=(noun) a small pet",
        ),
        (
            "go, went, gone\tgehen\nyes, please\tja, bitte",
            "go=(went, gone) gehen|yes, please=ja, bitte",
        ),
    ]);
}

#[test]
fn emoji_and_sentences_are_clues() {
    check(&[
        (
            "apple 🍎\n🐕 dog - barks\ncook👩\u{200d}🍳\n🍎\nI ❤ you",
            "apple=🍎|dog=🐕 barks|cook=👩\u{200d}🍳|!4|!5",
        ),
        (
            "red apple 🍎\tmanzana\nbig dog 🐕\tperro",
            "red apple=🍎 manzana|big dog=🐕 perro",
        ),
        (
            "because. I stayed in because it rained.\nfriend. My friend is kind.",
            "because=I stayed in because it rained.|friend=My friend is kind.",
        ),
        (
            "cat\nDr. Who is back.\nSt. Louis",
            "cat|Dr. Who is back.|St. Louis",
        ),
    ]);
}

#[test]
fn only_questions_change_places() {
    check(&[
        (
            "What purrs?\tcat\nWhat barks?\tdog",
            "cat=What purrs?|dog=What barks?",
        ),
        (
            "¿Qué tal?\tWhat's up?\n¡Buenos días!\tGood morning",
            "¿Qué tal?=What's up?|¡Buenos días!=Good morning",
        ),
    ]);
}
