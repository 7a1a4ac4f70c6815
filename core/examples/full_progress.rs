//! Wins every word of every pack, and prints the room that takes.
//!
//! Run it from the top of the repository: `cargo run -p hangman-core --example full_progress`.

use std::error::Error;
use std::fs::read_to_string;

use hangman_core::progress::{Evidence, Progress};
use hangman_core::saved::format::PROGRESS;
use hangman_core::{Game, Language, Pack, Record, Rules, SeededRandom};

fn main() -> Result<(), Box<dyn Error>> {
    let (mut record, mut progress) = (Record::default(), Progress::default());
    let random = &mut SeededRandom::new(1);
    for &language in Language::ALL {
        let source = read_to_string(format!("assets/words/{}.tsv", language.slug()))?;
        let pack = Pack::parse(&source, language)?;
        for entries in pack.entries().chunks(Record::RECENT) {
            for entry in entries {
                let mut game = Game::new(entry.clone(), language, Rules::default(), random)?;
                game.guess(entry.word());
                record.add(&game);
            }
            let mut evidence = Evidence::of(&record);
            evidence.packs.push(&pack);
            progress.catch_up(&evidence);
        }
    }
    let characters = PROGRESS.write(&progress).encode_utf16().count();
    println!("{} words take {characters} characters", progress.words());
    Ok(())
}
