//! The word, a tile a letter.

use std::sync::Arc;

use hangman_core::{Game, Tile};
use leptos::prelude::*;

use crate::dynamic::dynamic;
use crate::text;

/// Stands for any letter in the shape of a word.
const LETTER: char = '_';
/// A phrase up to this long stays on one line.
const ONE_LINE: usize = 14;
/// Tiles shrink until this many fit a line; a longer word has to break.
const WIDEST_LINE: usize = 20;

#[component]
pub fn Word(game: Memo<Arc<Game>>) -> impl IntoView {
    let tiles = Memo::new(move |_| game.read().tiles());
    // Tiles are made once for each word, so that only a letter just found is seen to land.
    let shape = Memo::new(move |_| {
        let mark = |tile: &Tile| match *tile {
            Tile::Separator(mark) => mark,
            _ => LETTER,
        };
        String::from_iter(tiles.read().iter().map(mark))
    });
    let columns = move || {
        let shape = shape.read();
        let longest = shape.split(' ').map(|part| part.chars().count()).max();
        match shape.chars().count() {
            total @ ..=ONE_LINE => total,
            total => longest
                .unwrap_or_default()
                .max(total / 2 + 2)
                .min(WIDEST_LINE),
        }
    };
    let blank = Memo::new(move |_| game.read().rules().blank().to_string());
    // Letters that join up are unreadable apart, so the finished word is one piece of text.
    let joined = Memo::new(move |_| {
        let game = game.read();
        (game.is_over() && game.alphabet().is_cursive()).then(|| game.entry().word().to_owned())
    });
    let parts = move || {
        if let Some(word) = joined.get() {
            return vec![view! { <span class="joined">{word}</span> }.into_any()];
        }
        let mut start = 0;
        let part = |part: &str| {
            let places = start..start + part.chars().count();
            start = places.end + 1;
            let tiles: Vec<_> = places
                .map(|place| tile_at(place, game, tiles, blank))
                .collect();
            // A number runs from the left in every script.
            let class = if part.contains(LETTER) {
                "word-part"
            } else {
                "word-part number"
            };
            view! { <span class=class>{tiles}</span> }.into_any()
        };
        shape.read().split(' ').map(part).collect::<Vec<_>>()
    };

    view! {
        <div class="word" role="img" aria-label=move || text::game::word_label(&game.read())>
            <div
                class="word-parts"
                translate="no"
                lang=move || game.read().alphabet().tag().to_owned()
                dir=move || game.read().alphabet().direction()
                data-blank=move || blank.get()
                style:--columns=move || columns().to_string()
            >
                {dynamic(parts)}
            </div>
        </div>
    }
}

fn tile_at(
    place: usize,
    game: Memo<Arc<Game>>,
    tiles: Memo<Vec<Tile>>,
    blank: Memo<String>,
) -> AnyView {
    // A shorter word may have come, and this tile not yet have gone.
    let tile = move || tiles.read().get(place).copied().unwrap_or(Tile::Hidden);
    let class = move || match tile() {
        Tile::Hidden => "tile blank",
        Tile::Found(_) => "tile found",
        Tile::Unfound(_) => "tile unfound",
        Tile::Separator(_) => "mark",
    };
    let text = move || match tile() {
        Tile::Hidden => blank.get(),
        _ => game.read_untracked().written_at(place),
    };
    view! { <span class=class>{dynamic(text)}</span> }.into_any()
}
