//! Classic Hangman in a terminal: `cargo run -p hangman-core --example console`.

use std::error::Error;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, Write};

use hangman_core::{Game, Outcome, OwnWords, Preset, Reply, SeededRandom, Seen, Settings, deal};

fn main() -> Result<(), Box<dyn Error>> {
    let mut random = SeededRandom::new(RandomState::new().hash_one(0));
    let mut settings = Settings::default();
    settings.choices.choose_preset(Preset::Classic);
    let mut seen = Seen::default();
    loop {
        println!("\nA new word!");
        let mut game = deal(
            &settings,
            None,
            &OwnWords::default(),
            &mut seen,
            &mut random,
        )?;
        if !play(&mut game)? {
            println!("Goodbye!");
            return Ok(());
        }
        let word = game.pattern();
        match game.outcome() {
            Outcome::Won => println!("You won! The word was {word}."),
            _ => println!("You lost. The word was {word}."),
        }
    }
}

/// Plays to the end of the game, or returns false when the player quits.
fn play(game: &mut Game) -> io::Result<bool> {
    while !game.is_over() {
        println!(
            "\nWord: {}",
            game.pattern()
                .replace('_', &game.rules().blank().to_string())
        );
        println!("Misses left: {}", game.misses_left());
        println!("Wrong guesses: {}", game.wrong_guesses().join(" "));
        let wants_letter = match ask("1. Guess a letter 2. Guess the word 3. Quit")?.as_deref() {
            Some("1") => true,
            Some("2") => false,
            Some("3") | None => return Ok(false),
            Some(_) => {
                println!("Choose 1, 2 or 3.");
                continue;
            }
        };
        let Some(guess) = ask(if wants_letter {
            "Your letter:"
        } else {
            "Your word:"
        })?
        else {
            return Ok(false);
        };
        let is_too_long = wants_letter && guess.chars().count() > 1;
        let reply = if is_too_long {
            Reply::NotALetter
        } else {
            game.guess(&guess)
        };
        println!("{}", describe(&reply));
    }
    Ok(true)
}

/// The next line typed, or `None` at the end of the input.
fn ask(prompt: &str) -> io::Result<Option<String>> {
    print!("{prompt}\n> ");
    io::stdout().flush()?;
    let mut line = Vec::new();
    let length = io::stdin().lock().read_until(b'\n', &mut line)?;
    Ok((length > 0).then(|| String::from_utf8_lossy(&line).trim().to_owned()))
}

fn describe(reply: &Reply) -> String {
    match reply {
        Reply::Hit(key) => format!("Yes, there is a letter {key}."),
        Reply::Miss(key) => format!("No {key} in this word."),
        Reply::RightWord => "That is the word!".into(),
        Reply::WrongWord(word) => format!("It is not {word}."),
        Reply::RepeatedLetter => "Already entered that letter!".into(),
        Reply::NotALetter => "You are trying to enter a non-letter!".into(),
        _ => "A word has only letters. That cost nothing.".into(),
    }
}
