//! Any file as a workbook, and any XML inside a sound zip: no panic, and no more text than a list.

#![no_main]

use std::io::{Cursor, Read, Write};

use hangman_core::lists::{List, Sheet};
use zip::write::{SimpleFileOptions, ZipWriter};
use zip::{CompressionMethod, ZipArchive};

// A changed byte in a zip only fails its checksum, so most changes are made to an unpacked part.
libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    let repacked = (seed % 4 != 0).then(|| change_a_part(&data[..size], seed as usize / 4));
    match repacked.flatten() {
        Some(bytes) if bytes.len() <= max_size => {
            data[..bytes.len()].copy_from_slice(&bytes);
            bytes.len()
        }
        _ => libfuzzer_sys::fuzzer_mutate(data, size, max_size),
    }
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(first) = Sheet::read(bytes, None) else {
        return;
    };
    assert!(first.index < first.names.len());
    assert!(first.text.len() <= List::MAX_BYTES);
    let _ = Sheet::read(bytes, Some(first.names.len() - 1));
});

fn change_a_part(bytes: &[u8], seed: usize) -> Option<Vec<u8>> {
    let mut old = ZipArchive::new(Cursor::new(bytes)).ok()?;
    let mut new = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    let chosen = seed.checked_rem(old.len())?;
    for index in 0..old.len() {
        let file = old.by_index(index).ok()?;
        let name = String::from_utf8_lossy(file.name_raw()).into_owned();
        let mut part = Vec::new();
        file.take(1 << 20).read_to_end(&mut part).ok()?;
        if index == chosen {
            let size = part.len();
            part.resize(size + 256, 0);
            let size = libfuzzer_sys::fuzzer_mutate(&mut part, size, size + 256);
            part.truncate(size);
        }
        new.start_file(name, stored).ok()?;
        new.write_all(&part).ok()?;
    }
    Some(new.finish().ok()?.into_inner())
}
