//! The words that people put in titles and column headers, and what capitals say.

use crate::Language;
use crate::characters::{is_digit, is_letter};

// In capitals without accents, which is what `is_among` compares.
const WORDS: &str = "WORD TERM PHRASE ANSWER ENTRY VOCABULARY VOCAB SPELLING FRONT EXPRESSION IDIOM \
                     HEADWORD LEMMA PALABRA TERMINO MOT WORT WORTER BEGRIFF VOKABEL PAROLA PAROLE \
                     PALAVRA ORD KELIME WOORD SLOWO SLOWKO SLOVO СЛОВО СЛОВА ΛΕΞΗ מילה كلمة الكلمة";
const CLUES: &str = "CLUE HINT DEFINITION MEANING TRANSLATION DESCRIPTION QUESTION BACK PISTA \
                     DEFINICION SIGNIFICADO TRADUCCION INDICE TRADUCTION HINWEIS BEDEUTUNG UBERSETZUNG \
                     INDIZIO DEFINIZIONE TRADUZIONE SIGNIFICATO DICA DEFINICAO TRADUCAO LEDTRAD IPUCU \
                     ANLAM BETEKENIS VERTALING ZNACZENIE TLUMACZENIE PREKLAD ПОДСКАЗКА ПЕРЕВОД \
                     ЗНАЧЕНИЕ ПЕРЕКЛАД ЗНАЧЕННЯ ΟΡΙΣΜΟΣ ΜΕΤΑΦΡΑΣΗ פירוש תרגום معنى المعنى الترجمة";
const LANGUAGES: &str = "ENGLISH SPANISH FRENCH GERMAN ITALIAN PORTUGUESE SWEDISH TURKISH RUSSIAN \
                         GREEK POLISH UKRAINIAN ARABIC HEBREW DUTCH CZECH ROMANIAN HUNGARIAN PERSIAN \
                         FARSI DANISH NORWEGIAN FINNISH LATIN IRISH WELSH VIETNAMESE CHINESE PINYIN \
                         JAPANESE KOREAN HINDI ESPANOL FRANCAIS DEUTSCH ITALIANO PORTUGUES SVENSKA \
                         TURKCE POLSKI NEDERLANDS CESKY MAGYAR SUOMI ENGLISCH FRANZOSISCH SPANISCH \
                         ANGLAIS ALLEMAND ESPAGNOL INGLES INGLESE ENGELS ENGELSKA ANGIELSKI NIEMIECKI \
                         ANGLICKY РУССКИЙ АНГЛИЙСКИЙ EN ES DE FR PT PL RU ΕΛΛΗΝΙΚΑ עברית العربية فارسی";
const FILING: &str = "ID NO NR NUM INDEX RANK GUID NOTETYPE DECK TAG TOPIC THEME CATEGORY LESSON UNIT \
                      WEEK CHAPTER PAGE LEVEL DIFFICULTY DATE FREQUENCY GROUP THEMA TEMA KATEGORIE \
                      LEKTION SEITE NIVEAU NIVEL ТЕМА УРОК";
const OTHERS: &str = "NAME TITLE AUTHOR YEAR COUNTRY CAPITAL CITY STATE CONTINENT ELEMENT SYMBOL \
                      ANIMAL SPECIES HABITAT PLANET REGION LANGUAGE CURRENCY POPULATION DIRECTOR GENRE \
                      ITEM IMAGE AUDIO TRANSLITERATION ABBREVIATION PRESENT PAST PARTICIPLE OPPOSITE \
                      TYPE KIND GENDER ARTICLE SINGULAR PLURAL INFINITIVE VERB NOUN POS EXAMPLE \
                      SENTENCE NOTE COMMENT SYNONYM ANTONYM PRONUNCIATION IPA SOURCE TARGET BEISPIEL \
                      SATZ KASUS ARTIKEL EJEMPLO EXEMPLE ESEMPIO ПРИМЕР";
