//! A finished word, with the places that went wrong.

use hangman_core::{Game, Tile};
use leptos::prelude::*;

/// Only spelling has such places.
pub fn marked_word(game: &Game) -> AnyView {
    let places: Vec<usize> = game
        .slips()
        .iter()
        .filter_map(|slip| slip.place())
        .collect();
    let (mut pieces, mut plain, mut letters) = (Vec::new(), String::new(), 0);
    for (place, tile) in game.tiles().into_iter().enumerate() {
        let is_letter = !matches!(tile, Tile::Separator(_));
        letters += usize::from(is_letter);
        if is_letter && places.contains(&letters) {
            pieces.push(std::mem::take(&mut plain).into_any());
            pieces.push(view! { <mark>{game.written_at(place)}</mark> }.into_any());
        } else {
            plain += &game.written_at(place);
        }
    }
    pieces.push(plain.into_any());
    pieces.into_any()
}
