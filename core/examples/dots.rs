//! Prints one run of Dots, from the first dot to a full board.
//!
//! `cargo run -p hangman-core --example dots -- [--seed N] [--pad] [BOARD]`

use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use hangman_core::SeededRandom;
use hangman_core::dots::{Board, Example, Game, InvalidBoard, ShortRows, Step};

const USAGE: &str = "usage: dots [--seed N] [--pad] [BOARD]
  BOARD     a text file of O, ^ and spaces, a row a line (default: Orchard)
  --seed N  repeat a run
  --pad     fill short rows with spaces";

/// Above this many cells, a picture of every dot would run to megabytes.
const MOST_CELLS_PICTURED: usize = 400;

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("{message}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<(), String> {
    let mut seed = RandomState::new().hash_one(());
    let mut short_rows = ShortRows::Refuse;
    let mut path = None;
    let mut arguments = std::env::args_os().skip(1);
    while let Some(argument) = arguments.next() {
        match argument.to_str() {
            Some("--help" | "-h") => {
                println!("{USAGE}");
                return Ok(());
            }
            Some("--pad") => short_rows = ShortRows::Pad,
            Some("--seed") => {
                let number = arguments
                    .next()
                    .and_then(|text| text.to_str()?.parse().ok());
                seed = number.ok_or("--seed needs a whole number")?;
            }
            Some(option) if option.starts_with('-') => return Err(USAGE.into()),
            _ if path.is_some() => return Err(USAGE.into()),
            _ => path = Some(PathBuf::from(argument)),
        }
    }
    let board = match path {
        Some(path) => {
            open(&path, short_rows).map_err(|why| format!("{}: {why}", path.display()))?
        }
        None => Example::default().board(),
    };
    match play(Game::new(board), seed, &mut BufWriter::new(io::stdout())) {
        // A reader such as `head` may have seen enough.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.to_string()),
        _ => Ok(()),
    }
}

fn open(path: &Path, short_rows: ShortRows) -> Result<Board, String> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| {
            file.take(Board::MAX_FILE_BYTES as u64)
                .read_to_end(&mut bytes)
        })
        .map_err(|error| error.to_string())?;
    Board::read(&bytes, short_rows).map_err(|error| match error {
        InvalidBoard::UnevenRow { .. } => format!("{error} (--pad fills short rows with spaces)"),
        _ => error.to_string(),
    })
}

fn play(mut game: Game, seed: u64, out: &mut impl Write) -> io::Result<()> {
    let mut random = SeededRandom::new(seed);
    let is_pictured = game.width() * game.height() <= MOST_CELLS_PICTURED;
    let mut dots = 0;
    writeln!(out, "Seed {seed}\n{}", game.board())?;
    while let Some(column) = game.random_column(&mut random) {
        game.drop_dot(column).map_err(io::Error::other)?;
        dots += 1;
        write!(out, "Dot {dots}: ({column},0)")?;
        while let Ok(Step::Moved(to)) = game.step(&mut random) {
            write!(out, " ({},{})", to.x, to.y)?;
        }
        writeln!(out)?;
        if is_pictured || game.is_full() {
            writeln!(out, "{}", game.board())?;
        }
    }
    writeln!(out, "The board is full. Dots dropped: {dots}.")?;
    out.flush()
}
