//! Every named alphabet, and the titles and vowel marks that entries may have.

#[path = "common/helpers.rs"]
mod common;

use common::lists::all_alphabets;
use hangman_core::lists::{Controls, Link, LinkKind, List, RunKey, Setup, Table};
use hangman_core::saved::{Format, ReadError, format};
use hangman_core::solver::can_review;
use hangman_core::{
    Alphabet, Entry, EntryError, Game, Language, Outcome, Record, Reply, Rules, SeededRandom,
};
use proptest::prelude::*;
use proptest::sample::Index;

fn named(tag: &str) -> Alphabet {
    Alphabet::named(tag).unwrap()
}

fn game(alphabet: &Alphabet, word: &str, clue: &str) -> Game {
    let entry = Entry::typed_in(word, clue, alphabet).unwrap();
    Game::in_alphabet(entry, alphabet, Rules::default(), &mut SeededRandom::new(1)).unwrap()
}

fn pattern_after(alphabet: &Alphabet, word: &str, letters: &str) -> String {
    let mut game = game(alphabet, word, "");
    letters
        .chars()
        .for_each(|letter| _ = game.guess_letter(letter));
    game.pattern()
}

/// Every character that some key reveals.
fn letters(alphabet: &Alphabet) -> Vec<char> {
    ('A'..'\u{2000}')
        .filter(|&each| alphabet.key(each).is_some())
        .collect()
}

#[test]
fn each_named_alphabet_is_its_own_and_fits_a_phone() {
    assert_eq!(Alphabet::tags().count(), 60);
    for tag in Alphabet::tags() {
        for alphabet in [true, false].map(|counts| named(tag).with_accents(counts)) {
            assert_eq!(alphabet.tag(), tag);
            assert!(
                (18..=45).contains(&alphabet.keys().chars().count()),
                "{tag}"
            );
            assert_eq!(alphabet.fold(alphabet.keys()), alphabet.keys());
            assert_eq!(Alphabet::parse(alphabet.text()).as_ref(), Some(&alphabet));
        }
    }
    for &language in Language::ALL {
        assert_eq!(named(language.slug()), language.into());
    }
}

#[test]
fn a_language_s_own_letters_have_keys_unless_accents_are_switched_off() {
    let (polish, french) = (named("pl"), named("fr"));
    assert_eq!(
        pattern_after(&polish, "łyżka z lodem", "lz"),
        "_____ Z L____"
    );
    assert_eq!(
        pattern_after(&polish.with_accents(false), "łyżka", "lz"),
        "Ł_Ż__"
    );
    assert_eq!(pattern_after(&polish, "café", "e"), "___É");
    assert_eq!(
        pattern_after(&french.with_accents(true), "élève", "e"),
        "____E"
    );
    assert_eq!(
        pattern_after(&named("uk"), "їжак і ґанок", "іг"),
        "____ І _____"
    );
    assert_eq!(pattern_after(&named("az"), "ılıq il", "i"), "____ İ_");
    assert_eq!(pattern_after(&named("ro"), "şarpe și", "ș"), "Ş____ Ș_");
    assert_eq!(pattern_after(&named("grc"), "ὁ λόγος", "οσ"), "Ὁ _Ό_ΟΣ");
    assert_eq!(pattern_after(&named("ka"), "პური", "პ"), "პ___");
    let switches = ["pl", "fr", "en", "he"].map(|tag| named(tag).do_accents_count());
    assert_eq!(switches, [Some(true), Some(false), None, None]);
    assert!(matches!(
        game(&french.with_accents(true), "élève", "").guess("eleve"),
        Reply::WrongWord(_)
    ));
}

#[test]
fn final_forms_and_vowel_marks_need_no_guess() {
    let (hebrew, arabic) = (named("he"), named("ar"));
    assert_eq!(
        (hebrew.direction(), hebrew.is_cursive(), arabic.is_cursive()),
        ("rtl", false, true)
    );
    assert_eq!(pattern_after(&hebrew, "מַיִם", "מ"), "מ_ם");
    assert_eq!(game(&hebrew, "מַיִם", "").written_at(1), "יִ");
    assert_eq!(
        game(&hebrew, "מַיִם", "").guess_letter('\u{5b7}'),
        Reply::NotALetter
    );
    assert_eq!(pattern_after(&arabic, "أَقْمَار", "ا"), "أ__ا_");
    assert_eq!(pattern_after(&named("ru"), "молоко\u{301}", "о"), "_О_О_О");
    for (tag, word, typed) in [
        ("he", "מַיִם", "מימ"),
        ("ar", "قمر", "قَمَـر"),
        ("fa", "دانش\u{200c}آموز", "دانش آموز"),
        ("fa", "کتاب", "كتاب"),
        ("hy", "արև", "ԱՐԵՎ"),
    ] {
        assert_eq!(
            game(&named(tag), word, "").guess(typed),
            Reply::RightWord,
            "{typed}"
        );
    }
}

