//! From a file's bytes to its text.

use super::{FileError, List, file_kind};
use crate::slug::slug_enum;

slug_enum! {
    /// A way of storing text. The slug is its name on the web.
    #[non_exhaustive]
    pub enum Encoding {
        /// Nearly everything written today.
        Utf8 = "utf-8",
        /// Excel's "Unicode text".
        Utf16Le = "utf-16le",
        /// UTF-16 with its bytes the other way round.
        Utf16Be = "utf-16be",
        /// Excel's plain CSV in western Europe and the Americas.
        Western = "windows-1252",
        /// The same in Turkey.
        Turkish = "windows-1254",
        /// The same for Russian.
        Cyrillic = "windows-1251",
        /// The same for Greek.
        Greek = "windows-1253",
        /// Plain CSV from older Excel for Mac.
        Mac = "macintosh",
    }
}

const UNKNOWN: char = char::REPLACEMENT_CHARACTER;
/// Windows-1252 from 0x80 to 0x9F.
const WINDOWS: &str = "€\u{fffd}‚ƒ„…†‡ˆ‰Š‹Œ\u{fffd}Ž\u{fffd}\u{fffd}‘’“”•–—˜™š›œ\u{fffd}žŸ";
/// Mac OS Roman from 0x80.
const MAC: &str = "ÄÅÇÉÑÖÜáàâäãåçéèêëíìîïñóòôöõúùûü†°¢£§•¶ß®©™´¨≠ÆØ∞±≤≥¥µ∂∑∏π∫ªºΩæø\
                   ¿¡¬√ƒ≈∆«»…\u{a0}ÀÃÕŒœ–—“”‘’÷◊ÿŸ⁄€‹›ﬁﬂ‡·‚„‰ÂÊÁËÈÍÎÏÌÓÔ\u{fffd}ÒÚÛÙıˆ˜¯˘˙˚¸˝˛ˇ";

impl Encoding {
    /// The likeliest encoding of a file. The first [`List::MAX_BYTES`] + 1 bytes are enough.
    ///
    /// # Errors
    ///
    /// When the file is not text, or is too large.
    pub fn detect(bytes: &[u8]) -> Result<Self, FileError> {
        if let Some(kind) = file_kind::recognise(bytes) {
            return Err(kind);
        }
        let encoding = utf16(bytes).unwrap_or_else(|| {
            if is_mostly_utf8(bytes) {
                Self::Utf8
            } else {
                code_page(bytes)
            }
        });
        let text = encoding.decode(bytes);
        let controls = text
            .bytes()
            .filter(|byte| matches!(byte, 0..=8 | 14..=31))
            .count();
        if controls > 4 + text.len() / 50 {
            Err(FileError::NotText)
        } else if bytes.len() > List::MAX_BYTES {
            Err(FileError::TooLarge)
        } else {
            Ok(encoding)
        }
    }

    /// Whether a file can only be guessed to have this encoding, so that the person should be told.
    pub fn is_guess(self) -> bool {
        !matches!(self, Self::Utf8 | Self::Utf16Le | Self::Utf16Be)
    }

    /// The text of `bytes`, with U+FFFD for any that mean nothing in this encoding.
    pub fn decode(self, bytes: &[u8]) -> String {
        let text = match self {
            Self::Utf8 => String::from_utf8_lossy(bytes).into_owned(),
            Self::Utf16Le => decode_utf16(bytes, u16::from_le_bytes),
            Self::Utf16Be => decode_utf16(bytes, u16::from_be_bytes),
            _ => bytes.iter().map(|&byte| self.character(byte)).collect(),
        };
        // Old programs end a file with Ctrl+Z or padding.
        text.trim_start_matches('\u{feff}')
            .trim_end_matches(['\0', '\u{1a}'])
            .to_owned()
    }

