//! The alphabet that suits some words.

use crate::Language;

/// The marked letters that each language writes. Ties go to the earlier language.
const MARKED: [(Language, &str); 7] = [
    (Language::French, "ÀÂÆÇÉÈÊËÎÏÔŒÙÛ"),
    (Language::Spanish, "ÁÉÍÓÚÑÜ"),
    (Language::German, "ÄÖÜß"),
    (Language::Italian, "ÀÈÉÌÒÙ"),
    (Language::Portuguese, "ÁÂÃÀÇÉÊÍÓÔÕÚ"),
    (Language::Swedish, "ÅÄÖÉ"),
    (Language::Turkish, "ÇĞİÖŞÜÂÎÛı"),
];
/// Every alphabet here lies below this character.
const ALPHABETS_END: char = '\u{500}';

/// The language whose alphabet plays the most of `words`, and writes their accents.
///
/// ```
/// use hangman_core::{Language, lists::suggest_language};
/// assert_eq!(suggest_language(["el niño", "camión"]), Language::Spanish);
/// ```
pub fn suggest_language<'a>(words: impl IntoIterator<Item = &'a str>) -> Language {
    let mut counts = vec![0_usize; ALPHABETS_END as usize];
    let (mut total, mut marked, mut not_french, mut not_spanish) = (0, 0, 0, 0);
    for word in words {
        total += 1;
        marked += usize::from(!word.is_ascii());
        not_french += italian_endings(word);
        // Spanish has ü only after g.
        not_spanish += word.matches('ü').count() - word.matches("gü").count();
        for character in word.chars().filter(|&character| character < ALPHABETS_END) {
            counts[character as usize] += 1;
        }
    }
    let used: Vec<(char, usize)> = ('\0'..ALPHABETS_END)
        .zip(counts)
        .filter(|&(_, count)| count > 0)
        .collect();
    let sum = |test: &dyn Fn(char) -> bool| -> usize {
        used.iter()
            .filter(|&&(character, _)| test(character))
            .map(|&(_, count)| count)
            .sum()
    };
    let playable = |language: Language| sum(&|character| language.key(character).is_some());
    let written = |letters: &str| {
        sum(&|character| {
            letters.contains(character) || letters.contains(Language::English.capital(character))
        })
    };

    let mut best = (Language::English, (playable(Language::English), 0));
    let others = [(Language::Russian, ""), (Language::Greek, "")];
    for (language, letters) in MARKED.into_iter().chain(others) {
        let doubts = match language {
            Language::French => not_french,
            Language::Spanish => not_spanish,
            _ => 0,
        };
        let score = (playable(language), written(letters).saturating_sub(doubts));
        if score > best.1 {
            best = (language, score);
        }
    }
    // One café does not make a list French.
    let language = best.0;
    let needs_own_keys =
        sum(&|character| language.key(character) != Language::English.key(character)) > 0;
    if needs_own_keys || marked * 4 > total {
        language
    } else {
        Language::English
    }
}

/// How many words of `phrase` end as città, caffè and più do. French has those accents too, but
/// ends only a few words with them.
fn italian_endings(phrase: &str) -> usize {
    const FRENCH: [&str; 9] = [
        "à", "çà", "deçà", "déjà", "delà", "holà", "là", "où", "voilà",
    ];
    phrase
        .split(|character: char| !character.is_alphabetic())
        .filter(|word| word.ends_with(['à', 'è', 'ù', 'À', 'È', 'Ù']))
        .filter(|word| !FRENCH.contains(&word.to_lowercase().as_str()))
        .count()
}
