//! Prints the table of alphabets, from the `main` folder of CLDR's `cldr-misc-full`.
//! `core/src/alphabet/named.rs` reads it, and `docs/alphabets.md` explains it.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::Value;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Where several languages fit some words equally, the earliest is suggested.
const LANGUAGES: &str = "en fr es de it pt sv tr ru el pl uk ar he nl cs ro hu fa da no fi bg sr \
                         hr sk sl lt lv et is ca vi ga cy mt sq az ur mk be kk mn tg hy ka yi \
                         bs sr-Latn gl eu af gd fo eo id ms fil sw grc";
/// Languages that take most marked letters for a plain one with an accent. CLDR's index has the rest.
const ACCENTED: &str = "fr es it pt sv el ar nl fa no fi ca ga cy gl eu af gd ur";
/// Languages whose marked letters are never written without their marks.
const UNSWITCHED: &str = "da uk bg sr mk kk mn tg";
/// Other ways to write a letter, each before that letter: final forms and look-alikes.
const SPELLINGS: [(&str, &str); 7] = [
    ("el", "ςσΐϊΰϋ"),
    ("grc", "ςσ"),
    ("he", "ךכםמןנףפץצ"),
    ("yi", "ךכםמןנףפץצ"),
    ("ro", "şșţț"),
    ("fa", "يیىیكکةهۀه"),
    ("ur", "يیكکهہۂہۃہ"),
];
/// Letters of everyday words that CLDR has only as auxiliary or in pairs, each after its neighbour.
const ADDED: [(&str, &str); 3] = [("hy", "քև"), ("ur", "اآنںوؤیئ"), ("sw", "bc")];
/// Marked letters that Unicode does not take apart, each before its plain letter.
const STRUCK: &str = "łlđdħhœo";
/// The most keys that a phone has room for: five rows of nine.
const MOST_KEYS: usize = 45;

struct Language {
    tag: &'static str,
    direction: &'static str,
    /// Small letters, in order.
    letters: Vec<char>,
    /// Those that head a section of its dictionaries.
    index: Vec<char>,
}

fn main() -> Result<()> {
    let folder = PathBuf::from(std::env::args().nth(1).context("usage: alphabets FOLDER")?);
    println!("tag\tdirection\tusual\tapart\ttogether");
    for tag in LANGUAGES.split_whitespace() {
        println!("{}", Language::read(&folder, tag)?.row());
    }
    Ok(())
}

impl Language {
    fn read(folder: &Path, tag: &'static str) -> Result<Self> {
        // CLDR has the letters of Ancient Greek as a way to write Greek.
        let locale = if tag == "grc" { "el-polyton" } else { tag };
        let section = |name: &str| -> Result<Value> {
            let text = fs::read_to_string(folder.join(locale).join(format!("{name}.json")))?;
            Ok(serde_json::from_str::<Value>(&text)?["main"][locale][name].take())
        };
        let (characters, layout) = (section("characters")?, section("layout")?);
        let index = small_letters(&characters["index"]);
        let mut letters = small_letters(&characters["exemplarCharacters"]);
        // Such as Polish Q, V and X, which loan words need.
        for (place, &letter) in index.iter().enumerate().rev() {
            if !letters.contains(&letter) {
                let next = letters
                    .iter()
                    .position(|each| index[place..].contains(each));
                letters.insert(next.unwrap_or(letters.len()), letter);
            }
        }
        for (neighbour, letter) in pairs_of(&ADDED, tag) {
            letters.retain(|&each| each != letter);
            let place = letters.iter().position(|&each| each == neighbour);
            letters.insert(place.context("no neighbour")? + 1, letter);
        }
        if tag == "grc" {
            // CLDR lacks some everyday ones, such as ὁ and ᾳ.
            let is_missing = |letter: &char| {
                letter.is_lowercase()
                    && letter.to_string().nfc().eq([*letter])
                    && !letters.contains(letter)
            };
            let missing: Vec<char> = ('ἀ'..='ῷ').filter(is_missing).collect();
            letters.extend(missing);
        }
        for (spelling, _) in pairs_of(&SPELLINGS, tag) {
            letters.retain(|&each| each != spelling);
        }
        let is_rtl = layout["orientation"]["characterOrder"] == "right-to-left";
        Ok(Self {
            tag,
            direction: if is_rtl { "rtl" } else { "ltr" },
            letters,
            index,
        })
    }

