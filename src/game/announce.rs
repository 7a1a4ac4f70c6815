//! What the status line says during a game, to everyone and to screen readers.

use hangman_core::{Game, Outcome, Reply};

use crate::components::{Status, Tone};
use crate::text;

/// Says the mode's own line, or else the usual one.
pub fn opening(status: Status, own_line: Option<String>, game: &Game) {
    if game.is_over() {
        return ending(status, String::new(), game);
    }
    let shown = own_line.unwrap_or_else(|| text::game::opening(game));
    status.say_more(Tone::Plain, shown, text::game::whole_state(game));
}

pub fn reply(status: Status, reply: &Reply, game: &Game) {
    let shown = text::game::reply(reply, game);
    if game.is_over() && (reply.counted() || *reply == Reply::Over) {
        return ending(status, shown, game);
    }
    let tone = match reply {
        Reply::Hit(_) => Tone::Good,
        Reply::Miss(_) | Reply::WrongWord(_) => Tone::Bad,
        _ => Tone::Plain,
    };
    let spoken = reply
        .counted()
        .then(|| text::game::reply_details(reply, game));
    status.say_more(tone, shown, spoken.unwrap_or_default());
}

fn ending(status: Status, last_reply: String, game: &Game) {
    let tone = match game.outcome() {
        Outcome::Won => Tone::Good,
        _ => Tone::Bad,
    };
    let clue = game.shown_clue().unwrap_or_default().to_owned();
    let spoken = text::sentences(&[last_reply, clue]);
    status.say_more(tone, text::game::ending(game), spoken);
}
