//! What is said during a game.

use hangman_core::{Game, KeyState, NoHint, Outcome, Reply, Tile, score};

use super::{count, names, series};

pub const CLUE_LOADING: &str = "Fetching the clue…";
pub const CLUE_FAILED: &str = "The clue could not be loaded.";
pub const CLUE_GONE: &str = "This word has no clue.";

/// The line that opens a game.
pub fn opening(game: &Game) -> &'static str {
    match game.outcome() {
        Outcome::Playing if game.is_evil() => "This host dodges: it has picked no word. Corner it!",
        Outcome::Playing if game.turns().is_empty() => "Pick a letter.",
        _ => "Carry on where you left off.",
    }
}

/// What came of an action, for everyone to see.
pub fn reply(reply: &Reply, game: &Game) -> String {
    match reply {
        Reply::Hit(key) => match game.places(*key).len() {
            1 => format!("Yes, {key} is in the word."),
            2 => format!("Yes, {key} is in the word twice."),
            times => format!("Yes, {key} is in the word {times} times."),
        },
        Reply::Miss(key) => format!("No {key} in this word."),
        Reply::RightWord => "That’s it!".into(),
        Reply::WrongWord(word) => format!("It is not {word}."),
        Reply::Clue if game.is_evil() => "The host admits the category.".into(),
        Reply::Clue => "Here is the clue.".into(),
        Reply::Revealed(key) => format!("The hint shows {key}, and costs a miss."),
        Reply::GaveUp => "You gave up.".into(),
        Reply::RepeatedLetter => "Already entered that letter!".into(),
        Reply::RepeatedWord => "Already tried that word!".into(),
        Reply::NotALetter => "You are trying to enter a non-letter!".into(),
        Reply::NoHint(NoHint::LastLetter) => "No hint for the last letter. You can do it!".into(),
        Reply::NoHint(NoHint::LastMiss) => "No hint: it would cost your last miss.".into(),
        Reply::NoHint(_) => "Hints are turned off in this game.".into(),
        Reply::Over => "This game is over.".into(),
        _ => "A guess needs 1 to 40 letters and nothing else. That cost nothing.".into(),
    }
}

/// What a screen reader adds to [`reply`]: the places, and how the game now stands.
pub fn reply_details(reply: &Reply, game: &Game) -> String {
    let news = match reply {
        Reply::Hit(key) | Reply::Revealed(key) => {
            let places: Vec<String> = game.places(*key).iter().map(usize::to_string).collect();
            let noun = if places.len() == 1 { "Place" } else { "Places" };
            format!("{noun} {}. ", series(&places))
        }
        Reply::Clue => {
            let category = game.shown_category().map(names::titled);
            let clue = game
                .shown_clue()
                .or(category.as_deref().filter(|_| game.is_evil()));
            clue.map(|clue| format!("{clue}. ")).unwrap_or_default()
        }
        _ => String::new(),
    };
    format!("{news}{}. {}.", spoken_pattern(game), misses_left(game))
}

/// How the game ended, naming the whole word.
pub fn ending(game: &Game) -> String {
    let word = game.pattern();
    match (game.outcome(), score(game)) {
        (Outcome::Won, 0) => format!("You won! The word was {word}."),
        (Outcome::Won, points) => format!(
            "You won {}! The word was {word}.",
            count(points as usize, "point", "points")
        ),
        _ => format!("You lost. The word was {word}."),
    }
}

/// Everything on the screen, to be read out on demand.
pub fn whole_state(game: &Game) -> String {
    let mut sentences = Vec::new();
    sentences.extend(
        game.shown_category()
            .map(|slug| format!("Category: {}", names::titled(slug))),
    );
    sentences.extend(game.shown_clue().map(|clue| format!("Clue: {clue}")));
    sentences.push(word_label(game));
    sentences.push(misses_left(game));
    let wrong = game.wrong_guesses();
    sentences.push(if wrong.is_empty() {
        "No wrong guesses".into()
    } else {
        format!("Wrong guesses: {}", wrong.join(", "))
    });
    sentences.extend(game.is_evil().then(|| words_left(game)));
    sentences.join(". ") + "."
}

/// The word's name for a screen reader.
pub fn word_label(game: &Game) -> String {
    let letters = game
        .tiles()
        .iter()
        .filter(|tile| !matches!(tile, Tile::Separator(_)))
        .count();
    format!("{letters} letters: {}", spoken_pattern(game))
}

/// "blank, T, T, blank, blank", where a screen reader would say "underscore" or nothing.
fn spoken_pattern(game: &Game) -> String {
    let name = |sign| match sign {
        '_' => "blank".into(),
        ' ' => "space".into(),
        '-' => "hyphen".into(),
        '\'' | '’' => "apostrophe".into(),
        letter => String::from(letter),
    };
    game.pattern()
        .chars()
        .map(name)
        .collect::<Vec<String>>()
        .join(", ")
}

pub fn misses_left(game: &Game) -> String {
    count(game.misses_left().into(), "miss left", "misses left")
}

pub fn words_left(game: &Game) -> String {
    count(game.words_left(), "word remains", "words remain")
}

/// A key's name, with what is known about it.
pub fn key_label(key: char, state: KeyState) -> String {
    match state {
        KeyState::Unused => key.into(),
        KeyState::Hit => format!("{key}, in the word"),
        KeyState::Miss => format!("{key}, not in the word"),
    }
}
