//! Every badge, earned or not, with how to earn it.

use std::sync::Arc;

use hangman_core::Scene;
use hangman_core::progress::{Badge, Evidence, Group, Progress};
use leptos::prelude::*;

use super::{
    chosen_language, emblem, invitation, keep_up, languages_with, meter, play_button, tabs,
};
use crate::components::{Download, Screen};
use crate::dynamic::dynamic;
use crate::route::Route;
use crate::state::{JOURNEY, PROGRESS, RECORD};
use crate::text::{self, t};
use crate::{packs, progress};

pub fn screen() -> impl IntoView {
    untrack(progress::catch_up_fully);
    // Without these, two badges only lack their counts.
    let languages = untrack(|| languages_with(chosen_language()));
    let packs = Download::new(move || {
        let languages = languages.clone();
        async move {
            for language in languages {
                packs::load(language).await?;
            }
            Ok(Arc::new(()))
        }
    });
    keep_up(move || drop(packs.get()));

    let badges = move || {
        let (progress, ..) = (PROGRESS.read(), RECORD.read(), JOURNEY.read(), packs.get());
        let mut cards = vec![heading(&progress)];
        progress::with_evidence(&[], &mut |evidence| {
            cards.extend(
                Group::ALL
                    .iter()
                    .map(|&each| group(each, &progress, evidence)),
            );
        });
        cards
    };

    view! {
        <Screen title=t!(badges_title) class="progress">
            {tabs(&Route::Badges)}
            {dynamic(badges)}
        </Screen>
    }
}

fn heading(progress: &Progress) -> AnyView {
    match progress.badges() {
        0 => {
            let play = play_button(Route::Play.to_string(), t!(play));
            invitation(Scene::Balloons, t!(badges_empty), play)
        }
        earned => {
            let total = t!(badges_earned, earned, all = Badge::ALL.len());
            view! { <p class="progress-total">{total}</p> }.into_any()
        }
    }
}

fn group(group: Group, progress: &Progress, evidence: &Evidence) -> AnyView {
    let badges = Badge::ALL.iter().filter(|badge| badge.group() == group);
    let badges: Vec<_> = badges
        .map(|&each| badge(each, progress, evidence))
        .collect();
    view! {
        <div class="card">
            <h2>{t!(badge_group, group = group.slug())}</h2>
            <ul class="badges">{badges}</ul>
        </div>
    }
    .into_any()
}

fn badge(badge: Badge, progress: &Progress, evidence: &Evidence) -> AnyView {
    let (is_earned, count) = (progress.has_badge(badge), badge.count(progress, evidence));
    let state = match is_earned {
        true => view! { <p class="earned">{t!(badge_earned)}</p> }.into_any(),
        false if count.goal > 1 => meter(count.done, count.goal),
        false => view! { <p class="spoken">{t!(badge_not_earned)}</p> }.into_any(),
    };
    view! {
        <li data-badge=badge.slug()>
            {emblem::of_badge(badge, is_earned)}
            <div>
                <h3>{text::progress::badge_name(badge)}</h3>
                <p class="soft">{t!(badge_task, badge = badge.slug(), goal = count.goal)}</p>
                {state}
            </div>
        </li>
    }
    .into_any()
}
