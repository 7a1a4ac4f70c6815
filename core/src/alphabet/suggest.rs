//! Which of the named alphabets suits some words.

use super::Alphabet;
use super::named::Named;
use crate::Language;
use crate::characters::is_letter;
use crate::lists::suggest_language;

/// Every named alphabet lies below this character.
const ALPHABETS_END: char = '\u{2000}';
/// Up to one word in this many may be a loan word with an accent, in an English list.
const LOAN_WORDS: usize = 8;

/// What [`Alphabet::suggest`] found.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Suggestion {
    /// The likeliest alphabet.
    pub alphabet: Alphabet,
    /// The tags of other languages that write these letters just as well, but have other keys.
    pub others: Vec<&'static str>,
    /// Whether most of the words are in a script that no named alphabet has, such as Chinese.
    pub is_unsuited: bool,
}

impl Alphabet {
    /// The named alphabet for `words`. Its keys never depend on which of its letters they use.
    ///
    /// ```
    /// use hangman_core::Alphabet;
    /// assert_eq!(Alphabet::suggest(&["łyżka", "kot"]).alphabet.tag(), "pl");
    /// assert!(Alphabet::suggest(&["кот", "дом"]).others.contains(&"uk"));
    /// assert!(Alphabet::suggest(&["水獭"]).is_unsuited);
    /// ```
    pub fn suggest(words: &[&str]) -> Suggestion {
        let used = letters_used(words);
        let written = |named: &Named| -> usize {
            let is_written = |(letter, _): &&(char, usize)| named.apart.contains(*letter);
            used.iter().filter(is_written).map(|used| used.1).sum()
        };
        let best = Named::all().map(|named| written(&named)).max().unwrap_or(0);
        let fitting: Vec<Named> = Named::all()
            .filter(|named| written(named) == best)
            .collect();
        let fitting = || fitting.iter();

        let is_mixture = best < used.iter().map(|used| used.1).sum();

        let built_in = suggest_language(words.iter().copied());
        let is_english = || {
            let marked = words.iter().filter(|word| !word.is_ascii()).count();
            let plays = |&(letter, _): &(char, usize)| Language::English.key(letter).is_some();
            used.iter().all(plays) && (is_mixture || marked * LOAN_WORDS <= words.len())
        };
        // `suggest_language` chooses among these alone.
        let is_original =
            |named: &Named| Language::from_slug(named.tag).is_some_and(Language::is_original);
        let alphabet = match fitting().next() {
            _ if fitting().any(is_original) => built_in.into(),
            Some(named) if !is_english() => named.usual(),
            _ => Self::default(),
        };

        // Plain A to Z fits nearly every Latin alphabet, which is no news.
        let is_telling = !is_mixture && used.iter().any(|used| !used.0.is_ascii());
        let is_other = |named: &&Named| is_telling && named.usual().keys() != alphabet.keys();
        let others = fitting().filter(is_other).map(|named| named.tag).collect();
        Suggestion {
            is_unsuited: is_unsuited(words),
            others,
            alphabet,
        }
    }

    /// Like [`Self::suggest`], for one word from someone who mostly plays in `usual`.
    ///
    /// ```
    /// use hangman_core::{Alphabet, Language};
    /// assert_eq!(Alphabet::suggest_near(Language::Spanish, "gato").alphabet.tag(), "es");
    /// assert_eq!(Alphabet::suggest_near(Language::Spanish, "żółw").alphabet.tag(), "pl");
    /// ```
    pub fn suggest_near(usual: Language, word: &str) -> Suggestion {
        Self::suggest_for_all(usual, &[word])
    }

    pub(crate) fn suggest_for_all(usual: Language, words: &[&str]) -> Suggestion {
        let writes = |named: Named| {
            (words.iter().flat_map(|word| word.chars()))
                .filter(|&each| is_letter(each))
                .all(|each| named.apart.contains(each))
        };
        match Named::find(usual.slug()).is_some_and(writes) {
            true => Suggestion {
                alphabet: usual.into(),
                ..Suggestion::default()
            },
            false => Self::suggest(words),
        }
    }
}

/// Each letter that some alphabet may have, with how often it comes.
fn letters_used(words: &[&str]) -> Vec<(char, usize)> {
    let mut counts = vec![0; ALPHABETS_END as usize];
    for character in words.iter().flat_map(|word| word.chars()) {
        if let Some(count) = counts.get_mut(character as usize) {
            *count += 1;
        }
    }
    let all = ('\0'..ALPHABETS_END).zip(counts);
    all.filter(|&(character, count)| count > 0 && is_letter(character))
        .collect()
}

fn is_unsuited(words: &[&str]) -> bool {
    let is_other_script = |character: char| {
        let is_alphabet = matches!(character, ..'\u{700}' | 'Ⴀ'..='ჿ' | 'Ḁ'..'\u{2000}');
        // Above these are private characters, ligatures, and the sign for an unreadable one.
        !is_alphabet && character < '\u{e000}' && is_letter(character)
    };
    let unsuited = words.iter().filter(|word| word.contains(is_other_script));
    unsuited.count() * 2 > words.len()
}
