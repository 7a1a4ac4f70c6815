//! Naming, adding, switching and removing players.

use hangman_core::{Player, PlayerError, Players};
use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use crate::browser::focus::Focus;
use crate::browser::{self, random};
use crate::components::{Confirm, Screen, Status, StatusLine, Tone};
use crate::effect::effect;
use crate::state::{BOARDS, PLAYERS, RECORD, whole};
use crate::text::{self, record::name, t};

#[component]
pub fn PlayersScreen() -> impl IntoView {
    // A memo, so that a change to another player does not wipe a name that is being typed.
    let current = Memo::new(|_| PLAYERS.read().current().clone());
    let (own_name, new_name) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let leaving = RwSignal::new(None::<Player>);
    let (naming, listing) = (Status::default(), Status::default());
    let heading = Focus::default();

    let rename = move |typed: String| {
        if change(naming, |players| {
            check_reserved(&typed)?;
            players.rename(current.read().id(), &typed)
        }) {
            naming.say(
                Tone::Good,
                match current.read().name() {
                    Some(name) => t!(greeting, name),
                    None => t!(players_nameless),
                },
            );
        }
    };
    let switch = move |find: &dyn Fn(&mut Players) -> Result<u32, PlayerError>| {
        let is_done = change(listing, |players| {
            find(players).and_then(|id| players.switch(id))
        });
        if is_done {
            naming.clear();
            listing.say(
                Tone::Good,
                t!(players_switched, name = name(&current.read())),
            );
        }
        is_done
    };
    let add = move |typed: String| {
        let add = |players: &mut Players| {
            check_reserved(&typed)?;
            players.add(&typed, &mut random::generator())
        };
        if switch(&add) {
            new_name.set(String::new());
        }
    };
    let remove = move |player: &Player| {
        let before = PLAYERS.latest();
        if change(listing, |players| players.remove(player.id())) {
            if BOARDS.latest().has_results(&before, player.id()) {
                BOARDS.update(|shelf| shelf.forget(&before, player.id()));
            }
            whole::erase_player(player.id());
            listing.say(Tone::Plain, t!(players_removed, name = name(player)));
            heading.take();
        }
    };
    effect(move || own_name.set(current.read().name().unwrap_or_default().into()));

    view! {
        <Screen title=t!(players_title)>
            <div class="card">
                <NameForm id="own-name" label=t!(players_own_name) button=t!(players_save_name) typed=own_name status=naming on_submit=rename />
                <p class="soft">{t!(players_name_help)}</p>
                <StatusLine status=naming />
            </div>
            <div class="card">
                <h2 node_ref=heading tabindex="-1">{t!(players_heading)}</h2>
                <p class="soft">{t!(players_help)}</p>
                <ul class="roster">
                    <For each=|| PLAYERS.read().all().to_vec() key=|player| (player.id(), name(player)) let:player>
                        <PlayerRow player leaving on_choose=move |id| _ = switch(&|_| Ok(id)) />
                    </For>
                </ul>
                <NameForm id="new-name" label=t!(players_new) button=t!(players_add) typed=new_name status=listing on_submit=add />
                <StatusLine status=listing />
            </div>
            {move || leaving.get().map(|player| view! {
                <Confirm
                    question=t!(players_remove_question, name = name(&player))
                    detail=t!(players_remove_detail)
                    yes=t!(players_remove_yes)
                    on_answer=move |is_yes| {
                        if is_yes {
                            remove(&player);
                        }
                        leaving.set(None);
                    }
                />
            })}
        </Screen>
    }
}

fn check_reserved(name: &str) -> Result<(), PlayerError> {
    Player::check_reserved(name, &t!(players_guest))
}

/// Changes the players, or says why not. True if it was done.
fn change(status: Status, edit: impl FnOnce(&mut Players) -> Result<(), PlayerError>) -> bool {
    let problem = match PLAYERS.try_update(edit) {
        Ok(Ok(())) => return true,
        Ok(Err(error)) => text::record::refused(error),
        Err(error) => text::trouble::not_saved(error),
    };
    status.say(Tone::Bad, problem);
    false
}

#[component]
fn NameForm(
    id: &'static str,
    label: String,
    button: String,
    typed: RwSignal<String>,
    /// What it says is about the name as it was, so typing clears it.
    status: Status,
    #[prop(into)] on_submit: Callback<String>,
) -> impl IntoView {
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        on_submit.run(browser::compose(&typed.get()));
    };
    view! {
        <form class="field" on:submit=submit on:input=move |_| status.clear()>
            <label for=id>{label}</label>
            <div class="input-row">
                <input id=id type="text" dir="auto" autocomplete="off" autocapitalize="words" bind:value=typed />
                <button class="button name-button">{button}</button>
            </div>
        </form>
    }
}

#[component]
fn PlayerRow(
    player: Player,
    leaving: RwSignal<Option<Player>>,
    #[prop(into)] on_choose: Callback<u32>,
) -> impl IntoView {
    let (id, name) = (player.id(), name(&player));
    let summary = move || {
        let record = RECORD.of(id).read();
        t!(
            players_record,
            games = record.games(),
            score = record.score()
        )
    };
    let is_current = move || PLAYERS.read().current().id() == id;

    view! {
        <li>
            <button class="roster-player" aria-pressed=move || is_current().to_string() on:click=move |_| on_choose.run(id)>
                <span class="initial" aria-hidden="true">{name.chars().next().map(String::from)}</span>
                <span><b dir="auto">{name.clone()}</b> " " <small>{summary}</small></span>
            </button>
            <button class="button quiet" hidden=|| PLAYERS.read().all().len() == 1 aria-label=t!(players_remove, name = &name)
                on:click=move |_| leaving.set(Some(player.clone()))>
                <svg class="icon" aria-hidden="true" viewBox="0 0 24 24"><path d="M5 7h14M10 4h4M7 7l1 13h8l1-13" /></svg>
            </button>
        </li>
    }
}
