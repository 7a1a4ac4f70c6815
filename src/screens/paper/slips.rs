//! Slips to cut out, each with the homework's QR code and room for the short code that comes back.

use leptos::prelude::*;

use super::page::{Job, Printout};
use crate::components::qr::{self, QrImage};
use crate::effect::effect;
use crate::state::homework;
use crate::text::{self, t};

/// A code with more modules than this is drawn larger, so that each stays over half a millimetre.
const FINE: i32 = 85;

pub fn sheet(job: Job) -> Printout {
    let refusal = |remark| Printout {
        remark,
        ..Printout::default()
    };
    let drawing = match homework::link(job.id, job.list).map(|link| qr::draw(&link)) {
        Ok(Some(drawing)) => drawing,
        Ok(None) => return refusal(t!(paper_no_slips)),
        Err(unfit) => return refusal(text::homework::unfit(unfit, job.list)),
    };
    let (count, class) = match drawing.side() {
        ..=FINE => (8, "sheet slips"),
        _ => (3, "sheet slips large"),
    };
    let slip = |_| {
        view! {
            <div class="slip">
                <QrImage drawing=drawing.clone() />
                <div>
                    <h2 dir="auto">{text::lists::name(job.list)}</h2>
                    <p>{t!(paper_slip_scan)}</p>
                    <p class="write-under">{t!(paper_pupil)}</p>
                    <p class="write-under">{t!(paper_slip_code)}</p>
                </div>
            </div>
        }
    };
    let (id, list) = (job.id, job.list.clone());
    effect(move || homework::note_set(id, &list));

    Printout::of(vec![
        view! { <article class=class>{(0..count).map(slip).collect_view()}</article> }.into_any(),
    ])
}
