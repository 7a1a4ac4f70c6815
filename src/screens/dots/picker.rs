//! Choosing the board to play on.

use hangman_core::dots::{BoardSource, Example};
use leptos::prelude::*;

use super::table::Table;
use crate::browser::focus::Focus;
use crate::components::{Select, Switch};
use crate::dynamic::When;
use crate::state::BOARDS;
use crate::text::dots::board_name;
use crate::text::t;

#[component]
pub fn Picker(table: Table, focus: Focus) -> impl IntoView {
    let sources = Memo::new(move |_| {
        let shelf = BOARDS.read();
        let own = shelf
            .boards()
            .iter()
            .map(|own| BoardSource::Own(own.name().to_owned()));
        let mut sources: Vec<_> = Example::ALL
            .into_iter()
            .map(BoardSource::Example)
            .chain(own)
            .collect();
        // A file, or a board that another tab has deleted.
        if !sources.contains(&table.source.read()) {
            sources.push(table.source.get());
        }
        sources
    });

    let choose = move |chosen: String| match sources
        .get()
        .into_iter()
        .find(|source| key(source) == chosen)
    {
        Some(BoardSource::Example(example)) => table.lay_example(example, table.is_challenge()),
        Some(BoardSource::Own(name)) => {
            if let Some(board) = BOARDS.latest().board(&name) {
                table.lay(BoardSource::Own(name), board.clone());
            }
        }
        Some(BoardSource::File(_)) | None => {}
    };
    let set_challenge = move |is_on| {
        if let Some(example) = table.source.get().example() {
            table.lay_example(example, is_on);
        }
    };

    let option = |source: &BoardSource| (key(source), board_name(source));
    let options = Signal::derive(move || sources.read().iter().map(option).collect());

    view! {
        <div class="dots-picker">
            <Select label=t!(dots_board) options value=Signal::derive(move || key(&table.source.read())) on_change=choose focus />
            <When is=move || table.source.read().example().is_some()>
                <Switch label=t!(dots_challenge) value=Signal::derive(move || table.is_challenge()) on_change=set_challenge />
            </When>
        </div>
    }
}

/// Tells boards apart in the picker, where an own board may share an example's name.
fn key(source: &BoardSource) -> String {
    let kind = match source {
        BoardSource::Example(_) => "example",
        BoardSource::Own(_) => "own",
        BoardSource::File(_) => "file",
    };
    format!("{kind}:{}", board_name(source))
}
