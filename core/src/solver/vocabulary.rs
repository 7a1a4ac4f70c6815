//! The file of ordinary English words.
//!
//! Words are sorted. Each is written as a capital (`A` for none) that counts the letters to drop
//! from the word before it, the small letters to add, and a digit for its [`Rarity`]:
//! `Acat0As1Btle2` is cat, cats and cattle. Every line starts afresh, so it can be read alone.

/// From 0 for the commonest words to [`RAREST`].
pub type Rarity = u8;

/// The highest [`Rarity`].
pub const RAREST: Rarity = 3;
/// The most letters in a word.
pub const MAX_LETTERS: usize = 15;
/// A line ends with the first word that takes it past this many bytes.
const LINE: usize = 1_000;
/// A slice ends with the first line that takes it past this many bytes.
const SLICE: usize = 4_000;

/// The text is not a vocabulary file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error("the vocabulary is damaged")]
pub struct VocabularyError;

/// Writes sorted words as a vocabulary file.
///
/// # Errors
///
/// When a word is not 2 to [`MAX_LETTERS`] of `a` to `z`, or is rarer than [`RAREST`].
pub fn write(words: &[(String, Rarity)]) -> Result<String, VocabularyError> {
    let mut text = String::new();
    let (mut before, mut line_start) = ("", 0);
    for (word, rarity) in words {
        let is_plain = word.bytes().all(|byte| byte.is_ascii_lowercase());
        if !is_plain || !(2..=MAX_LETTERS).contains(&word.len()) || *rarity > RAREST {
            return Err(VocabularyError);
        }
        if text.len() - line_start > LINE {
            text.push('\n');
            (before, line_start) = ("", text.len());
        }
        let shared = before
            .bytes()
            .zip(word.bytes())
            .take_while(|(old, new)| old == new)
            .count();
        text.push(char::from(b'A' + (before.len() - shared) as u8));
        text.push_str(&word[shared..]);
        text.push(char::from(b'0' + rarity));
        before = word;
    }
    Ok(text + "\n")
}

/// Cuts a vocabulary file into runs of whole lines, each a few milliseconds' work to learn.
/// There is always one, so that an empty file is read, and refused, too.
pub fn slices(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let text = rest?;
        let line_end = text.bytes().skip(SLICE).position(|byte| byte == b'\n');
        let (slice, after) = text.split_at(line_end.map_or(text.len(), |end| SLICE + end + 1));
        rest = Some(after).filter(|after| !after.is_empty());
        Some(slice)
    })
}

/// Hands each word of some whole lines of a vocabulary file to `each`.
///
/// # Errors
///
/// When there are no lines, or at the first thing that [`write()`] could not have written.
pub fn read(lines: &str, mut each: impl FnMut(&str, Rarity)) -> Result<(), VocabularyError> {
    if lines.is_empty() {
        return Err(VocabularyError);
    }
    for line in lines.lines() {
        let mut word = String::new();
        for byte in line.bytes() {
            match byte {
                b'A'..=b'Z' => {
                    let kept = word.len().checked_sub(usize::from(byte - b'A'));
                    word.truncate(kept.ok_or(VocabularyError)?);
                }
                b'a'..=b'z' if word.len() < MAX_LETTERS => word.push(char::from(byte)),
                b'0'.. if byte - b'0' <= RAREST && word.len() >= 2 => each(&word, byte - b'0'),
                _ => return Err(VocabularyError),
            }
        }
        if !line.ends_with(|character: char| character.is_ascii_digit()) {
            return Err(VocabularyError);
        }
    }
    Ok(())
}
