//! Naming, adding, switching and removing players.

use hangman_core::{Player, PlayerError, Players};
use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use crate::browser::{self, random, shell};
use crate::components::{Confirm, Screen, Status, StatusLine, Tone};
use crate::store::{PLAYERS, RECORD, whole};
use crate::text::{self, record::name};

#[component]
pub fn PlayersScreen() -> impl IntoView {
    let players = PLAYERS.watch();
    let current = Memo::new(move |_| players.read().current().clone());
    let (own_name, new_name) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let leaving = RwSignal::new(None::<Player>);
    let (naming, listing) = (Status::default(), Status::default());

    let rename = move |typed: String| {
        if change(naming, |players| {
            players.rename(current.read().id(), &typed)
        }) {
            naming.say(
                Tone::Good,
                match current.read().name() {
                    Some(name) => format!("Hello, {name}!"),
                    None => "You are playing without a name.".into(),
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
                format!("{} is playing now.", name(&current.read())),
            );
        }
        is_done
    };
    let add = move |typed: String| {
        if switch(&|players| players.add(&typed, &mut random::generator())) {
            new_name.set(String::new());
        }
    };
    let remove = move |player: &Player| {
        if change(listing, |players| players.remove(player.id())) {
            whole::erase_player(player.id());
            listing.say(Tone::Plain, format!("{} was removed.", name(player)));
            shell::focus("#everyone");
        }
    };
    Effect::new(move || own_name.set(current.read().name().unwrap_or_default().into()));

    view! {
        <Screen title="Players">
            <div class="card">
                <NameForm id="own-name" label="Your name" button="Save name" typed=own_name on_submit=rename />
                <p class="soft">"A name is optional. It is used to greet you, and stays on this device."</p>
                <StatusLine status=naming />
            </div>
            <div class="card">
                <h2 id="everyone" tabindex="-1">"Who is playing?"</h2>
                <p class="soft">"Each player has their own games, score and record. Words, lists and settings are shared."</p>
                <ul class="roster">
                    <For each=move || players.read().all().to_vec() key=|player| (player.id(), name(player)) let:player>
                        <Row player players leaving on_choose=move |id| _ = switch(&|_| Ok(id)) />
                    </For>
                </ul>
                <NameForm id="new-name" label="New player" button="Add player" typed=new_name on_submit=add />
                <StatusLine status=listing />
            </div>
            {move || leaving.get().map(|player| view! {
                <Confirm
                    question=format!("Remove {}?", name(&player))
                    detail="Their score, record and unfinished games will be erased from this device."
                    yes="Yes, remove"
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

/// Changes the players, or says why not. True if it was done.
fn change(status: Status, edit: impl FnOnce(&mut Players) -> Result<(), PlayerError>) -> bool {
    let problem = match PLAYERS.try_update(edit) {
        Ok(Ok(())) => return true,
        Ok(Err(error)) => text::record::refused(error),
        Err(error) => text::storage::not_saved(error).into(),
    };
    status.say(Tone::Bad, problem);
    false
}

#[component]
fn NameForm(
    id: &'static str,
    label: &'static str,
    button: &'static str,
    typed: RwSignal<String>,
    #[prop(into)] on_submit: Callback<String>,
) -> impl IntoView {
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        on_submit.run(browser::compose(&typed.get()));
    };
    view! {
        <form class="field" on:submit=submit>
            <label for=id>{label}</label>
            <div class="input-row">
                <input id=id type="text" autocomplete="off" autocapitalize="words" bind:value=typed />
                <button class="button name-button">{button}</button>
            </div>
        </form>
    }
}

#[component]
fn Row(
    player: Player,
    players: Memo<Players>,
    leaving: RwSignal<Option<Player>>,
    #[prop(into)] on_choose: Callback<u32>,
) -> impl IntoView {
    let (id, name) = (player.id(), name(&player));
    let record = RECORD.of(id).watch();
    let is_current = move || players.read().current().id() == id;

    view! {
        <li>
            <button class="roster-player" aria-pressed=move || is_current().to_string() on:click=move |_| on_choose.run(id)>
                <span class="initial" aria-hidden="true">{name.chars().next().map(String::from)}</span>
                <span><b>{name.clone()}</b> " " <small>{move || text::record::summary(&record.read())}</small></span>
            </button>
            <button class="button quiet" hidden=move || players.read().all().len() == 1 aria-label=format!("Remove {name}")
                on:click=move |_| leaving.set(Some(player.clone()))>
                <svg class="icon" aria-hidden="true" viewBox="0 0 24 24"><path d="M5 7h14M10 4h4M7 7l1 13h8l1-13" /></svg>
            </button>
        </li>
    }
}
