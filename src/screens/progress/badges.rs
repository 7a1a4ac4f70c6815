use leptos::prelude::*;

use crate::components::Screen;
use crate::text::t;

pub fn screen() -> impl IntoView + use<> {
    view! { <Screen title=t!(badges_title)>{()}</Screen> }
}
