//! The text in plain characters, and what its first lines declare: Anki's `#separator:tab`, Excel's
//! `sep=;`, or the header of one of our own files.

use super::Split;
use crate::Alphabet;
use crate::lists::tidy;

/// What only Anki puts in a file. Its older exports have no line to say that they are HTML.
const ANKI_HTML: [&str; 5] = ["<br>", "<div>", "<span style", "&nbsp;", "[sound:"];

#[derive(Default)]
pub(super) struct Source {
    /// The declarations are empty lines here, so that the others keep their numbers.
    pub text: String,
    pub split: Option<Split>,
    /// The columns that are named, each with its place.
    pub names: Vec<(usize, String)>,
    pub is_html: bool,
    /// Whether every row is an entry exactly as it is written.
    pub is_literal: bool,
    pub alphabet: Option<Alphabet>,
}

impl Source {
    pub fn new(text: &str) -> Self {
        let text = plain(text);
        let mut source = Self {
            is_html: text.contains('\t') && ANKI_HTML.iter().any(|sign| text.contains(sign)),
            ..Self::default()
        };
        let mut rest = text.as_str();
        while let Some((line, after)) = rest.split_once('\n')
            && (line.is_empty() || source.declare(line).is_some())
        {
            source.text.push('\n');
            rest = after;
        }
        // Text that is copied from a chat may come inside one block of code.
        match rest
            .split_once('\n')
            .filter(|(fence, _)| fence.starts_with("```"))
        {
            Some((_, code)) => source
                .text
                .extend(["\n", code.trim_end().trim_end_matches("```")]),
            None => source.text.push_str(rest),
        }
        source.read_own_header(rest);
        source
    }

    /// `None` if `line` is no declaration.
    fn declare(&mut self, line: &str) -> Option<()> {
        if let Some(delimiter) = line.strip_prefix("sep=") {
            self.split = Some(split_at(delimiter)?);
            return Some(());
        }
        let (key, value) = line.strip_prefix('#')?.split_once(':')?;
        // A spreadsheet pads these lines as it does the others.
        let word = value.trim_matches([' ', '\t', ',', ';']);
        match key {
            "separator" => self.split = split_at(value).or_else(|| split_at(word)),
            "html" => self.is_html = word == "true",
            "columns" => {
                let names = value.split(self.split.and_then(Split::delimiter).unwrap_or('\t'));
                self.names.extend(names.map(String::from).enumerate());
            }
            "tags" | "deck" | "notetype" | "if matches" => {}
            _ => {
                let name = key.strip_suffix(" column")?;
                let place = word.parse::<usize>().ok()?.checked_sub(1)?;
                self.names.push((place, name.to_owned()));
            }
        }
        Some(())
    }

    /// "Word (pl),Clue", with whatever delimiter a spreadsheet has saved it with.
    fn read_own_header(&mut self, text: &str) -> Option<()> {
        let header = text.lines().next()?.replace('"', "");
        let (tag, rest) = header.strip_prefix("Word (")?.split_once(')')?;
        let split = split_at(rest.split_once("Clue")?.0)?;
        self.alphabet = Some(Alphabet::named(tag)?);
        (self.split, self.is_literal, self.is_html) = (Some(split), true, false);
        Some(())
    }
}

/// The split for a delimiter, or for Anki's name for one.
fn split_at(delimiter: &str) -> Option<Split> {
    match delimiter.to_ascii_lowercase().as_str() {
        "\t" | "tab" => Some(Split::Tabs),
        "," | "comma" => Some(Split::Commas),
        ";" | "semicolon" => Some(Split::Semicolons),
        "|" | "pipe" => Some(Split::Bars),
        _ => None,
    }
}

/// `text` with `\n` for every kind of line break, plain spaces, and nothing invisible.
fn plain(text: &str) -> String {
    let plain = |character: char| match character {
        '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\t' => character,
        _ if character.is_whitespace() => ' ',
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    // A file that was converted twice ends its lines with two CRs.
    text.replace("\r\r\n", "\n")
        .replace("\r\n", "\n")
        .chars()
        .filter(|&character| !tidy::is_invisible(character))
        .map(plain)
        .collect()
}
