//! Downloading and deleting the data that could not be read.

use leptos::prelude::*;

use crate::components::{Confirm, Status, Tone};
use crate::dynamic::When;
use crate::state::{self, trouble, whole};
use crate::text::t;

#[component]
pub fn DamagedCard(status: Status) -> impl IntoView {
    let is_asking = RwSignal::new(false);
    let has_damaged = move || {
        state::track_everything();
        trouble::has_damaged_data()
    };

    let delete = move |is_yes| {
        is_asking.set(false);
        if is_yes {
            whole::erase_damaged();
            status.say(Tone::Plain, t!(damaged_deleted));
        }
    };

    view! {
        <When is=has_damaged>
            <div class="card">
                <h2>{t!(damaged_heading)}</h2>
                <p>{t!(damaged_help)}</p>
                <div class="row">
                    <button class="button" on:click=|_| trouble::download_damaged_data()>{t!(backup_download_damaged)}</button>
                    <button class="button danger" on:click=move |_| is_asking.set(true)>{t!(damaged_delete)}</button>
                </div>
            </div>
        </When>
        <When is=move || is_asking.get()>
            <Confirm question=t!(damaged_question) detail=t!(damaged_detail) yes=t!(damaged_yes) on_answer=delete />
        </When>
    }
}
