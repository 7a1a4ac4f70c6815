//! Prints the stored record of a player who has finished many games, for the benchmark.
//!
//! `cargo run --example long_record -- 40000`

use std::error::Error;

use hangman_core::daily::{Date, Day};
use hangman_core::saved::format::RECORD;
use hangman_core::{Game, Language, Pack, Random, Record, Rules, SeededRandom};

const PACK: &str = include_str!("../../assets/words/en.tsv");
/// One game in this many is a daily word, so 40,000 games take eleven years.
const GAMES_A_DAY: usize = 10;

fn main() -> Result<(), Box<dyn Error>> {
    let games: usize = std::env::args()
        .nth(1)
        .ok_or("give the number of games")?
        .parse()?;
    let pack = Pack::parse(PACK, Language::English)?;
    let random = &mut SeededRandom::new(1);
    let months = (0..).map_while(|months| Date::FIRST_DAILY.month_start(months));
    let mut dates = months.flat_map(Date::whole_month);

    let mut record = Record::default();
    for number in 0..games {
        let game = play(&pack, random)?;
        if number % GAMES_A_DAY == 0
            && let Some(date) = dates.next()
            && let Some(day) = Day::on(date)
        {
            record.add_daily(day, &game, date);
        } else {
            record.add(&game);
        }
    }
    println!("{}", RECORD.write(&record));
    Ok(())
}

/// A finished game by a player who knows a letter half of the time, and otherwise tries any.
fn play(pack: &Pack, random: &mut SeededRandom) -> Result<Game, Box<dyn Error>> {
    let entry = &pack.entries()[random.below(pack.entries().len())];
    let mut game = Game::new(entry.clone(), pack.language(), Rules::default(), random)?;
    while !game.is_over() {
        let letters = [entry.word(), pack.language().keys()][random.below(2)];
        game.guess_letter(letters.as_bytes()[random.below(letters.len())].into());
    }
    Ok(game)
}
