//! The buttons above a list's game.

use leptos::prelude::*;

use super::keep::keep_list;
use super::projector::Projector;
use super::source::Source;
use super::teams;
use crate::browser::{focus, speech};
use crate::components::{Consent, Status};
use crate::dynamic::when;
use crate::text::t;

pub fn tools(source: Source, projector: Projector, status: Status) -> AnyView {
    if source.is_challenge {
        return ().into_any();
    }
    let consent = Consent::default();
    let has_voice = speech::has_voice(move || source.list().alphabet().clone());
    let has_teams = Memo::new(move |_| teams::count(source) > 0);
    let may_choose_teams = Memo::new(move |_| projector.is_on() || has_teams.get());
    let may_hear = Memo::new(move |_| {
        let list = source.list();
        has_voice.get()
            && list
                .hearing()
                .is_offered(list.setup().rules, has_teams.get())
    });

    let hear = move |_| {
        source.with_run(|run| {
            run.game()
                .map(|game| speech::say(game.entry().word(), game.alphabet()))
        });
    };
    let hear =
        move || view! { <button class="button small" on:click=hear>{t!(hear_word)}</button> };
    let class = move || match may_choose_teams.get() {
        true => "run-tools with-teams",
        false => "run-tools",
    };

    view! {
        // A tool that kept the focus would be pressed again by the next Enter.
        <div class=class on:click=|_| focus::to_game()>
            {when(move || may_hear.get(), hear)}
            {keep_list(source, "button small", status)}
            {when(move || may_choose_teams.get(), move || teams::choice(source, consent, status))}
            <button class="button small" aria-pressed=move || projector.is_on().to_string() on:click=move |_| projector.toggle()>
                {t!(projector_view)}
            </button>
        </div>
        {when(move || has_teams.get(), move || teams::standing(source))}
        {consent.dialog()}
    }
    .into_any()
}
