//! From a file's bytes to its text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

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
        /// Plain CSV from older Excel for Mac. It is never detected.
        Mac = "macintosh",
        /// Windows, for Polish, Czech, Hungarian and their neighbours.
        CentralEuropean = "windows-1250",
        /// Unix, for the same languages.
        CentralEuropeanIso = "iso-8859-2",
        /// Windows, for Estonian, Latvian and Lithuanian.
        Baltic = "windows-1257",
        /// Unix, for the same languages.
        BalticIso = "iso-8859-13",
        /// Older Unix, for the same languages.
        BalticOldIso = "iso-8859-4",
        /// Windows, for Turkish.
        Turkish = "windows-1254",
        /// Windows, for Vietnamese.
        Vietnamese = "windows-1258",
        /// Windows, for Greek.
        Greek = "windows-1253",
        /// Unix, for Greek.
        GreekIso = "iso-8859-7",
        /// Windows, for Russian, Ukrainian and their neighbours.
        Cyrillic = "windows-1251",
        /// Unix, for Russian and Ukrainian. It has every letter of KOI8-R.
        CyrillicKoi8 = "koi8-u",
        /// DOS, for Russian.
        CyrillicDos = "ibm866",
        /// The ISO standard for Cyrillic.
        CyrillicIso = "iso-8859-5",
        /// Windows, for Hebrew. It has every letter of ISO-8859-8.
        Hebrew = "windows-1255",
        /// Windows, for Arabic, Persian and Urdu.
        Arabic = "windows-1256",
        /// Unix, for Arabic.
        ArabicIso = "iso-8859-6",
        /// Windows, for Thai.
        Thai = "windows-874",
        /// Simplified Chinese.
        ChineseSimplified = "gbk",
        /// Traditional Chinese.
        ChineseTraditional = "big5",
        /// Windows, for Japanese.
        Japanese = "shift_jis",
        /// Unix, for Japanese.
        JapaneseEuc = "euc-jp",
        /// Korean.
        Korean = "euc-kr",
    }
}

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
        let marked = encoding_rs::Encoding::for_bom(bytes).map(|(codec, _)| Self::of(codec));
        let has_controls = has_many_controls(&marked.unwrap_or(Self::Western).text(bytes));
        if has_controls && !could_be_utf16(bytes) {
            Err(FileError::NotText)
        } else if bytes.len() > List::MAX_BYTES {
            Err(FileError::TooLarge)
        } else {
            Ok(marked.unwrap_or_else(|| Self::guess(bytes, has_controls)))
        }
    }

    /// Whether a file can only be guessed to have this encoding, so that the person should be told.
    pub fn is_guess(self) -> bool {
        !matches!(self, Self::Utf8 | Self::Utf16Le | Self::Utf16Be)
    }

    /// The text of `bytes`, with U+FFFD for any that mean nothing in this encoding, and no NULs.
    pub fn decode(self, bytes: &[u8]) -> String {
        self.text(bytes).replace('\0', "")
    }

    fn text(self, bytes: &[u8]) -> String {
        let (text, _) = self.codec().decode_without_bom_handling(bytes);
        // Old programs end a file with Ctrl+Z or padding.
        text.trim_start_matches('\u{feff}')
            .trim_end_matches(['\0', '\u{1a}'])
            .to_owned()
    }

    fn guess(bytes: &[u8], has_controls: bool) -> Self {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        // Unmarked UTF-16 can be valid UTF-8, and that answer would offer no other choice.
        let utf8 = if has_controls {
            Utf8Detection::Deny
        } else {
            Utf8Detection::Allow
        };
        Self::of(detector.guess(None, utf8))
    }

    fn of(codec: &'static encoding_rs::Encoding) -> Self {
        if codec == encoding_rs::ISO_8859_8 {
            return Self::Hebrew;
        }
        let mut all = Self::ALL.iter().copied();
        all.find(|encoding| encoding.codec() == codec)
            .unwrap_or(Self::Western)
    }

    fn codec(self) -> &'static encoding_rs::Encoding {
        match self {
            Self::Utf8 => encoding_rs::UTF_8,
            Self::Utf16Le => encoding_rs::UTF_16LE,
            Self::Utf16Be => encoding_rs::UTF_16BE,
            Self::Western => encoding_rs::WINDOWS_1252,
            Self::Mac => encoding_rs::MACINTOSH,
            Self::CentralEuropean => encoding_rs::WINDOWS_1250,
            Self::CentralEuropeanIso => encoding_rs::ISO_8859_2,
            Self::Baltic => encoding_rs::WINDOWS_1257,
            Self::BalticIso => encoding_rs::ISO_8859_13,
            Self::BalticOldIso => encoding_rs::ISO_8859_4,
            Self::Turkish => encoding_rs::WINDOWS_1254,
            Self::Vietnamese => encoding_rs::WINDOWS_1258,
            Self::Greek => encoding_rs::WINDOWS_1253,
            Self::GreekIso => encoding_rs::ISO_8859_7,
            Self::Cyrillic => encoding_rs::WINDOWS_1251,
            Self::CyrillicKoi8 => encoding_rs::KOI8_U,
            Self::CyrillicDos => encoding_rs::IBM866,
            Self::CyrillicIso => encoding_rs::ISO_8859_5,
            Self::Hebrew => encoding_rs::WINDOWS_1255,
            Self::Arabic => encoding_rs::WINDOWS_1256,
            Self::ArabicIso => encoding_rs::ISO_8859_6,
            Self::Thai => encoding_rs::WINDOWS_874,
            Self::ChineseSimplified => encoding_rs::GBK,
            Self::ChineseTraditional => encoding_rs::BIG5,
            Self::Japanese => encoding_rs::SHIFT_JIS,
            Self::JapaneseEuc => encoding_rs::EUC_JP,
            Self::Korean => encoding_rs::EUC_KR,
        }
    }
}

fn has_many_controls(text: &str) -> bool {
    let controls = text.bytes().filter(|byte| matches!(byte, 0..=8 | 14..=31));
    controls.count() > 4 + text.len() / 50
}

/// In UTF-16 every other byte of an alphabet is a control, which must not get the file refused.
fn could_be_utf16(bytes: &[u8]) -> bool {
    [Encoding::Utf16Le, Encoding::Utf16Be]
        .iter()
        .any(|encoding| {
            let text = encoding.text(bytes);
            let alphabetic = text.chars().filter(|&character| character < '\u{800}');
            !has_many_controls(&text) && alphabetic.count() * 4 > text.chars().count() * 3
        })
}
