//! The grid of pupils and words.

use hangman_core::homework::{Attempt, PupilRow, Report};
use leptos::prelude::*;

use super::desk::Desk;
use super::pupil::PupilDialog;
use crate::dynamic::dynamic;
use crate::text::{self, t};

/// The words stand again over this many rows, as a long class runs off the screen.
const ROWS_A_HEADING: usize = 15;

/// What screen readers get for a mark, by whether it is right. The cells are many, so each is looked up once.
struct Spoken {
    first: [String; 2],
    later: [String; 2],
}

#[component]
pub fn Grid(desk: Desk) -> impl IntoView {
    let chosen = RwSignal::new(None);
    let table = move || {
        let (report, list) = (desk.report.get(), desk.list.get());
        let first = [t!(results_wrong), t!(results_right)];
        let later = first.each_ref().map(|mark| t!(results_later, mark));
        let (spoken, has_roll) = (Spoken { first, later }, !desk.roll.read().is_empty());
        let word = |word: &String| {
            view! {
                <th scope="col"><span translate="no" dir="auto" lang=list.alphabet().tag().to_owned()>{word.clone()}</span></th>
            }
        };
        let total = |place| view! { <td>{text::number(report.right_at_first(place))}</td> };
        let heading = |is_repeat: bool| {
            view! {
                <tr class="words" aria-hidden=is_repeat.then_some("true")>
                    <th scope="col">{t!(results_pupil)}</th>
                    <th scope="col">{t!(results_score)}</th>
                    {report.words.iter().map(word).collect_view()}
                </tr>
            }
        };
        let group = |(place, rows): (usize, &[PupilRow])| {
            let rows = rows
                .iter()
                .map(|each| row(each, &report, has_roll, &spoken, chosen));
            view! { <tbody>{(place > 0).then(|| heading(true))}{rows.collect_view()}</tbody> }
        };
        view! {
            <table>
                <thead>{heading(false)}</thead>
                {report.rows.chunks(ROWS_A_HEADING).enumerate().map(group).collect_view()}
                <tfoot>
                    <tr>
                        <th scope="row">{t!(results_class_right)}</th>
                        <td></td>
                        {(0..report.words.len()).map(total).collect_view()}
                    </tr>
                </tfoot>
            </table>
        }
    };

    view! {
        <h2>{dynamic(move || t!(results_handed_in, count = desk.report.read().rows.len()))}</h2>
        <div class="marks" role="region" tabindex="0" aria-label=t!(results_grid)>{dynamic(table)}</div>
        <small>{t!(results_legend)}</small>
        <PupilDialog desk chosen />
    }
}

fn row(
    row: &PupilRow,
    report: &Report,
    has_roll: bool,
    spoken: &Spoken,
    chosen: RwSignal<Option<String>>,
) -> AnyView {
    let (first, latest) = (&row.attempts[0], row.attempts[1..].last());
    let cell = |(place, word): (usize, &String)| {
        let is_right = |attempt: &Attempt| attempt.marks().all()[place].is_right();
        let result = |is_right| if is_right { "right" } else { "wrong" };
        let mut said = spoken.first[usize::from(is_right(first))].clone();
        said.extend(
            latest
                .iter()
                .flat_map(|&latest| [" ", &spoken.later[usize::from(is_right(latest))]]),
        );
        view! {
            <td data-pupil=row.name.clone() data-word=word.clone() data-result=result(is_right(first))
                data-latest=latest.map(|latest| result(is_right(latest)))>
                <span role="img" aria-label=said></span>
            </td>
        }
    };
    let scores: Vec<String> = row
        .attempts
        .iter()
        .map(|each| text::number(each.marks().score()))
        .collect();
    let notes = [
        (has_roll && !row.is_on_roll).then(|| t!(results_stranger)),
        row.attempts
            .iter()
            .any(|each| !each.is_spelling())
            .then(|| t!(results_guessed)),
    ];
    let name = row.name.clone();

    view! {
        <tr>
            <th scope="row">
                <button dir="auto" aria-haspopup="dialog" on:click=move |_| chosen.set(Some(name.clone()))>{row.name.clone()}</button>
                {notes.into_iter().flatten().map(|note| view! { <small>{note}</small> }).collect_view()}
            </th>
            <td class="score"><bdi dir="ltr">{scores.join(" → ")}</bdi></td>
            {report.words.iter().enumerate().map(cell).collect_view()}
        </tr>
    }
    .into_any()
}
