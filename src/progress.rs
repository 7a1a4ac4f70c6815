//! Keeping the player's collections and badges up to date, for the screens that show them.
//!
//! Nothing in `main` may call this: a first guess has no bytes to spare for it.

use hangman_core::progress::{Badge, Evidence, Progress};
use hangman_core::{Game, Language};
use leptos::task::spawn_local;

use crate::packs;
use crate::route::Route;
use crate::state::{DAILY, GAME, JOURNEY, PROGRESS, RECORD};
use crate::text;

/// Something that a game added, and the screen that shows it.
#[derive(Clone, PartialEq)]
pub struct Gain {
    pub text: String,
    pub route: Route,
}

#[derive(Clone, PartialEq)]
pub struct News {
    /// The name of each badge earned.
    pub badges: Vec<Gain>,
    /// Such as "Animals: 12 of 151".
    pub word: Option<Gain>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Summary {
    pub words: usize,
    pub badges: usize,
    pub all_badges: usize,
}

/// Stores what the record, the free game and the Journey show. It follows no signal.
pub fn catch_up() {
    catch_up_with(&[]);
}

/// The same, with the daily games too, which take longer to read.
pub fn catch_up_fully() {
    let daily = DAILY.latest();
    catch_up_with(&daily.games().collect::<Vec<_>>());
}

fn catch_up_with(games: &[&Game]) {
    store_progress(games);
    // The first release kept no category with a word, so those wins wait for their pack.
    for language in PROGRESS.latest().packs_wanted(&RECORD.latest()) {
        if packs::loaded(language).is_none() {
            spawn_local(async move {
                if packs::load(language).await.is_ok() {
                    store_progress(&[]);
                }
            });
        }
    }
}

fn store_progress(games: &[&Game]) {
    let stored = PROGRESS.latest();
    let mut progress = Progress::clone(&stored);
    with_evidence(games, &mut |evidence| progress.catch_up(evidence));
    if progress != *stored {
        PROGRESS.update(|stored| *stored = progress);
    }
}

/// Lends all that is at hand about the player's play, `games` included.
pub fn with_evidence(games: &[&Game], visit: &mut dyn FnMut(&Evidence)) {
    let (record, free_game, journeys) = (RECORD.latest(), GAME.latest(), JOURNEY.latest());
    let packs = Language::ALL.iter().copied().filter_map(packs::loaded);
    let packs: Vec<_> = packs.collect();
    let mut evidence = Evidence::of(&record);
    evidence.games.extend(games);
    evidence.games.extend(free_game.as_ref());
    evidence.packs.extend(packs.iter().map(|pack| &**pack));
    evidence.journeys = Some(&journeys);
    visit(&evidence);
}

/// Catches up, and tells what `game` added. The record must have counted it. It follows no signal.
pub fn news(game: &Game) -> News {
    catch_up_with(&[game]);
    let progress = PROGRESS.latest();
    let news = progress.news(game);
    let badge = |&badge: &Badge| Gain {
        text: text::progress::badge_name(badge),
        route: Route::Badges,
    };
    News {
        badges: news.badges.iter().map(badge).collect(),
        word: news.collected.map(|won| collected(game, &progress, won)),
    }
}

fn collected(game: &Game, progress: &Progress, won: usize) -> Gain {
    let (language, category) = (game.language(), game.entry().category().unwrap_or_default());
    let fills = packs::loaded(language).map(|pack| progress.fills(&pack));
    let fill = fills
        .iter()
        .flatten()
        .find(|fill| fill.category == category);
    Gain {
        text: text::progress::collected(category, won, fill),
        route: collection_route(language, category),
    }
}

pub fn collection_route(language: Language, category: &str) -> Route {
    Route::Collection([language.slug(), category].join("/"))
}

/// The player's figures, as of the last [`catch_up`]. Reactive.
pub fn summary() -> Summary {
    let progress = PROGRESS.read();
    Summary {
        words: progress.words(),
        badges: progress.badges(),
        all_badges: Badge::ALL.len(),
    }
}