    fn row(&self) -> String {
        let is_in = |tags: &str| tags.split(' ').any(|tag| tag == self.tag);
        let by_index = self.written(&|letter| self.index.contains(&letter));
        let apart = match self.letters.len() {
            ..=MOST_KEYS => self.written(&|_| true),
            _ => by_index.clone(),
        };
        let (usual, together) = match () {
            () if is_in(UNSWITCHED) => ("apart", apart.clone()),
            () if is_in(ACCENTED) => ("together", by_index),
            () => ("apart", self.written(&|letter| "йў".contains(letter))),
        };
        match together == apart {
            true => [self.tag, self.direction, "apart", &apart].join("\t"),
            false => [self.tag, self.direction, usual, &apart, &together].join("\t"),
        }
    }

    /// The letters as an alphabet's text. A marked one has a key only if it `is_own`.
    fn written(&self, is_own: &dyn Fn(char) -> bool) -> String {
        let key_of = |letter: char| {
            let plain = pairs(STRUCK).find(|pair| pair.0 == letter);
            let plain = plain.map_or_else(|| self.nearest_own(letter, is_own), |pair| pair.1);
            let plain = if (self.tag, letter) == ("fr", 'æ') {
                'a'
            } else {
                plain
            };
            if is_own(letter) { letter } else { plain }
        };
        let group = |&key: &char| {
            let marked = |letter: &&char| **letter != key && key_of(**letter) == key;
            let letters = [&key].into_iter().chain(self.letters.iter().filter(marked));
            let forms: Vec<String> = letters.map(|&letter| self.forms(letter)).collect();
            forms.join("+")
        };
        let keys = self.letters.iter().filter(|&&each| key_of(each) == each);
        keys.map(group).collect::<Vec<_>>().join("-")
    }

    /// `letter` with as few marks as leave a letter that `is_own`: Vietnamese ậ gives â.
    fn nearest_own(&self, letter: char, is_own: &dyn Fn(char) -> bool) -> char {
        let parts: Vec<char> = letter.to_string().nfd().collect();
        let with = |&mark: &char| String::from_iter([parts[0], mark]).nfc().next();
        let own = parts[1..].iter().filter_map(with).find(|&own| is_own(own));
        let plain = Some(parts[0]).filter(|plain| self.letters.contains(plain));
        own.or(plain).unwrap_or(letter)
    }

    /// A letter's capital, then the letter, then its other spellings.
    fn forms(&self, letter: char) -> String {
        let mut forms = self.cases(letter);
        for (spelling, _) in pairs_of(&SPELLINGS, self.tag).filter(|pair| pair.1 == letter) {
            // ς has the capital of σ. Any other spelling shows as it was written.
            match self.cases(spelling) {
                cases if cases.starts_with('Σ') => forms.push(spelling),
                cases => forms.extend(["+", &cases]),
            }
        }
        forms
    }

    fn cases(&self, letter: char) -> String {
        let capital: Vec<char> = letter.to_uppercase().collect();
        match (self.tag, &capital[..]) {
            ("tr" | "az", _) if letter == 'i' => "İi".into(),
            // Unicode has Georgian capitals, but they are for headlines.
            ("ka", _) => letter.into(),
            (_, &[capital]) if capital != letter => String::from_iter([capital, letter]),
            _ => letter.into(),
        }
    }
}

/// The single letters of a set such as `[a ą {ch} ʼ]`, in lower case.
fn small_letters(set: &Value) -> Vec<char> {
    let parts = set.as_str().unwrap_or_default().split(['{', '}']);
    let mut letters = Vec::new();
    for character in parts.step_by(2).flat_map(str::chars) {
        let small = character.to_lowercase().next().unwrap_or(character);
        let is_letter = small.is_alphabetic() && !is_combining_mark(small) && small != 'ʼ';
        if is_letter && !letters.contains(&small) {
            letters.push(small);
        }
    }
    letters
}

fn pairs(text: &str) -> impl Iterator<Item = (char, char)> {
    text.chars().step_by(2).zip(text.chars().skip(1).step_by(2))
}

fn pairs_of<'a>(table: &'a [(&str, &str)], tag: &'a str) -> impl Iterator<Item = (char, char)> {
    let rows = table.iter().filter(move |row| row.0 == tag);
    rows.flat_map(|row| pairs(row.1))
}