/// What a number follows in a heading.
const SECTIONS: &str = "LIST SET WEEK DAY UNIT LESSON CHAPTER PAGE GRADE YEAR TERM CLASS LEVEL GROUP \
                        PART SECTION MODULE TOPIC LISTE LISTA SEMAINE SEMANA WOCHE LEKTION LECON \
                        LECCION LEKCJA UNIDAD UNITE KAPITEL CHAPITRE SEITE TEMA УРОК ТЕМА";
const TITLES: &str = "WORDS LIST SPELLING VOCABULARY VOCAB VOCABULAIRE VOCABULARIO VOKABELN";
/// What a wrapped line often starts or ends with.
const JOINING: &str = "A AN THE AND OR BUT OF IN ON AT TO BY FOR WITH FROM THAT WHICH WHEN AS \
                       IS ARE ITS THEIR INTO WITHOUT THROUGH BETWEEN";
const ARTICLES: &str = "DER DIE DAS LE LA EL IL DE HET";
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
    /// Numbers, topics and the like, which are neither words nor clues.
    Filing,
    Other,
}

/// The column that `cell` names: "Word", "clues", "Spelling word", "Clue (optional)".
pub(super) fn column(cell: &str) -> Option<Name> {
    let label = cell.split(['(', '/']).next().unwrap_or(cell);
    let parts = label.split([' ', '_']).filter(|part| !part.is_empty());
    let parts: Vec<&str> = parts.take(3).collect();
    let kinds = [
        (CLUES, Name::Clue),
        (WORDS, Name::Word),
        (LANGUAGES, Name::Language),
        (FILING, Name::Filing),
        (OTHERS, Name::Other),
    ];
    let name = |part: &str| Some(kinds.iter().find(|kind| is_among(part, kind.0))?.1);
    match parts[..] {
        ["#" | "№"] => Some(Name::Filing),
        [only] => name(only),
        // "a word" and "go back" are clues.
        [first, last] => name(first).and(name(last)),
        _ => None,
    }
}

/// Whether `text` reads like "Week 4" or "Space words" rather than like something to guess.
pub(super) fn is_title(text: &str) -> bool {
    let parts: Vec<&str> = text.split_whitespace().take(12).collect();
    let is_numbered = |pair: &[&str]| {
        pair[1].trim_start_matches('#').starts_with(is_digit) && is_among(pair[0], SECTIONS)
    };
    let [_, .., last] = parts[..] else {
        return false;
    };
    (is_among(last, "WORDS VOCABULARY VOCAB") && parts.len() <= 4)
        || parts.iter().filter(|part| is_among(part, TITLES)).count() > 1
        // "Chapter 4" and "Spelling List 12" are headings, and "Harry Potter, Part 2" is a title.
        || parts.windows(2).take(2).any(is_numbered)
        || (text.contains(is_digit) && parts.iter().any(|part| is_among(part, TITLES)))
}

pub(super) fn is_joining(word: &str) -> bool {
    starts_small(word) && is_among(word, JOINING)
}

pub(super) fn is_article(word: &str) -> bool {
    is_among(word, ARTICLES)
}

pub(super) fn starts_small(text: &str) -> bool {
    first_letter(text).is_some_and(char::is_lowercase)
}

pub(super) fn starts_capital(text: &str) -> bool {
    first_letter(text).is_some_and(char::is_uppercase)
}

pub(super) fn is_all_capitals(text: &str) -> bool {
    starts_capital(text) && !text.contains(char::is_lowercase)
}

fn first_letter(text: &str) -> Option<char> {
    text.chars().find(|&each| is_letter(each))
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
    if word.len() > 30 {
        return false;
    }
    let plain = |letter| {
        let mut scripts = [Language::English, Language::Russian, Language::Greek].into_iter();
        scripts.find_map(|each| each.key(letter)).unwrap_or(letter)
    };
    let word = word.trim_matches([':', '*', '"', ',', '.', ' ']);
    let folded: String = word.chars().map(plain).collect();
    let singular = folded.strip_suffix('S');
    names
        .split(' ')
        .any(|name| name == folded || singular == Some(name))
}
