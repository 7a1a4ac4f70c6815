//! What a finished game changed: the mode's own note, new badges and a fuller collection.

use leptos::prelude::*;

use crate::browser::frames;
use crate::dynamic::dynamic;
use crate::game::Credit;
use crate::game::session::Session;
use crate::progress::{self, Gain, News};
use crate::text::t;

/// It is filled in late, so that the last tap is answered first and a screen reader hears of it.
pub fn line(session: Session) -> AnyView {
    let found = RwSignal::new(None);
    frames::after_paint(move || {
        if let Some(game) = session.game.try_get_untracked() {
            let mode = session.mode();
            let is_counted = !matches!(mode.credit().of(&game), Credit::Nobody);
            let news = is_counted.then(|| progress::news(&game));
            found.try_set(Some((mode.ending_note(&game), news)));
        }
    });
    let items = move || found.get().map(|(note, news)| items(note, news));

    view! { <p class="news" aria-live="polite">{dynamic(move || items().unwrap_or_default())}</p> }
        .into_any()
}

/// There is room for two. The collection is the least news, as nearly every win adds to one.
fn items(note: Option<String>, news: Option<News>) -> Vec<AnyView> {
    let link = |class: &'static str, Gain { text, route }| {
        view! { <a class=class href=route>{text}</a> " " }.into_any()
    };
    let note = note.map(|note| view! { <span>{note}</span> " " }.into_any());
    let (badges, word) = news.map_or((Vec::new(), None), |news| (news.badges, news.word));
    let count = badges.len();
    let badge = badges.into_iter().next().map(|first| Gain {
        text: t!(result_new_badges, count, name = first.text),
        ..first
    });
    let gains = [("new-badge", badge), ("", word)];
    let gains = gains
        .into_iter()
        .filter_map(|(class, gain)| Some(link(class, gain?)));
    note.into_iter().chain(gains).take(2).collect()
}