#[test]
fn a_clue_hides_its_word_in_any_script() {
    for (tag, word, clue, masked) in [
        ("he", "כֶּלֶב", "הכלב נובח", "___ נובח"),
        ("uk", "їжак", "Їжак колючий", "___ колючий"),
        ("ka", "პური", "bread, პური", "bread, ___"),
        ("en", "Apollo 13", "Apollo 13 flew", "___ 13 flew"),
    ] {
        let mut game = game(&named(tag), word, clue);
        game.hint();
        assert_eq!(game.masked_clue().unwrap(), masked);
    }
}

#[test]
fn the_alphabet_is_suggested_from_the_words_with_any_others_that_fit() {
    for (words, tag, other) in [
        ("łyżka książka kot", "pl", None),
        ("видра кіт їжак", "uk", None),
        ("кот дом", "ru", Some("uk")),
        ("góra król", "es", Some("pl")),
        ("Tür Bild", "de", Some("tr")),
        ("čaša žaba", "cs", Some("hr")),
        ("cat dog", "en", None),
        ("rēgīna nōmen", "en", None),
        ("كتاب مدرسة", "ar", Some("fa")),
    ] {
        let suggestion = Alphabet::suggest(&Vec::from_iter(words.split(' ')));
        assert_eq!(suggestion.alphabet, named(tag), "{words}");
        match other {
            Some(other) => assert!(suggestion.others.contains(&other), "{words}"),
            None => assert_eq!(suggestion.others, [""; 0], "{words}"),
        }
    }
}

#[test]
fn a_list_that_fits_its_writer_s_language_is_taken_for_it() {
    let tag = |usual, text| {
        let table = Table::read_near(usual, text, &Controls::default()).unwrap();
        table.alphabet.tag().to_owned()
    };
    assert_eq!(tag(Language::German, "Hund\nKatze"), "de");
    assert_eq!(tag(Language::German, "Hund\nżółw"), "pl");
    assert_eq!(tag(Language::Arabic, "dog\ncat"), "en");
    assert_eq!(tag(Language::English, "Hund\nKatze"), "en");
}

#[test]
fn a_title_shows_its_digits_and_punctuation_from_the_start() {
    let english = Alphabet::default();
    assert_eq!(
        pattern_after(&english, "Mr. Mole & Co: Part 2!", "m"),
        "M_. M___ & __: ____ 2!"
    );
    for typed in ["Catch-22", "catch 22", "catch"] {
        let mut title = game(&english, "Catch-22", "");
        assert_eq!(title.guess("2"), Reply::NotALetter);
        assert_eq!(title.guess(typed), Reply::RightWord, "{typed}");
    }
    assert!(matches!(
        game(&english, "Catch-22", "").guess("Match 22"),
        Reply::WrongWord(_)
    ));
    for typed in ["otter 2", "otter2", "otter!", "ot,ter"] {
        assert_eq!(
            game(&english, "otter", "").guess(typed),
            Reply::NotAWord,
            "{typed}"
        );
    }
    let refusal = |word| Entry::in_alphabet(word, "", &english).unwrap_err();
    assert_eq!(
        ["R2D2", "1 2", "a_b c"].map(refusal),
        [
            EntryError::Digits,
            EntryError::NoLetters,
            EntryError::Foreign('_')
        ]
    );
}

#[test]
fn only_what_needs_it_is_version_2() {
    for (tag, word, version) in [
        ("es", "niño", 1),
        ("es", "¿qué tal?", 2),
        ("pl", "kot", 2),
        ("ru", "до\u{301}м", 2),
    ] {
        let game = game(&named(tag), word, "");
        let list = List::in_alphabet(
            "",
            game.alphabet(),
            &[game.entry().clone()],
            Setup::default(),
        );
        assert!(
            Link::write(&list.unwrap(), LinkKind::List)
                .unwrap()
                .starts_with(&format!("{version}-"))
        );
        assert!(
            format::GAME
                .write(&Some(game))
                .starts_with(&format!("{{\"version\":{version},"))
        );
    }
}

