//! Markdown and Anki's HTML as plain text.

use quick_xml::escape::unescape;

use crate::characters::is_letter;
use crate::lists::tidy;

/// The elements that end a line.
const BREAKS: [&str; 6] = ["br", "div", "p", "li", "td", "hr"];
/// HTML's names for U+00A0 to U+00FF. A library with all 2,000 would not fit the editor's download,
/// and Anki itself writes only the first, besides those of XML.
const LATIN_ENTITIES: &str = "\
    nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg \
    plusmn sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 \
    iquest Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml \
    Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave \
    Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil \
    egrave eacute ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde \
    ouml divide oslash ugrave uacute ucirc uuml yacute thorn yuml";

/// A line without its emphasis, code ticks and links' addresses.
pub(super) fn from_markdown(line: &str) -> String {
    let mut text = line.to_owned();
    if line.contains("](") {
        text = replace_between(line, "[", ")", &mut |link| {
            Some(link.split_once("](")?.0.into())
        });
    }
    // One alone is a footnote, or a multiplication.
    let is_paired = |mark: &str| text.matches(mark).count() >= 2;
    if ["*", "`", "~~"].into_iter().any(is_paired) && !text.contains(" * ") {
        let parts = minimad::parse_inline(&text).compounds;
        return parts.iter().map(|part| part.src).collect();
    }
    text
}

/// `line` with a divider in "**Comet** ice with a tail", where only the bold type ends the word.
pub(super) fn with_tab_after_bold(line: &str) -> String {
    match line
        .strip_prefix("**")
        .and_then(|rest| rest.split_once("** "))
    {
        Some((word, clue)) if word.ends_with(is_letter) && clue.starts_with(is_letter) => {
            [word, clue].join("\t")
        }
        _ => line.to_owned(),
    }
}

/// `cell` without the marks of `_this_` or `**this**`, wherever it came from.
pub(super) fn without_emphasis(cell: &str) -> &str {
    let inside = |mark| cell.trim().strip_prefix(mark)?.strip_suffix(mark);
    let is_text =
        |text: &&str| !text.contains(['_', '*']) && !text.is_empty() && text.trim() == *text;
    let mut insides = ["_", "__", "*", "**"].into_iter().filter_map(inside);
    insides.find(is_text).unwrap_or(cell)
}

/// The text of an Anki field, without its sounds and pictures.
pub(super) fn from_html(field: &str) -> String {
    let field = replace_between(field, "[sound:", "]", &mut |_| Some(String::new()));
    let text = replace_between(&field, "<", ">", &mut |tag| {
        let name = tag.trim_start_matches('/').split([' ', '/']).next()?;
        let is_tag = name.starts_with(|first: char| first.is_ascii_alphabetic());
        is_tag.then(|| if BREAKS.contains(&name) { " " } else { "" }.into())
    });
    let text = replace_between(&text, "&", ";", &mut |name| {
        let mut latin = ('\u{a0}'..).zip(LATIN_ENTITIES.split(' '));
        match latin.find(|entity| entity.1 == name) {
            Some((character, _)) => Some(character.into()),
            None => Some(unescape(&format!("&{name};")).ok()?.into_owned()),
        }
    });
    tidy::line(&text)
}

/// The first answer of "The {{c1::femur}} is long", and the sentence with a blank for it.
pub(super) fn cloze(field: &str) -> Option<[String; 2]> {
    let mut first = None;
    let sentence = replace_between(field, "{{c", "}}", &mut |gap| {
        let answer = gap.split("::").nth(1)?;
        let is_first = first.get_or_insert_with(|| answer.to_owned()) == answer;
        Some(if is_first { "___" } else { answer }.to_owned())
    });
    Some([first?, sentence])
}

/// `text` with what `new` gives for each stretch from `open` to `close`, or else that stretch.
fn replace_between(
    text: &str,
    open: &str,
    close: &str,
    new: &mut dyn FnMut(&str) -> Option<String>,
) -> String {
    let mut parts = text.split(open);
    let mut replaced = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let mut change = |(inside, after)| Some(new(inside)? + after);
        let changed = part.split_once(close).and_then(&mut change);
        replaced.push_str(&changed.unwrap_or_else(|| [open, part].concat()));
    }
    replaced
}
