//! A clue never shows its own word during play.

#[path = "common/helpers.rs"]
mod common;

use common::game_in;
use hangman_core::Language::{self, *};
use hangman_core::Rules;
use proptest::prelude::*;
use proptest::sample::select;

fn masked(language: Language, word: &str, clue: &str) -> String {
    let rules = Rules::default().with_clue_shown(true);
    let game = game_in(language, word, clue, rules);
    game.masked_clue().unwrap_or_default()
}

#[test]
fn the_word_is_blank_during_play_and_back_at_the_end() {
    let clue = "friend. My FRIEND’s dog is kind.";
    let mut game = game_in(English, "friend", clue, Rules::default());
    assert_eq!(game.masked_clue(), None);
    game.hint();
    assert_eq!(game.masked_clue().unwrap(), "___. My ___’s dog is kind.");
    for last_guess in ["friend", "foe"] {
        let mut game = game.clone();
        game.guess(last_guess);
        game.give_up();
        assert_eq!(game.masked_clue().unwrap(), clue);
    }
}

#[test]
fn words_made_with_a_suffix_are_blank() {
    for (word, form) in [
        ("art", "artist"),
        ("act", "actor"),
        ("act", "action"),
        ("eat", "eaten"),
        ("pay", "payment"),
        ("create", "creative"),
        ("argue", "argument"),
        ("true", "truly"),
    ] {
        assert_eq!(masked(English, word, form), "___", "{form}");
    }
}

#[test]
fn every_form_of_the_word_is_one_blank() {
    for (language, word, forms) in [
        (
            English,
            "friend",
            "Friends,friendly,unfriendly,befriended,fri\u{ad}end",
        ),
        (English, "cat", "CAT,cats,catty,catlike,c-a-t"),
        (English, "run", "runs,running,runner,runny"),
        (English, "go", "goes,going"),
        (English, "use", "used,using,useful,usable"),
        (English, "baby", "babies,babyish"),
        (English, "cry", "cried,cries,crying"),
        (English, "happy", "happier,happily,happiness"),
        (English, "make", "making,maker"),
        (English, "lie", "lying,lied,lies"),
        (English, "leaf", "leaves"),
        (English, "knife", "knives"),
        (English, "kind", "unkind,kindness"),
        (English, "ball", "football,ballroom,eyeballs"),
        (English, "cafe", "café,cafe\u{301}s"),
        (English, "ice cream", "Ice-cream,icecreams,ice\u{a0} creams"),
        (English, "football", "foot ball,foot-balls"),
        (English, "look after", "looking after"),
        (English, "don't", "don’t,dont"),
        (French, "élève", "eleve,ÉLÈVES"),
        (French, "cœur", "coeurs"),
        (French, "eau", "eaux"),
        (French, "cheval", "chevaux"),
        (French, "pomme de terre", "pommes de terre"),
        (Spanish, "niño", "nino,niñas"),
        (Spanish, "sol", "soles"),
        (Italian, "gatto", "gatti,gattino"),
        (Portuguese, "maçã", "macas"),
        (German, "Straße", "STRASSEN,Hauptstraße"),
        (German, "Haus", "Häuser"),
        (German, "Ei", "Eier"),
        (German, "See", "Seen"),
        (Swedish, "ko", "kon,korna"),
        (Swedish, "flicka", "flickor"),
        (Turkish, "ev", "evler,evlerimiz"),
        (Turkish, "ışık", "IŞIK,ışıklar,ışığı"),
        (Turkish, "inek", "İNEK,ineği"),
        (Russian, "кот", "Коты,котами"),
        (Russian, "кошка", "кошки,ко\u{301}шкой"),
        (Russian, "самолёт", "самолеты"),
        (Greek, "σκύλος", "ΣΚΥΛΟΣ,σκύλοι,σκύλε"),
    ] {
        for form in forms.split(',') {
            let clue = format!("({form})!");
            assert_eq!(masked(language, word, &clue), "(___)!", "{word}: {form}");
        }
    }
}

#[test]
fn other_words_are_left_alone() {
    for (language, word, clue) in [
        (English, "cat", "Education, category, catch, cattle, scat"),
        (English, "car", "A card, a cart and a carpet"),
        (English, "care", "Cars and cards"),
        (English, "an", "Animal and man"),
        (English, "be", "A bed"),
        (English, "dry", "Not a drink"),
        (English, "rain", "Take the train"),
        (English, "area", "Dogs are allowed"),
        (English, "polar bear", "A white bear"),
        (French, "mer", "Merci, la mairie"),
        (German, "Ei", "Ein Huhn legt eines"),
        (Russian, "дом", "Рядом"),
    ] {
        assert_eq!(masked(language, word, clue), clue);
    }
}

#[test]
fn the_word_is_found_among_other_scripts() {
    assert_eq!(masked(English, "friend", "我的friend很好"), "我的___很好");
    assert_eq!(masked(French, "ami", "🙂 l’ami, صديق"), "🙂 l’___, صديق");
}

/// A language, and a word or phrase in its small letters.
fn any_secret() -> impl Strategy<Value = (Language, String)> {
    select(Language::ALL).prop_flat_map(|language| {
        let keys: Vec<char> = language.keys().chars().collect();
        let word = prop::collection::vec(select(keys), 2..9).prop_map(String::from_iter);
        let phrase = prop::collection::vec(word, 1..3).prop_map(|words| words.join(" "));
        (
            Just(language),
            phrase.prop_map(|phrase| phrase.to_lowercase().replace('\u{307}', "")),
        )
    })
}

proptest! {
    #![proptest_config(common::config())]

    #[test]
    fn a_secret_is_blanked_in_any_case_and_place(
        (language, word) in any_secret(),
        before in "[ -@]{0,8}",
        after in "[ -@]{0,8}",
    ) {
        let ending = if language == Russian { "ы" } else if language == Greek { "ες" } else { "s" };
        for form in [word.clone(), word.to_uppercase(), format!("{word}{ending}")] {
            let clue = format!("*{before}{form}{after}*");
            prop_assert_eq!(masked(language, &word, &clue), format!("*{before}___{after}*"));
        }
    }

    #[test]
    fn a_clue_only_ever_loses_stretches_to_blanks(
        (language, word) in any_secret(),
        parts in prop::collection::vec("[^_]{0,12}", 1..5),
    ) {
        let clue = parts.join(&word);
        let mut rest = clue.as_str();
        for kept in masked(language, &word, &clue).split("___") {
            let place = rest.find(kept);
            prop_assert!(place.is_some(), "{kept:?} is not in {clue:?}");
            rest = &rest[place.unwrap() + kept.len()..];
        }
    }
}
