//! What the screens about a saved list have in common.

use std::sync::Arc;

use hangman_core::lists::{List, RunKey};
use leptos::prelude::*;

use super::consent::Question;
use super::screen::{Back, Screen};
use super::while_some::while_some;
use crate::route::Route;
use crate::state::{LISTS, RUNS};
use crate::text::t;

pub fn back_to_lists() -> Back {
    Back(Route::Lists, t!(back_to_lists))
}

/// Shows the list with this id, or that there is none.
pub fn with_list(id: u32, show: impl Fn(Memo<Arc<List>>) -> AnyView + Send + 'static) -> AnyView {
    while_some(
        Memo::new(move |_| LISTS.read().get(id).cloned().map(Arc::new)),
        show,
        gone,
    )
}

pub fn gone() -> AnyView {
    view! {
        <Screen title=t!(list_gone_title) back=back_to_lists() class="centred">
            <p class="empty" role="alert">{t!(list_gone)}</p>
        </Screen>
    }
    .into_any()
}

/// What to ask before a run starts again, if that would lose anything.
pub fn restart_question(key: RunKey) -> Option<Question> {
    let runs = RUNS.latest();
    let detail = match runs.get(key)? {
        run if run.has_points() => t!(restart_loses_points),
        run if run.is_under_way() => t!(restart_loses_place),
        _ => return None,
    };
    Some(Question {
        question: t!(restart_question),
        detail,
        yes: t!(restart_yes),
    })
}
