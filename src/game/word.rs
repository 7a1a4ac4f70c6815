//! The word, a tile a letter.

use std::sync::Arc;

use hangman_core::{Game, Tile};
use leptos::prelude::*;

use crate::text;

/// A phrase up to this long stays on one line.
const ONE_LINE: usize = 14;
/// Tiles shrink until this many fit a line; a longer word has to break.
const WIDEST_LINE: usize = 20;

#[component]
pub fn Word(game: Memo<Arc<Game>>) -> impl IntoView {
    move || {
        let game = game.read();
        let (tiles, blank) = (game.tiles(), game.rules().blank());
        let parts = || tiles.split(|&tile| tile == Tile::Separator(' '));
        let longest = parts().map(<[Tile]>::len).max().unwrap_or_default();
        let columns = match tiles.len() {
            total @ ..=ONE_LINE => total,
            total => longest.max(total / 2 + 2).min(WIDEST_LINE),
        };
        let part = |tiles: &[Tile]| {
            let tiles = tiles.iter().map(|&tile| tile_view(tile, blank));
            view! { <span class="word-part">{tiles.collect::<Vec<_>>()}</span> }.into_any()
        };
        view! {
            <div class="word" role="img" aria-label=text::game::word_label(&game)>
                <div
                    class="word-parts"
                    translate="no"
                    lang=game.language().slug()
                    data-blank=blank.to_string()
                    style:--columns=columns.to_string()
                >
                    {parts().map(part).collect::<Vec<_>>()}
                </div>
            </div>
        }
        .into_any()
    }
}

fn tile_view(tile: Tile, blank: char) -> AnyView {
    let (class, character) = match tile {
        Tile::Hidden => ("tile blank", blank),
        Tile::Found(letter) => ("tile found", letter),
        Tile::Unfound(letter) => ("tile unfound", letter),
        Tile::Separator(mark) => ("mark", mark),
    };
    view! { <span class=class>{character.to_string()}</span> }.into_any()
}
