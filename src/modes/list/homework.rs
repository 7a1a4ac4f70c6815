//! A pupil's homework: a name, a run through the list, and a result to hand in.

mod hand_in;
mod start;

use hangman_core::lists::Run;
use leptos::prelude::*;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::source::Source;
use crate::browser::fetch;
use crate::dynamic::dynamic;
use crate::part;
use crate::text::t;

/// The part that makes QR codes, which the hand-in needs.
const SHARING: &str = "lists";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Step {
    Start,
    Play,
    HandIn,
}

/// Whether someone has asked to start over a homework that is here. It is lost only once they do.
#[derive(Clone, Copy)]
struct Restarting(RwSignal<bool>);

pub fn screen(source: Source) -> AnyView {
    #[wasm_split(spelling, fallible)]
    fn homework_steps() -> Result<fn(Source) -> AnyView, SplitLoaderError> {
        Ok(steps)
    }
    part::show(
        part::SPELLING,
        || Box::pin(homework_steps()),
        move |steps| steps(source),
    )
}

fn steps(source: Source) -> AnyView {
    let restarting = Restarting(RwSignal::new(false));
    provide_context(restarting);
    let step_of = |run: &Run| {
        run.pupil()
            .map(|_| run.game().map_or(Step::HandIn, |_| Step::Play))
    };
    let step = Memo::new(move |_| {
        source
            .with_run(step_of)
            .filter(|_| !restarting.0.get())
            .unwrap_or(Step::Start)
    });

    dynamic(move || {
        let step = step.get();
        untrack(|| match step {
            Step::Start => start::screen(source, restarting),
            Step::Play => {
                fetch::part_ahead(SHARING);
                super::play(source)
            }
            Step::HandIn => hand_in::show(source, restarting),
        })
    })
}

fn pupil_name(source: Source) -> String {
    source
        .with_run(|run| Some(run.pupil()?.name().to_owned()))
        .unwrap_or_default()
}

/// For a brother, a sister or a classmate who finds someone else's homework under way.
pub fn other_pupil_button(source: Source) -> AnyView {
    let restarting = use_context::<Restarting>();
    let restart = move |_| {
        restarting
            .iter()
            .for_each(|restarting| restarting.0.set(true))
    };
    view! {
        <button class="button small other-pupil" on:click=restart>
            <span>{dynamic(move || t!(homework_not_you, name = pupil_name(source)))}</span>
        </button>
    }
    .into_any()
}
