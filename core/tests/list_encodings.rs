//! From bytes to text: encodings, and files that are not text.

use hangman_core::lists::{Encoding, FileError, List};

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

#[test]
fn encodings_are_told_apart() {
    let cases: [(&[u8], Encoding, &str); 8] = [
        (b"cat\0\0\0\0\0\0\0\0", Encoding::Utf8, "cat"),
        (b"\xef\xbb\xbfcaf\xc3\xa9\x1a", Encoding::Utf8, "café"),
        (
            b"\xef\xbb\xbf\xc3\xa9t\xc3\xa9 \xff",
            Encoding::Utf8,
            "été \u{fffd}",
        ),
        (b"\xff\xfeB\0\xe4\0r\0", Encoding::Utf16Le, "Bär"),
        (b"\xfe\xff\0B\0\xe4\0r", Encoding::Utf16Be, "Bär"),
        (
            b"c\x9cur \x96 l\x92\xe9t\xe9",
            Encoding::Western,
            "cœur – l’été",
        ),
        (
            b"\xfd\xfe\xfdk a\xf0a\xe7 kedi ev",
            Encoding::Turkish,
            "ışık ağaç kedi ev",
        ),
        (
            b"\xea\xee\xf8\xea\xe0 \xb8\xe6",
            Encoding::Cyrillic,
            "кошка ёж",
        ),
    ];
    for (bytes, encoding, text) in cases {
        assert_eq!(Encoding::detect(bytes), Ok(encoding), "{text}");
        assert_eq!(encoding.decode(bytes), text);
    }
}

#[test]
fn short_lists_in_old_encodings_read_right() {
    let polish = "żółw\nźrebię\nksiążka\ngęś\nśnieg\nłódź\n";
    let russian = "кошка\nсобака\nмолоко\nдерево\nсолнце\n";
    let japanese = "ねこ\nいぬ\n学校\nさくら\nともだち\n";
    for (slug, text) in [
        ("utf-8", polish),
        ("windows-1250", polish),
        ("iso-8859-2", polish),
        ("windows-1251", russian),
        ("koi8-u", russian),
        ("ibm866", russian),
        ("windows-1253", "γάτα\nσκύλος\nθάλασσα\nήλιος\n"),
        ("windows-1255", "שלום\nחתול\nכלב\nמים\nלחם\n"),
        ("windows-1256", "مدرسة\nكتاب\nالشمس\nالقمر\n"),
        ("shift_jis", japanese),
        ("euc-jp", japanese),
        ("euc-kr", "고양이\n학교\n사과\n바다\n"),
        ("gbk", "学校\n朋友\n苹果\n老师\n我们\n"),
        ("big5", "學校\n朋友\n蘋果\n老師\n我們\n"),
    ] {
        let codec = encoding_rs::Encoding::for_label(slug.as_bytes()).unwrap();
        let (bytes, ..) = codec.encode(text);
        let encoding = Encoding::detect(&bytes).unwrap();
        assert_eq!((encoding.slug(), &*encoding.decode(&bytes)), (slug, text));
    }
}

#[test]
fn each_slug_is_the_web_name_of_what_it_decodes() {
    let bytes = Vec::from_iter(0x20..=0xff);
    for encoding in Encoding::ALL {
        let codec = encoding_rs::Encoding::for_label(encoding.slug().as_bytes()).unwrap();
        assert_eq!(codec.name().to_lowercase(), encoding.slug());
        assert_eq!(encoding.decode(&bytes), codec.decode(&bytes).0);
    }
}

#[test]
fn what_cannot_be_detected_opens_as_a_guess_and_can_be_chosen() {
    let mut cases = vec![(
        b"fen\x90tre gar\x8don".to_vec(),
        Encoding::Mac,
        "fenêtre garçon",
    )];
    for text in [
        "cat\r\ndog\r\n",
        "Bär\nKäse",
        "gęś\nksiążka\nćma",
        "кошка\nсобака",
    ] {
        cases.push((utf16(text, u16::to_le_bytes), Encoding::Utf16Le, text));
        cases.push((utf16(text, u16::to_be_bytes), Encoding::Utf16Be, text));
    }
    for (bytes, encoding, text) in cases {
        assert!(Encoding::detect(&bytes).unwrap().is_guess(), "{text}");
        assert_eq!(encoding.decode(&bytes), text);
    }
}

#[test]
fn unmarked_utf16_in_plain_letters_needs_no_choice() {
    for text in ["cat", "cat\tpurrs\r\ndog\tbarks\r\n"] {
        let bytes = utf16(text, u16::to_le_bytes);
        assert_eq!(Encoding::detect(&bytes).unwrap().decode(&bytes), text);
    }
}

#[test]
fn other_files_are_named_for_what_they_are() {
    let large_photo = [b"\xff\xd8\xff".as_slice(), &vec![7; List::MAX_BYTES]].concat();
    let cases: [(&[u8], FileError); 9] = [
        (b"PK\x03\x04..xl/workbook.xml", FileError::Workbook),
        (b"PK\x03\x04..word/document.xml", FileError::Document),
        (b"PK\x03\x04..holiday.mp3", FileError::NotText),
        (b"%PDF-1.7", FileError::Document),
        (b"{\\rtf1 cat}", FileError::Document),
        (b"\x89PNG\r\n", FileError::Picture),
        (&large_photo, FileError::Picture),
        (b"\x7fELF\x02\x01\x01\0\0\0\0\0\x03", FileError::NotText),
        (&vec![b'a'; List::MAX_BYTES + 1], FileError::TooLarge),
    ];
    for (bytes, error) in cases {
        assert_eq!(Encoding::detect(bytes), Err(error));
    }
}
