//! The word, a tile a letter.

use hangman_core::{Game, Tile};
use leptos::prelude::*;

use crate::text;

/// A phrase up to this long stays on one line.
const ONE_LINE: usize = 14;
/// Tiles shrink until this many fit a line; a longer word has to break.
const WIDEST_LINE: usize = 20;

#[component]
pub fn Word(game: Signal<Game>) -> impl IntoView {
    let tiles = Memo::new(move |_| game.read().tiles());
    let blank = move || game.read().rules().blank();
    let parts = move || {
        tiles
            .read()
            .split(|&tile| tile == Tile::Separator(' '))
            .map(<[Tile]>::to_vec)
            .collect::<Vec<_>>()
    };
    let columns = move || {
        let total = tiles.read().len();
        let longest = parts().iter().map(Vec::len).max().unwrap_or_default();
        if total <= ONE_LINE {
            total
        } else {
            longest.max(total / 2 + 2).min(WIDEST_LINE)
        }
    };
    let part = move |tiles: Vec<Tile>| {
        let tiles = tiles.into_iter().map(|tile| tile_view(tile, blank()));
        view! { <span class="word-part">{tiles.collect_view()}</span> }
    };

    view! {
        <div class="word" role="img" aria-label=move || text::game::word_label(&game.read())>
            <div
                class="word-parts"
                translate="no"
                lang=move || game.read().language().slug()
                data-blank=move || blank().to_string()
                style:--columns=move || columns().to_string()
            >
                {move || parts().into_iter().map(part).collect_view().into_any()}
            </div>
        </div>
    }
}

fn tile_view(tile: Tile, blank: char) -> impl IntoView {
    let (class, sign) = match tile {
        Tile::Hidden => ("tile blank", blank),
        Tile::Found(letter) => ("tile found", letter),
        Tile::Unfound(letter) => ("tile unfound", letter),
        Tile::Separator(mark) => ("mark", mark),
    };
    view! { <span class=class>{sign.to_string()}</span> }
}
