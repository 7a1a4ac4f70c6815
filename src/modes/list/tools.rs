//! The buttons above a list's game.

use leptos::prelude::*;

use super::keep::keep_list;
use super::projector::Projector;
use super::source::Source;
use super::teams;
use crate::browser::speech;
use crate::components::Status;
use crate::text::t;

pub fn tools(source: Source, projector: Projector, status: Status) -> AnyView {
    let has_voice = speech::has_voice(move || source.list().language());
    let has_teams = Memo::new(move |_| teams::count(source) > 0);
    let may_choose_teams = Memo::new(move |_| projector.is_on() || has_teams.get());

    let hear = move |_| {
        source.with_run(|run| {
            run.game()
                .map(|game| speech::say(game.entry().word(), game.language()))
        });
    };
    let hear = move || match has_voice.get() {
        true => {
            view! { <button class="button small" on:click=hear>{t!(hear_word)}</button> }.into_any()
        }
        false => ().into_any(),
    };
    let project = match source.is_challenge {
        true => ().into_any(),
        false => view! {
            <button class="button small" aria-pressed=move || projector.is_on().to_string() on:click=move |_| projector.toggle()>
                {t!(projector_view)}
            </button>
        }
        .into_any(),
    };

    view! {
        <div class="run-tools">
            {hear}
            {keep_list(source, "button small", status)}
            {move || if may_choose_teams.get() { teams::choice(source, status) } else { ().into_any() }}
            {project}
        </div>
        {move || if has_teams.get() { teams::standing(source) } else { ().into_any() }}
    }
    .into_any()
}
