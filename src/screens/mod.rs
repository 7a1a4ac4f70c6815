//! One module a screen, and the two tables from route to screen.

mod backup;
mod daily;
mod dots;
mod goodbye;
mod lists;
mod menu;
mod new_game;
mod not_found;
mod play;
mod players;
mod review;
mod rules;
mod settings;
mod solver;
mod stats;
mod submit;

use leptos::prelude::*;

use crate::browser::shell;
use crate::route::Route;
pub use play::NewGameOrder;

/// The screens of a first visit. What only [`full`] names is left out of the starter module.
pub fn starter(route: Route) -> AnyView {
    match route {
        Route::Menu => menu::Menu().into_any(),
        Route::Play => play::Play().into_any(),
        Route::Goodbye => goodbye::Goodbye().into_any(),
        _ => {
            shell::ask_for_full_module();
            ().into_any()
        }
    }
}

/// Every screen.
pub fn full(route: Route) -> AnyView {
    match route {
        Route::Menu | Route::Play | Route::Goodbye => starter(route),
        Route::NewGame => new_game::NewGame().into_any(),
        Route::Review => review::Review().into_any(),
        Route::Solver => solver::Solver().into_any(),
        Route::Rules => rules::Rules().into_any(),
        Route::Daily(asked) => view! { <daily::Daily asked /> }.into_any(),
        Route::Calendar => daily::DailyCalendar().into_any(),
        Route::Stats => stats::Stats().into_any(),
        Route::Players => players::PlayersScreen().into_any(),
        Route::Backup => backup::BackupScreen().into_any(),
        Route::Submit => submit::Submit().into_any(),
        Route::Settings => settings::Settings().into_any(),
        Route::Dots => dots::Dots().into_any(),
        Route::Lists(page) => lists::screen(page),
        Route::NotFound => not_found::NotFound().into_any(),
    }
}
