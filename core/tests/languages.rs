//! Folding and case, language by language.

#[path = "common/helpers.rs"]
mod common;

use common::game_in;
use hangman_core::Language::{self, *};
use hangman_core::{Entry, EntryError, Reply, Rules, Tile};

fn pattern_after(language: Language, word: &str, letters: &str) -> String {
    let mut game = game_in(language, word, "", Rules::default());
    for letter in letters.chars() {
        game.guess_letter(letter);
    }
    game.pattern()
}

#[test]
fn plain_keys_reveal_marked_letters() {
    assert_eq!(pattern_after(French, "élève", "e"), "É_È_E");
    assert_eq!(pattern_after(Portuguese, "maçã", "ca"), "_AÇÃ");
    assert_eq!(pattern_after(Spanish, "pingüino", "u"), "____Ü___");
    assert_eq!(pattern_after(Greek, "σκύλος", "Συ"), "Σ_Ύ__Σ");
    assert_eq!(pattern_after(Turkish, "kâğıt", "a"), "_Â___");
}

#[test]
fn letters_of_their_own_stay_apart() {
    assert_eq!(pattern_after(Spanish, "niño", "n"), "N___");
    assert_eq!(pattern_after(Swedish, "ögon", "o"), "__O_");
    assert_eq!(pattern_after(Swedish, "påläggsa", "a"), "_______A");
    assert_eq!(pattern_after(Turkish, "ışık iyi", "I"), "I_I_ ___");
    assert_eq!(pattern_after(Turkish, "ışık iyi", "i"), "____ İ_İ");
    assert_eq!(pattern_after(Russian, "ёжей", "еи"), "__Е_");
}

#[test]
fn sharp_s_is_one_tile_and_may_be_typed_as_ss() {
    assert_eq!(pattern_after(German, "Straße", "s"), "S_____");
    assert_eq!(pattern_after(German, "Straße", "ß"), "____ß_");
    assert_eq!(
        game_in(German, "Straße", "", Rules::default()).guess("STRASSE"),
        Reply::RightWord
    );
}

#[test]
fn tiles_keep_the_true_spelling() {
    let mut game = game_in(Greek, "Φως", "", Rules::default());
    game.guess("ΦΩΣ");
    assert_eq!(game.tiles(), ['Φ', 'ω', 'ς'].map(Tile::Found));
}

#[test]
fn capitals_agree_with_unicode_for_every_playable_letter() {
    let special = ['ß', 'ẞ', 'ΐ', 'ΰ'];
    for &language in Language::ALL {
        for letter in ('\0'..'\u{2000}')
            .filter(|letter| language.key(*letter).is_some() && !special.contains(letter))
        {
            let expected = if (language, letter) == (Turkish, 'i') {
                "İ".into()
            } else {
                letter.to_uppercase().to_string()
            };
            assert_eq!(
                language.capital(letter).to_string(),
                expected,
                "{language:?}"
            );
        }
    }
}

#[test]
fn both_layouts_have_the_same_keys_and_each_key_is_its_own() {
    let sorted = |keys: &str| {
        let mut keys: Vec<char> = keys.chars().collect();
        keys.sort_unstable();
        keys
    };
    for &language in Language::ALL {
        assert_eq!(
            sorted(&language.typewriter_rows().concat()),
            sorted(language.keys())
        );
        assert_eq!(language.fold(language.keys()), language.keys());
    }
}

#[test]
fn an_entry_that_cannot_be_won_is_refused_with_its_cause() {
    let cause = |word: &str, clue: &str| Entry::new(word, clue, English).unwrap_err();
    assert_eq!(cause("r2d2", ""), EntryError::Digits);
    assert_eq!(cause("?!", ""), EntryError::NoLetters);
    assert_eq!(cause("кот", ""), EntryError::Foreign('к'));
    assert_eq!(cause("a", ""), EntryError::TooShort);
    assert_eq!(cause(&"a".repeat(41), ""), EntryError::TooLong);
    assert_eq!(cause("cat", &"é".repeat(201)), EntryError::ClueTooLong);
}