/// The page itself wrote these.
#[test]
fn the_samples_of_version_2_open_whole() {
    fn whole<T>(format: Format<T>, text: &str) -> T {
        let value = format.read(text).unwrap();
        assert_eq!(format.write(&value), text);
        value
    }
    let link = Link::read(include_str!("fixtures/v2/link-alphabet.txt")).unwrap();
    let words = Vec::from_iter(link.list().entries().iter().map(Entry::word));
    assert_eq!(words, ["żółw", "Paragraf 22"]);
    assert_eq!(link.list().alphabet().fold("żółw"), "ŻÓŁW");
    let lists = whole(
        format::LISTS,
        include_str!("fixtures/v2/lists-alphabet.json"),
    );
    assert_eq!(lists.lists()[0].list(), link.list());
    let runs = whole(format::LIST, include_str!("fixtures/v2/list-alphabet.json"));
    let run = runs.get(RunKey::List(lists.lists()[0].id())).unwrap();
    assert_eq!(run.game().unwrap().wrong_letters(), "Z");
    let record = whole(
        format::RECORD,
        include_str!("fixtures/v2/record-alphabet.json"),
    );
    assert_eq!(record.lost_entries()[0].0.tag(), "pl");
}

#[test]
fn a_damaged_alphabet_is_refused() {
    let too_many: String = ('一'..).take(51).map(|key| format!("{key}-")).collect();
    for letters in ["Aa-Ba", "Aa", "Aa-1", "Aa-B_", "Aa-\u{202e}", &too_many] {
        assert_eq!(
            Alphabet::parse(&format!("xx/ltr/{letters}")),
            None,
            "{letters}"
        );
    }
    for start in ["x/ltr", "pl-/ltr", "polish/ltr", "pl/up", "pl"] {
        assert_eq!(Alphabet::parse(&format!("{start}/Aa-Bb")), None, "{start}");
    }
    let text = format::GAME.write(&Some(game(&named("cs"), "kos", "")));
    assert_eq!(
        format::GAME.read(&text.replace("Kk", "Aa")),
        Err(ReadError::Damaged)
    );
}

#[test]
fn the_record_keeps_a_lost_word_s_language_and_the_review_leaves_it_alone() {
    let mut lost = game(&named("cs").with_accents(false), "kos", "blackbird");
    lost.give_up();
    let mut record = Record::default();
    record.add(&lost);
    let record = format::RECORD.read(&format::RECORD.write(&record)).unwrap();
    assert_eq!(record.lost_entries(), [(named("cs"), lost.entry().clone())]);
    assert_eq!(record.lost_words(), []);
    assert!(!can_review(&lost));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 16, ..common::config() })]

    #[test]
    fn any_word_of_every_alphabet_is_won_on_its_keys(picks in prop::collection::vec(any::<Index>(), 2..=40)) {
        static ALL: std::sync::LazyLock<Vec<(Alphabet, Vec<char>)>> = std::sync::LazyLock::new(|| {
            Vec::from_iter(all_alphabets().into_iter().map(|alphabet| (alphabet.clone(), letters(&alphabet))))
        });
        for (alphabet, letters) in ALL.iter() {
            let word = String::from_iter(picks.iter().map(|pick| pick.get(letters)));
            let mut typed = game(alphabet, &word, "");
            let mut tapped = typed.clone();
            for key in alphabet.keys().chars().filter(|&key| alphabet.fold(&word).contains(key)) {
                prop_assert_eq!(tapped.guess_letter(key), Reply::Hit(key));
            }
            prop_assert_eq!(tapped.outcome(), Outcome::Won, "{} in {}", word, alphabet.tag());
            prop_assert_eq!(typed.guess(&tapped.pattern()), Reply::RightWord, "{} in {}", word, alphabet.tag());
            for game in [Some(tapped), Some(typed)] {
                prop_assert_eq!(format::GAME.read(&format::GAME.write(&game)), Ok(game));
            }
        }
    }
}
