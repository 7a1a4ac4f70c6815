//! A scene as the Retro look shows it: sprites stamped on a grid of characters.

use super::frame::{Frame, Mood};

const COLUMNS: usize = 36;
const ROWS: usize = 13;
/// Starts a sprite, with its place and when it shows. `docs/scenes.md` has the format.
const HEADER: &str = "= ";
const FACE: &str = "%%%";

/// The picture that `sprites` make of `frame`: 13 lines of 36 characters.
pub fn draw(sprites: &str, frame: Frame) -> String {
    let mut canvas = [[b' '; COLUMNS]; ROWS];
    let mut pen = None;
    for line in sprites.lines() {
        if let Some(header) = line.strip_prefix(HEADER) {
            pen = place(header, frame);
        } else if let Some((column, row)) = &mut pen {
            let line = if line == FACE {
                face(frame.mood())
            } else {
                line
            };
            let cells = canvas.get_mut(*row).into_iter().flatten().skip(*column);
            for (cell, ink) in cells.zip(line.bytes()).filter(|(_, ink)| *ink != b' ') {
                *cell = ink;
            }
            *row += 1;
        }
    }
    let lines = canvas.iter().flat_map(|row| row.iter().chain(b"\n"));
    lines.copied().map(char::from).collect()
}

/// The column and row of a sprite, if it shows in `frame`.
fn place(header: &str, frame: Frame) -> Option<(usize, usize)> {
    let number = |word: &str| word.parse::<u32>().ok().map(|number| number as usize);
    let mut words = header.split(' ');
    let (mut column, row) = (number(words.next()?)?, number(words.next()?)?);
    let step = usize::from(frame.step());
    let mut is_in_mood = None;
    for word in words {
        match word
            .split_once('=')
            .and_then(|(name, value)| Some((name, number(value)?)))
        {
            Some(("from", first)) if step < first => return None,
            Some(("until", last)) if step > last => return None,
            Some(("drift", way)) => {
                column += way * usize::from(frame.misses) / usize::from(frame.allowed)
            }
            Some(_) => {}
            None => {
                *is_in_mood.get_or_insert(false) |=
                    [frame.mood().slug(), frame.outcome.slug()].contains(&word)
            }
        }
    }
    is_in_mood.unwrap_or(true).then_some((column, row))
}

fn face(mood: Mood) -> &'static str {
    match mood {
        Mood::Calm => "'u'",
        Mood::Uneasy => "o_o",
        Mood::Scared => "O~O",
        Mood::Won => "^o^",
        Mood::Lost => "@_@",
    }
}
