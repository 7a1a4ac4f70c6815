//! Times reading a backup and planning its restore, at two sizes, into a store as large as it is.
//!
//! `cargo run -p hangman-core --example restore_times`

use std::collections::HashMap;
use std::error::Error;
use std::time::Instant;

use hangman_core::SeededRandom;
use hangman_core::backup::{Backup, Restore, Store, StoreFull};
use hangman_core::daily::Date;
use hangman_core::saved::key;

/// The text of the item with a number, on device 0 or 1. Wherever it can, it clashes with the other's.
type Item = fn(usize, usize) -> String;

/// Each kind's name, its key, the text around its items, and an item.
const KINDS: [(&str, &str, &str, Item); 4] = [
    ("Own words", "words", "[@]", |number, device| {
        format!(r#""{}""#, word(2 * number + device))
    }),
    (
        "Boards",
        "boards",
        r#"{"boards":[@],"best":[]}"#,
        |number, device| {
            let rows = format!("{:020b}", 2 * number + device)
                .replace('0', " ")
                .replace('1', "^");
            format!(r#"{{"name":"Board {number}","rows":"{rows}"}}"#)
        },
    ),
    ("Lists", "lists", "[@]", |number, device| {
        let rules = r#"{"preset":"evil","misses":6,"blank":"_","repeats_cost":true,"hints":true,"clue_shown":true}"#;
        let setup = format!(r#"{{"rules":{rules},"scene":"gallows","order":"listed"}}"#);
        let entries = format!(r#"[{{"word":"{}"}}]"#, word(2 * number + device));
        let list = format!(r#"{{"name":"A","language":"en","entries":{entries},"setup":{setup}}}"#);
        format!(r#"{{"id":{number},"list":{list}}}"#)
    }),
    (
        "A player's devices",
        "p0:record",
        r#"{"device":0,"totals":[@],"recent":[],"days":[]}"#,
        |number, device| {
            let counts = r#""games":1,"score":0,"misses":0,"best_streak":0"#;
            let device = 2 * number + device;
            format!(
                r#"{{"device":{device},{counts},"wins_by_misses":[],"categories":[],"levels":[]}}"#
            )
        },
    ),
];

fn main() -> Result<(), Box<dyn Error>> {
    println!("| Items | Few | Time | Many | Time |\n|---|---|---|---|---|");
    for (title, name, frame, item) in KINDS {
        // 100,000 lists would not fit in a backup.
        let many = if name == key::LISTS { 50_000 } else { 100_000 };
        print!("| {title} |");
        for count in [many / 10, many] {
            let [theirs, ours] = [0, 1].map(|device| {
                let items: Vec<_> = (0..count).map(|number| item(number, device)).collect();
                let text = format!(
                    r#"{{"version":1,"data":{}}}"#,
                    frame.replace('@', &items.join(","))
                );
                Memory(HashMap::from([(key::of_device(name), text)]))
            });
            let (backup, unreadable) = Backup::of(&theirs, Date::FIRST_DAILY);
            let (file, start) = (backup.text(), Instant::now());
            let plan = Restore::plan(
                &Backup::parse(file.as_bytes())?,
                &ours,
                &mut SeededRandom::new(1),
            )?;
            assert!(unreadable.is_empty() && !plan.changes_nothing());
            print!(" {count} | {} ms |", start.elapsed().as_millis());
        }
        println!();
    }
    Ok(())
}

fn word(number: usize) -> String {
    let letter = |place| char::from(b'a' + (number / 26_usize.pow(place) % 26) as u8);
    (0..4).map(letter).collect()
}

struct Memory(HashMap<String, String>);

impl Store for Memory {
    fn keys(&self) -> Vec<String> {
        self.0.keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.get(key).cloned()
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), StoreFull> {
        self.0.insert(key.to_owned(), text.to_owned());
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.0.remove(key);
    }
}
