//! The words that people put in titles and column headers.

use crate::Language;
use crate::lists::tidy;

// In capitals without accents, which is what `fold` gives.
const WORDS: &str = "WORD TERM PHRASE ANSWER ENTRY VOCABULARY VOCAB SPELLING FRONT PALABRA MOT WORT \
                     WORTER BEGRIFF PAROLA PAROLE PALAVRA ORD KELIME СЛОВО СЛОВА ΛΕΞΗ";
const CLUES: &str = "CLUE HINT DEFINITION MEANING TRANSLATION DESCRIPTION QUESTION BACK PISTA \
                     DEFINICION SIGNIFICADO TRADUCCION INDICE TRADUCTION HINWEIS BEDEUTUNG UBERSETZUNG \
                     INDIZIO DEFINIZIONE DICA DEFINICAO LEDTRAD IPUCU ANLAM ПОДСКАЗКА ПЕРЕВОД ЗНАЧЕНИЕ \
                     ΟΡΙΣΜΟΣ";
const LANGUAGES: &str = "ENGLISH SPANISH FRENCH GERMAN ITALIAN PORTUGUESE SWEDISH TURKISH RUSSIAN \
                         GREEK ESPANOL FRANCAIS DEUTSCH ENGLISCH ANGLAIS INGLES ITALIANO SVENSKA";
const TITLES: &str = "WORDS LIST SPELLING VOCABULARY VOCAB WEEK UNIT LESSON CHAPTER GRADE YEAR TERM \
                      CLASS VOCABULAIRE VOCABULARIO VOKABELN LISTE LISTA SEMAINE SEMANA WOCHE";
const FIELDS: &str = "NAME DATE CLASS SCORE TEACHER STUDENT PERIOD NOMBRE FECHA NOM PRENOM CLASSE \
                      DATUM KLASSE NOME DATA NAMN ИМЯ ДАТА ΟΝΟΜΑ";
const GRAMMAR: &str = "N V VB VT VI ADJ ADV PREP PRON CONJ INTERJ NOUN VERB ADJECTIVE ADVERB PRONOUN \
                       PREPOSITION CONJUNCTION INTERJECTION M F NM NF NT MASC FEM PL PLURAL";
const ABBREVIATIONS: &str = "MR MS DR PROF ST MT SR SRA JR MME MLLE";

/// What a cell says about its column, if it is in a header.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Name {
    Word,
    Clue,
    Language,
}

/// The column that `cell` names: "Word", "clues", "Spelling word", "Clue (optional)".
pub(super) fn column(cell: &str) -> Option<Name> {
    let label = cell.split(['(', '/']).next().unwrap_or(cell);
    let parts: Vec<&str> = label
        .split([' ', '_'])
        .filter(|part| !part.is_empty())
        .take(3)
        .collect();
    let is_in = |names| match parts[..] {
        [only] => is_among(only, names),
        // "a word" and "go back" are clues.
        [first, last] => {
            is_among(last, names)
                && [WORDS, CLUES, LANGUAGES]
                    .iter()
                    .any(|names| is_among(first, names))
        }
        _ => false,
    };
    [
        (CLUES, Name::Clue),
        (WORDS, Name::Word),
        (LANGUAGES, Name::Language),
    ]
    .into_iter()
    .find_map(|(names, name)| is_in(names).then_some(name))
}

/// The language in a header such as "Word (it)", which is how an export names it.
pub(super) fn language(cell: &str) -> Option<Language> {
    Language::from_slug(cell.trim().strip_suffix(')')?.rsplit_once('(')?.1)
}

/// Whether `text` reads like "Week 4" or "Space words" rather than like something to guess.
pub(super) fn is_title(text: &str) -> bool {
    let parts = || text.split_whitespace().take(20);
    let has_number = text.contains(|character: char| character.is_ascii_digit());
    let telling = parts().filter(|part| is_among(part, TITLES)).count();
    let ends_telling = parts()
        .last()
        .is_some_and(|last| is_among(last, "WORDS VOCABULARY VOCAB"));
    parts().count() >= 2 && (ends_telling || telling + usize::from(has_number) >= 2)
}

/// Whether `line` is a worksheet's "Name: ____  Date: ____". "date ____" is a word to copy out.
pub(super) fn is_form(line: &str) -> bool {
    let Some((label, _)) = line.trim().split_once("__") else {
        return false;
    };
    let parts = || label.split_whitespace();
    line.trim_end().ends_with('_')
        && label.starts_with(char::is_alphabetic)
        && !label.contains(',')
        && (label.starts_with(char::is_uppercase) || label.contains(':'))
        && (parts().count() <= 2 || label.matches(':').count() > 1)
        && parts()
            .next_back()
            .is_some_and(|last| is_among(last, FIELDS))
}

/// Whether `text` is a part of speech or a gender: "v.", "noun", "n., pl.".
pub(super) fn is_grammar(text: &str) -> bool {
    let mut parts = text
        .split(['.', ',', '/', ' '])
        .filter(|part| !part.is_empty())
        .peekable();
    parts.peek().is_some() && parts.all(|part| is_among(part, GRAMMAR))
}

/// Whether a full stop after `word` would shorten it, as in "Dr." or "J.", and not end it.
pub(super) fn is_abbreviation(word: &str) -> bool {
    word.chars().count() == 1 || is_among(word, ABBREVIATIONS)
}

fn is_among(word: &str, names: &str) -> bool {
    let word = tidy::line(word);
    let word = word.trim_matches([':', '*', '"', ',']);
    let key = |character| {
        [Language::English, Language::Russian, Language::Greek]
            .iter()
            .find_map(|each| each.key(character))
    };
    word.len() < 30
        && word
            .chars()
            .map(key)
            .collect::<Option<String>>()
            .is_some_and(|folded| {
                names
                    .split(' ')
                    .any(|name| name == folded || folded.strip_suffix('S') == Some(name))
            })
}
