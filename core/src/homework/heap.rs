//! Finding results in pasted messages, among greetings, quotes and broken lines.

use super::{HandIn, code};
use crate::lists::{Link, LinkError, percent_decoded};

/// The most bytes that are read at once.
pub const MAX_PASTE: usize = 1 << 20;

/// What every result's address has just before its data.
const MARKER: &str = "/result/";
/// What the address of the homework itself has.
const LIST_MARKER: &str = "#/shared/";
const CHECKSUM_DIGITS: usize = 8;
/// A copied code may have gaps, and this many pieces.
const MOST_PIECES: usize = 6;
/// More results than this are refused, which keeps every search short.
pub const MAX_RESULTS: usize = 1_000;
/// Data has something like a checksum in its middle only by chance, and hardly twice.
const MOST_ENDS: usize = 4;
/// The most that is quoted of a line of codes.
const QUOTED: usize = 500;

/// Something in a heap that is, or was meant to be, a result.
pub(super) enum Found<T> {
    Link(Result<HandIn, LinkError>),
    /// A link to a list, which a pupil has sent in place of their result.
    ListLink,
    /// A sound code, and the rest of its line.
    Code(T, String),
    BadCode,
}

/// Each find with the text that it was in, up to just over [`MAX_RESULTS`]. `read_code` knows the sound codes.
pub(super) fn search<T>(
    text: &str,
    read_code: &dyn Fn(&str) -> Option<T>,
) -> Vec<(Found<T>, String)> {
    // Mail filters wrap a link in one of their own, with its slashes escaped.
    let text = percent_decoded(text).replace('\r', "\n");
    let (mut found, mut rest) = (Vec::new(), text.as_str());
    while !rest.is_empty() && found.len() <= MAX_RESULTS {
        let (line, after) = rest.split_once('\n').unwrap_or((rest, ""));
        if let Some(start) = line.find(MARKER).map(|place| place + MARKER.len()) {
            let (read, length) = link_at(&rest[start..]);
            found.push((Found::Link(read), rest[..start + length].trim().to_owned()));
            rest = &rest[start + length..];
        } else {
            let kind = match line.contains(LIST_MARKER) {
                true => vec![Found::ListLink],
                false => codes_in(line, read_code),
            };
            let quoted = line[..line.floor_char_boundary(QUOTED)].trim();
            found.extend(kind.into_iter().map(|kind| (kind, quoted.to_owned())));
            rest = after;
        }
    }
    found
}

/// Reads the data that `text` starts with, and says how many bytes it took. Mail programs break a
/// long link over lines and quote each, so the data runs on past those until its checksum holds.
fn link_at(text: &str) -> (Result<HandIn, LinkError>, usize) {
    let is_data = |each: char| each.is_ascii_alphanumeric() || "-_".contains(each);
    let (mut data, mut ends) = (String::new(), 0);
    for (place, character) in text.char_indices().take(2 * Link::MAX_LENGTH) {
        if !is_data(character) {
            match character.is_whitespace() || ">|=\u{ad}\u{200b}".contains(character) {
                true => continue,
                false => break,
            }
        }
        data.push(character);
        let tail = data
            .len()
            .checked_sub(CHECKSUM_DIGITS + 1)
            .map(|start| &data[start..]);
        let may_end = tail
            .and_then(|tail| tail.strip_prefix('-'))
            .is_some_and(|digits| digits.bytes().all(|digit| digit.is_ascii_hexdigit()));
        if may_end {
            let read = HandIn::from_link(&data);
            let ends_here = !text[place + 1..].starts_with(is_data);
            ends += 1;
            if read.is_ok() || ends_here || ends == MOST_ENDS {
                return (read, place + 1);
            }
        }
    }
    let unbroken = text.len() - text.trim_start_matches(is_data).len();
    (HandIn::from_link(&text[..unbroken]), unbroken)
}

/// A line may have several codes, each after its name.
fn codes_in<T>(line: &str, read_code: &dyn Fn(&str) -> Option<T>) -> Vec<Found<T>> {
    if line.contains("://") {
        return Vec::new();
    }
    let (mut found, mut rest) = (Vec::new(), line);
    while let Some((read, before, after)) = first_code(rest, read_code) {
        found.push((read, before.to_owned()));
        rest = after;
    }
    let has_bad_code = spans(rest).any(|(code, pieces, ..)| match pieces {
        1 => code::resembles(&code),
        // As a code is shown: in two halves, with nothing of a word about either.
        _ => pieces == 2 && code::resembles(&code) && !code.contains(['a', 'e', 'i', 'o', 'u']),
    });
    // A lone code may come before its name.
    if let [(_, name)] = &mut found[..]
        && !has_bad_code
    {
        name.extend([" ", rest]);
    }
    let found = found
        .into_iter()
        .map(|(read, name)| Found::Code(read, name));
    found
        .chain(has_bad_code.then_some(Found::BadCode))
        .collect()
}

fn first_code<'a, T>(
    line: &'a str,
    read_code: &dyn Fn(&str) -> Option<T>,
) -> Option<(T, &'a str, &'a str)> {
    spans(line)
        .find_map(|(code, _, start, end)| Some((read_code(&code)?, &line[..start], &line[end..])))
}

/// Each run of letters and digits, alone and joined to those just after it: the text, how many
/// pieces it has, and where it starts and ends.
fn spans(line: &str) -> impl Iterator<Item = (String, usize, usize, usize)> {
    let is_gap = |each: char| each.is_whitespace() || "-–".contains(each);
    let starts = line.char_indices().filter(move |&(place, character)| {
        character.is_ascii_alphanumeric() && !line[..place].ends_with(char::is_alphanumeric)
    });
    starts.flat_map(move |(start, _)| {
        let (mut joined, mut rest) = (String::new(), &line[start..]);
        (1..=MOST_PIECES).map_while(move |pieces| {
            let piece = rest.trim_start_matches(is_gap);
            rest = piece.trim_start_matches(|each: char| each.is_ascii_alphanumeric());
            joined.push_str(&piece[..piece.len() - rest.len()]);
            let is_whole = piece.len() > rest.len() && !rest.starts_with(char::is_alphanumeric);
            is_whole.then(|| (joined.clone(), pieces, start, line.len() - rest.len()))
        })
    })
}
