//! Saving a draft without undoing another tab's edit, or a run, unasked.

use hangman_core::lists::{Draft, List, Run, RunKey};
use leptos::prelude::*;

use super::draft::ListDraft;
use super::unsaved::Place;
use crate::browser::focus::Focus;
use crate::browser::{address, random, storage};
use crate::components::{Consent, Question, Status, Tone};
use crate::effect::on_change;
use crate::route::Route;
use crate::state::{LISTS, RUNS, runs};
use crate::text::{self, t};

/// What another tab did to the list while it was being edited here.
#[derive(Clone, Copy)]
enum Clash {
    Changed,
    Deleted,
}

#[derive(Clone, Copy)]
pub struct Saving {
    place: Place,
    draft: ListDraft,
    /// The draft that needs no saving.
    saved: RwSignal<Draft>,
    status: Status,
    pub consent: Consent,
    /// With the list that is waiting to be saved.
    clash: RwSignal<Option<(Clash, List)>>,
}

impl Saving {
    pub fn new(place: Place, draft: ListDraft, saved: RwSignal<Draft>, status: Status) -> Self {
        Self {
            place,
            draft,
            saved,
            status,
            consent: Consent::default(),
            clash: RwSignal::new(None),
        }
    }

    pub fn save(self, list: List) {
        let Place(Some(id)) = self.place else {
            return self.write(None, &list);
        };
        match LISTS.latest().get(id) {
            None => self.clash.set(Some((Clash::Deleted, list))),
            Some(now) if *now == list || self.draft.whole.read().began_as(now) => {
                self.replace(list)
            }
            Some(_) => self.clash.set(Some((Clash::Changed, list))),
        }
    }

    fn replace(self, list: List) {
        let Place(id) = self.place;
        let question = id.and_then(|id| run_question(id, &list));
        self.consent.before(question, move || self.write(id, &list));
    }

    fn keep_both(self, list: &List) {
        let lists = LISTS.latest();
        let other = self.place.0.and_then(|id| lists.get(id));
        let is_alike = other.is_some_and(|other| other.name() == list.name());
        let copy = is_alike.then(|| named_as_copy(list)).flatten();
        self.write(None, copy.as_ref().unwrap_or(list));
    }

    fn write(self, id: Option<u32>, list: &List) {
        let written = LISTS.try_update(|lists| match id {
            Some(id) => {
                lists.set(id, list.clone());
                id
            }
            None => lists.add(list.clone(), &mut random::generator()),
        });
        match written {
            Ok(written) => {
                storage::ask_to_persist();
                if id.is_some() {
                    runs::change(RunKey::List(written), list, &mut |run| follow(run, list));
                }
                self.saved.set(self.draft.whole.get());
                self.place.forget();
                address::go_to(&Route::List(written));
            }
            Err(error) => self.status.say(Tone::Bad, text::trouble::not_saved(error)),
        }
    }
}

/// Brings a run into line with its edited list.
fn follow(run: &mut Run, list: &List) {
    match run.is_under_way() {
        true => run.follow_edit(list, &mut random::generator()),
        false => run.restart(list, &mut random::generator()),
    }
}

/// What to ask if following the edit would lose points or guesses.
fn run_question(id: u32, list: &List) -> Option<Question> {
    let all_runs = RUNS.latest();
    let run = all_runs.get(RunKey::List(id))?;
    let mut after = run.clone();
    follow(&mut after, list);
    let is_guessed_at = run.game().is_some_and(|game| game.is_under_way());
    let detail = if run.has_points() && !after.has_points() {
        t!(restart_loses_points)
    } else if is_guessed_at && after.game() != run.game() {
        t!(editor_loses_word)
    } else {
        return None;
    };
    Some(Question {
        question: t!(editor_save_question),
        detail,
        yes: t!(editor_save_yes),
    })
}

fn named_as_copy(list: &List) -> Option<List> {
    let room = List::MAX_NAME.saturating_sub(t!(editor_copy_name, name = "").chars().count());
    let name: String = text::lists::name(list).chars().take(room).collect();
    let name = t!(editor_copy_name, name);
    list.with_entries(&name, list.entries()).ok()
}

/// Says why Save list did not save, and offers the ways on.
#[component]
pub fn ClashNotice(saving: Saving) -> impl IntoView {
    let clash = saving.clash;
    let notice = Focus::default();

    // Its buttons would save the list as it was.
    on_change(move || saving.draft.whole.track(), move || clash.set(None));

    move || {
        let (kind, list) = clash.get()?;
        let list = StoredValue::new(list);
        let (message, replace) = match kind {
            Clash::Changed => (t!(editor_clash_changed), t!(editor_replace)),
            Clash::Deleted => (t!(editor_clash_deleted), t!(editor_save_again)),
        };
        notice.take_when_drawn();
        Some(view! {
            <div class="notice" tabindex="-1" node_ref=notice>
                <p role="alert">{message}</p>
                {matches!(kind, Clash::Changed).then(|| view! {
                    <button class="button small" type="button" on:click=move |_| saving.keep_both(&list.get_value())>
                        {t!(editor_keep_both)}
                    </button>
                })}
                <button class="button small" type="button" on:click=move |_| saving.replace(list.get_value())>{replace}</button>
            </div>
        })
    }
}
