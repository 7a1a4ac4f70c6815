//! Boards as text files.

use hangman_core::dots::{Board, BoardSource, InvalidBoard, ShortRows};
use web_sys::File;

use crate::browser::files;
use crate::text::{self, t};

/// A file that was refused, with the board that padding its rows would give.
#[derive(Clone)]
pub struct Refusal {
    pub message: String,
    pub padded: Option<(BoardSource, Board)>,
}

pub fn save(name: &str, board: &Board) {
    files::save(&format!("{}.txt", stem(name)), "text/plain", &board.save());
}

pub async fn read(file: &File) -> Result<(BoardSource, Board), Refusal> {
    let name = file.name();
    let refuse = |cause: String, padded| Refusal {
        message: text::sentences(&[t!(dots_not_opened, file = &name), cause]),
        padded,
    };
    if file.size() > Board::MAX_FILE_BYTES as f64 {
        let cause = text::dots::with_size_limit(t!(dots_file_too_large));
        return Err(refuse(cause, None));
    }
    let bytes = files::read(file)
        .await
        .ok_or_else(|| refuse(t!(dots_file_unreadable), None))?;
    let source = BoardSource::File(stem(&name));
    match Board::read(&bytes, ShortRows::Refuse) {
        Ok(board) => Ok((source, board)),
        Err(error @ InvalidBoard::UnevenRow { .. }) => {
            let padded = Board::read(&bytes, ShortRows::Pad).ok();
            Err(refuse(
                text::dots::invalid(error),
                padded.map(|board| (source, board)),
            ))
        }
        Err(error) => Err(refuse(text::dots::invalid(error), None)),
    }
}

/// A file's name without `.txt`, and never blank.
fn stem(name: &str) -> String {
    match name.strip_suffix(".txt").unwrap_or(name).trim() {
        "" => t!(dots_new_name),
        stem => stem.to_owned(),
    }
}
