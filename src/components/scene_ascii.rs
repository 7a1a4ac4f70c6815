//! The scenes as the Retro look shows them: sprites stamped on a grid of characters.

use hangman_core::{Outcome, Scene};

use super::scene::{Frame, Mood};

const COLUMNS: usize = 36;
const ROWS: usize = 13;

/// A column, a row and the lines to put there. Spaces are transparent, and an opening line
/// break is skipped so that the art lines up in this file.
type Sprite = (u8, u8, &'static str);

const GROUND: Sprite = (0, 12, "^^\"^^^^,^^^^^\"^^^^^^^,^^^^^\"^^^^,^^^");
#[rustfmt::skip]
const SUN: Sprite = (30, 0, r"
\ | /
-(_)-
/ | \");
const CLOUD: Sprite = (0, 1, " .-.\n(___)");
#[rustfmt::skip]
const CONFETTI: Sprite = (2, 4, r"
*          +          .    *

  +     .                +");

const GALLOWS: [Sprite; 12] = [
    (5, 10, "____________________\n|_|______________|_|"),
    (8, 1, "||\n||\n||\n||\n||\n||\n||\n||\n||\n||"),
    (7, 0, "=[]============="),
    (10, 1, " /\n/"),
    (3, 6, "    /\n   /-\n  /--\n /---"),
    (19, 1, "|\n|"),
    (16, 3, " .---.\n(     )\n `-.-'"),
    (18, 6, "[:]\n[_]"),
    (16, 6, " /\n'"),
    (21, 6, "\\\n '"),
    (16, 8, "  /\n_/"),
    (20, 8, "\\\n \\_"),
];
#[rustfmt::skip]
const HILLS: Sprite = (0, 6, r"
         _.--._
   /\ .-'      '-.   _.-._
  /  \            '-'     '
  /  \
 /_,,_\     o      v
   ||      \|/         \|/");
const HEAD_STEP: u8 = 7;
#[rustfmt::skip]
const FREED: Sprite = (15, 4, r"
  .---.
\(     )/
 \`-.-'/
   [:]
   [_]
   / \
 _/   \_");
#[rustfmt::skip]
const UPSIDE_DOWN: Sprite = (16, 3, r"
   |  _
   | /
  [:]
/.-'-.\
(     )
 `---'");
#[rustfmt::skip]
const SHEEP: Sprite = (27, 9, r#"
   ,@@@,
(")@@@@@
   || ||"#);

const FUNNEL: &str = r"
(@@@@@@@@@@@)
 \=~==~===~/
  \~==~===/
   \==~==/
    )~==(
    \=~/
     )=(
     \(
    .oOo.";
const ROOF: &str = r"
   ____[]
  /\/\/\/\
 /________\";
const WALLS: &str = r"
|        |
|   __   |
|__|  |__|";
/// How far the funnel travels: at least one column for each of twelve misses.
const FUNNEL_PATH: u8 = 12;
#[rustfmt::skip]
const RAINBOW: Sprite = (1, 6, r"
      .-=======-.
   .=' .-=====-. '=.
  // .'         '. \\
 // /             \ \\
|| |               | |
|| |               | |");

const BALLOON: &str = r"
 _
(_)
 '";
/// Where each balloon floats; the last is the first to go.
#[rustfmt::skip]
const BUNCH: [(u8, u8); 12] = [
    (18, 2), (14, 2), (22, 2), (16, 0), (20, 0), (12, 0),
    (24, 0), (10, 2), (26, 2), (8, 0), (6, 2), (28, 3),
];
const BEAR: &str = r"
()___()
(     )
/`---'
 (   )
 (_|_)";
#[rustfmt::skip]
const SHRUG: Sprite = (11, 8, r"
   ()___()
   (     )
'\_ `---' _/'
  (_)___(_)");

/// The picture for `frame`: 13 lines of 36 characters.
pub(super) fn draw(frame: Frame) -> String {
    let mut canvas = Canvas([[b' '; COLUMNS]; ROWS]);
    canvas.stamp(GROUND);
    if frame.outcome == Outcome::Won {
        canvas.stamp(CONFETTI);
    }
    match frame.scene {
        Scene::Tornado => tornado(&mut canvas, frame),
        Scene::Balloons => balloons(&mut canvas, frame),
        _ => gallows(&mut canvas, frame),
    }
    canvas.text()
}

fn gallows(canvas: &mut Canvas, frame: Frame) {
    let (pieces, ending, face_row) = match frame.outcome {
        Outcome::Won => (frame.step().min(HEAD_STEP - 1), Some(FREED), 5),
        Outcome::Lost => (HEAD_STEP - 1, Some(UPSIDE_DOWN), 7),
        _ => (frame.step(), None, 4),
    };
    if pieces == 0 && ending.is_none() {
        canvas.stamp(HILLS);
    }
    let built = GALLOWS.into_iter().take(pieces.into());
    for sprite in [SUN, CLOUD, SHEEP].into_iter().chain(built).chain(ending) {
        canvas.stamp(sprite);
    }
    if pieces >= HEAD_STEP || ending.is_some() {
        canvas.stamp((18, face_row, face(frame)));
    }
}

fn tornado(canvas: &mut Canvas, frame: Frame) {
    let (roof, walls) = match frame.outcome {
        Outcome::Lost => ((25, 0), (26, 5)),
        _ => ((23, 6), (24, 9)),
    };
    if frame.outcome == Outcome::Won {
        canvas.stamp(RAINBOW);
    } else {
        canvas.stamp((frame.misses * FUNNEL_PATH / frame.allowed, 3, FUNNEL));
    }
    if matches!(frame.mood(), Mood::Calm | Mood::Won) {
        canvas.stamp(SUN);
    }
    canvas.stamp((roof.0, roof.1, ROOF));
    canvas.stamp((walls.0, walls.1, WALLS));
    canvas.stamp((walls.0 + 3, walls.1, face(frame)));
}

fn balloons(canvas: &mut Canvas, frame: Frame) {
    canvas.stamp(CLOUD);
    canvas.stamp(SUN);
    canvas.stamp(SHEEP);
    if frame.outcome == Outcome::Lost {
        canvas.stamp(SHRUG);
        canvas.stamp((16, 9, face(frame)));
        return;
    }
    for (column, row) in BUNCH.into_iter().take(frame.step().into()) {
        canvas.stamp((column, row, BALLOON));
    }
    let row = if frame.outcome == Outcome::Won { 5 } else { 7 };
    let strings = if frame.step() > 1 {
        "\\|/\n |"
    } else {
        " |\n |"
    };
    canvas.stamp((18, 5, strings));
    canvas.stamp((17, row, "  |\n  o\n_/"));
    canvas.stamp((11, row, BEAR));
    canvas.stamp((13, row + 1, face(frame)));
}

fn face(frame: Frame) -> &'static str {
    match frame.mood() {
        Mood::Calm => "'u'",
        Mood::Uneasy => "o_o",
        Mood::Scared => "O~O",
        Mood::Won => "^o^",
        Mood::Lost if frame.scene == Scene::Balloons => "-.-",
        Mood::Lost => "@_@",
    }
}

struct Canvas([[u8; COLUMNS]; ROWS]);

impl Canvas {
    /// Draws over what is there, dropping anything past the edge.
    fn stamp(&mut self, (column, row, art): Sprite) {
        let art = art.as_bytes();
        let art = art.strip_prefix(b"\n").unwrap_or(art);
        let rows = self.0.iter_mut().skip(row.into());
        for (cells, line) in rows.zip(art.split(|&byte| byte == b'\n')) {
            for (cell, &ink) in cells.iter_mut().skip(column.into()).zip(line) {
                if ink != b' ' {
                    *cell = ink;
                }
            }
        }
    }

    fn text(&self) -> String {
        let mut text = String::new();
        for row in &self.0 {
            text.extend(row.iter().copied().map(char::from));
            text.push('\n');
        }
        text
    }
}
