//! Playing through a list, on the one play screen.

use hangman_core::lists::{List, Run, RunKey};
use hangman_core::{Action, Game, Reply};
use leptos::prelude::*;

use super::projector::{Projector, Scoreboard, TeamChoice};
use super::sources::KeepList;
use super::summary::Summary;
use crate::browser::{random, speech};
use crate::components::{GameView, Status, Tone, while_some};
use crate::{store, text};

/// What is being played.
#[derive(Clone, Copy)]
pub struct Source {
    pub key: RunKey,
    pub list: Memo<List>,
    pub is_challenge: bool,
}

impl Source {
    pub fn title(self) -> Signal<String> {
        Signal::derive(move || match self.key {
            RunKey::Practice => "Practice".into(),
            _ if self.is_challenge => "Challenge".into(),
            _ => text::lists::name(&self.list.read()),
        })
    }
}

/// Changes a stored run, starting it first if there is none.
pub fn change<T>(key: RunKey, list: &List, change: impl FnOnce(&mut Run) -> T) -> T {
    store::RUNS.update(|runs| {
        let mut run = runs
            .get(key)
            .cloned()
            .unwrap_or_else(|| Run::new(list, &mut random::generator()));
        let result = change(&mut run);
        runs.set(key, run);
        result
    })
}

pub fn restart(key: RunKey, list: &List) {
    change(key, list, |run| run.restart(list, &mut random::generator()));
}

#[component]
pub fn Playing(source: Source) -> impl IntoView {
    let runs = store::RUNS.watch();
    let run = Memo::new(move |_| runs.read().get(source.key).cloned());
    let projector = Projector::new();

    // There is no run at first, or after another tab changes player or erases everything.
    Effect::new(move || {
        if run.read().is_none() {
            change(source.key, &source.list.read_untracked(), |_| ());
        }
    });

    let show = move |run: Memo<Run>| {
        while_some(
            Memo::new(move |_| run.read().game().cloned()),
            move |game| view! { <ListGame source run game projector /> }.into_any(),
            move || view! { <Summary source run /> }.into_any(),
        )
    };
    view! {
        <div class="run" class:projector=move || projector.is_on()>
            {while_some(run, show, || ().into_any())}
        </div>
    }
}

#[component]
fn ListGame(
    source: Source,
    run: Memo<Run>,
    game: Memo<Game>,
    projector: Projector,
) -> impl IntoView {
    let Source {
        key,
        list,
        is_challenge,
    } = source;
    let status = Status::default();
    let language = Signal::derive(move || game.read().language());
    let has_voice = speech::has_voice(language);
    let teams = Memo::new(move |_| run.read().teams().cloned());
    let id = Memo::new(move |_| game.read().id());
    // These walk the whole list, so they follow the word rather than every guess.
    let place =
        Memo::new(move |_| id.with(|_| text::lists::place(&run.read_untracked(), &list.read())));
    let is_last =
        Memo::new(move |_| id.with(|_| run.read_untracked().waiting(&list.read()).is_empty()));
    let opening = Signal::derive(move || {
        let is_fresh = game.read().turns().is_empty();
        (is_challenge && is_fresh)
            .then(|| "A friend has hidden a word for you. Pick a letter.".to_owned())
    });

    let act = move |action: Action| {
        change(key, &list.read_untracked(), |run| {
            let reply = run.play(|game| game.act(&action)).unwrap_or(Reply::Over);
            // A team's game is nobody's own.
            if let Some(game) = run
                .game()
                .filter(|_| reply.counted() && run.teams().is_none())
            {
                store::count(game);
            }
            reply
        })
    };
    let advance = move |_| {
        let list = list.get();
        change(key, &list, |run| {
            run.advance(&list, &mut random::generator())
        });
    };
    let set_teams = Callback::new(move |count| {
        change(key, &list.read_untracked(), |run| run.set_teams(count));
        status.say(
            Tone::Plain,
            if count > 0 {
                text::lists::team_rules()
            } else {
                "No teams.".into()
            },
        );
    });
    let hear = move |_| speech::say(game.read().entry().word(), language.get());

    let extra = move || {
        view! {
            <div class="run-tools">
                <Show when=move || has_voice.get()>
                    <button class="button small" on:click=hear>"Hear the word"</button>
                </Show>
                <KeepList source class="button small" status />
                <Show when=move || projector.is_on() || teams.read().is_some()>
                    <TeamChoice teams on_change=set_teams />
                </Show>
                {(!is_challenge).then(|| view! {
                    <button class="button small" aria-pressed=move || projector.is_on().to_string() on:click=move |_| projector.toggle()>
                        "Projector view"
                    </button>
                })}
            </div>
            <Show when=move || teams.read().is_some()>
                <Scoreboard
                    scores=Signal::derive(move || teams.read().iter().flat_map(|teams| teams.scores()).copied().collect())
                    turn=Signal::derive(move || teams.read().as_ref().filter(|_| !game.read().is_over()).map(|teams| teams.turn()))
                    name=text::lists::team
                />
            </Show>
        }
    };

    view! {
        <GameView
            game
            on_action=act
            title=source.title()
            standing=Signal::derive(move || if is_challenge { String::new() } else { place.get() })
            scene=Signal::derive(move || Some(list.read().setup().scene))
            status
            opening
            missing_clue=|| text::game::CLUE_GONE
            extra
        >
            {match is_challenge {
                true => view! { <a class="button primary" href="#/challenge">"Send one back"</a> }.into_any(),
                false => view! {
                    <button class="button primary" on:click=advance>
                        {move || if is_last.get() { "See summary" } else { "Next word" }}
                    </button>
                }.into_any(),
            }}
        </GameView>
    }
}