    fn character(self, byte: u8) -> char {
        let from_table = |table: &str| table.chars().nth(usize::from(byte - 0x80));
        let shifted = |by: u32| char::from_u32(u32::from(byte) + by);
        let character = match (self, byte) {
            (_, ..0x80) => shifted(0),
            (Self::Mac, _) => from_table(MAC),
            (Self::Turkish, 0xd0) => Some('Ğ'),
            (Self::Turkish, 0xdd) => Some('İ'),
            (Self::Turkish, 0xde) => Some('Ş'),
            (Self::Turkish, 0xf0) => Some('ğ'),
            (Self::Turkish, 0xfd) => Some('ı'),
            (Self::Turkish, 0xfe) => Some('ş'),
            (Self::Cyrillic, 0xa8) => Some('Ё'),
            (Self::Cyrillic, 0xb8) => Some('ё'),
            (Self::Cyrillic, 0xb9) => Some('№'),
            (Self::Cyrillic, 0xc0..) => shifted(0x350),
            // The rest of that code page is mostly letters that Russian does not have.
            (Self::Cyrillic, 0x84 | 0x85 | 0x91..=0x97) => from_table(WINDOWS),
            (Self::Cyrillic, 0xa0 | 0xa7 | 0xab | 0xb0 | 0xb7 | 0xbb) => shifted(0),
            (Self::Cyrillic, _) | (Self::Greek, 0xd2 | 0xff) => None,
            (Self::Greek, 0xa2) => Some('Ά'),
            (Self::Greek, 0xb4 | 0xb8..=0xba | 0xbc | 0xbe..) => shifted(0x2d0),
            (_, ..0xa0) => from_table(WINDOWS),
            _ => shifted(0),
        };
        character.unwrap_or(UNKNOWN)
    }
}

fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let (pairs, rest) = bytes.as_chunks();
    char::decode_utf16(pairs.iter().copied().map(unit))
        .map(|character| character.unwrap_or(UNKNOWN))
        .chain(rest.iter().map(|_| UNKNOWN))
        .collect()
}

/// Without a byte-order mark, UTF-16 shows in its high bytes: 0 to 4 for every alphabet here.
fn utf16(bytes: &[u8]) -> Option<Encoding> {
    let (pairs, _) = bytes.as_chunks::<2>();
    let is_high = |side: usize| {
        let fits = |pair: &&[u8; 2]| pair[side] <= 4 && pair[1 - side] > 4;
        pairs.iter().filter(fits).count() * 2 > pairs.len()
    };
    match bytes {
        [0xff, 0xfe, ..] => Some(Encoding::Utf16Le),
        [0xfe, 0xff, ..] => Some(Encoding::Utf16Be),
        _ if is_high(1) => Some(Encoding::Utf16Le),
        _ => is_high(0).then_some(Encoding::Utf16Be),
    }
}

/// One stray byte must not turn every other accent into two wrong letters.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let (mut good, mut bad) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        good += chunk
            .valid()
            .chars()
            .filter(|character| !character.is_ascii())
            .count();
        bad += usize::from(!chunk.invalid().is_empty());
    }
    good >= bad || bytes.starts_with("\u{feff}".as_bytes())
}

fn code_page(bytes: &[u8]) -> Encoding {
    let count = |test: fn(u8) -> bool| bytes.iter().filter(|&&byte| test(byte)).count();
    let letters = count(|byte| byte >= 0xc0);
    let runs = bytes
        .windows(3)
        .filter(|run| run.iter().all(|&byte| byte >= 0xc0))
        .count();
    if runs * 4 > letters {
        // Greek's ά έ ή ί are Russian's rare capitals Ь Э Ю Я, and Russian's я is nothing in Greek.
        let is_greek = |pair: &&[u8]| matches!(pair, [0xe0..=0xff, 0xdc..=0xdf] | [0xf2, 0..0x40]);
        let greek = bytes.windows(2).filter(is_greek).count();
        let has_accents = count(|byte| matches!(byte, 0xdc..=0xdf)) > 0;
        if has_accents && greek * 20 > letters && !bytes.contains(&0xff) {
            Encoding::Greek
        } else {
            Encoding::Cyrillic
        }
    } else if count(|byte| matches!(byte, 0x81 | 0x86..=0x8a | 0x8d..=0x90 | 0x9a | 0x9f)) > letters
    {
        // The Mac's common accents lie where Windows has rare symbols.
        Encoding::Mac
    } else if count(|byte| matches!(byte, 0xdd | 0xde | 0xf0 | 0xfd | 0xfe)) > 0 {
        Encoding::Turkish
    } else {
        Encoding::Western
    }
}
