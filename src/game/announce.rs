//! What the status line says during a game, to everyone and to screen readers.

use hangman_core::{Action, Alphabet, Game, Outcome, Reply};

use crate::browser::has_letter;
use crate::components::{Status, Tone};
use crate::text::game::Chances;
use crate::text::{self, t};

/// Says the mode's own line, or else the usual one.
pub fn opening(status: Status, own_line: Option<String>, whole_state: String, game: &Game) {
    if game.is_over() {
        return ending(status, String::new(), game);
    }
    let shown = own_line.unwrap_or_else(|| text::game::opening(game));
    status.say_more(Tone::Plain, shown, whole_state);
}

pub fn reply(status: Status, action: &Action, reply: &Reply, game: &Game, chances: Chances) {
    let shown = match foreign_letter(action, game.alphabet()) {
        Some(letter) if matches!(reply, Reply::NotALetter | Reply::NotAWord) => {
            t!(
                reply_foreign_letter,
                letter,
                alphabet = text::names::alphabet(game.alphabet())
            )
        }
        _ => text::game::reply(reply, game, chances),
    };
    if game.is_over() && (reply.counted() || *reply == Reply::Over) {
        // After the result, only these still add anything.
        let is_news = matches!(reply, Reply::RightWord | Reply::GaveUp | Reply::Over);
        return ending(status, if is_news { shown } else { String::new() }, game);
    }
    let tone = match reply {
        Reply::Hit(_) => Tone::Good,
        Reply::Miss(_) | Reply::WrongWord(_) => Tone::Bad,
        _ => Tone::Plain,
    };
    let spoken = reply
        .counted()
        .then(|| text::game::reply_details(reply, game, chances));
    status.say_more(tone, shown, spoken.unwrap_or_default());
}

/// A letter in the guess that the game's alphabet lacks: a sign of the wrong keyboard.
fn foreign_letter(action: &Action, alphabet: &Alphabet) -> Option<char> {
    let is_foreign = |&each: &char| alphabet.key(each).is_none() && has_letter(&String::from(each));
    match action {
        Action::Letter(letter) => Some(*letter).filter(is_foreign),
        Action::Guess(text) => text.chars().find(is_foreign),
        _ => None,
    }
}

fn ending(status: Status, last_reply: String, game: &Game) {
    let tone = match game.outcome() {
        Outcome::Won if game.is_right() => Tone::Good,
        Outcome::Won => Tone::Plain,
        _ => Tone::Bad,
    };
    let spoken = text::sentences(&[last_reply, text::game::points(game), text::game::clue(game)]);
    status.say_more(tone, text::game::ending(game), spoken);
}
