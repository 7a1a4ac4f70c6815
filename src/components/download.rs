//! Something being fetched, and what the player sees until it is here.

use std::any::Any;
use std::marker::PhantomData;
use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::fetch::{self, LoadError};
use crate::browser::{address, focus};
use crate::dynamic::dynamic;
use crate::effect::effect;
use crate::text::{self, t};

/// After this long, the player is offered another try. The download goes on meanwhile.
const PATIENCE: Duration = Duration::from_secs(8);

/// The type is erased so that the page carries the code of an attempt once, not once a type.
type Fetched = Result<Arc<dyn Any + Send + Sync>, LoadError>;

/// A resource that can fail, stall and be tried again. Its inputs are fixed: make a new one when
/// they change. It is not Leptos's `LocalResource`, whose support for suspense every first guess
/// would have to wait for.
pub struct Download<T> {
    attempts: Attempts,
    value: PhantomData<fn() -> T>,
}

impl<T> Clone for Download<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Download<T> {}

impl<T: Send + Sync + 'static> Download<T> {
    pub fn new<F>(fetch: impl Fn() -> F + 'static) -> Self
    where
        F: Future<Output = Result<Arc<T>, LoadError>> + 'static,
    {
        let attempts = Attempts::start(Box::new(move || {
            let fetching = fetch();
            Box::pin(async { Ok(fetching.await? as _) })
        }));
        Self {
            attempts,
            value: PhantomData,
        }
    }

    pub fn get(self) -> Option<Arc<T>> {
        self.attempts.result()?.ok()?.downcast().ok()
    }

    /// Whether it has failed, or is taking too long.
    pub fn is_stuck(self) -> bool {
        let result = self.attempts.result();
        result.map_or_else(|| self.attempts.is_overdue(), |result| result.is_err())
    }

    /// Tries again without a word, for something that the player can do without.
    pub fn retry_if_failed(self) {
        if matches!(self.attempts.result(), Some(Err(_))) {
            self.attempts.run_again();
        }
    }

    /// Says that it is `loading`, or that it `failed` and why, with a way on. Empty once it is here.
    pub fn waiting(self, loading: String, failed: String) -> AnyView {
        self.attempts.waiting(loading, failed, false)
    }

    /// The same in a few words, to stand inside a line of text.
    pub fn waiting_briefly(self, loading: String, failed: String) -> AnyView {
        self.attempts.waiting(loading, failed, true)
    }
}

#[derive(Clone, Copy)]
struct Attempts {
    latest: RwSignal<u32>,
    /// The latest attempt to have outlasted our patience.
    overdue: RwSignal<u32>,
    /// What the latest attempt came to.
    fetched: RwSignal<Option<Fetched>>,
}

type Fetch = Box<dyn Fn() -> Pin<Box<dyn Future<Output = Fetched>>>>;

impl Attempts {
    fn start(fetch: Fetch) -> Self {
        let (latest, overdue, fetched) = (RwSignal::new(1), RwSignal::new(0), RwSignal::new(None));
        effect(move || {
            let (attempt, fetching) = (latest.get(), untrack(&fetch));
            let timer = set_timeout_with_handle(move || _ = overdue.try_set(attempt), PATIENCE);
            spawn_local(async move {
                let outcome = fetching.await;
                timer.iter().for_each(TimeoutHandle::clear);
                if latest.try_get_untracked() == Some(attempt) {
                    fetched.set(Some(outcome));
                }
            });
        });
        Self {
            latest,
            overdue,
            fetched,
        }
    }

    fn result(self) -> Option<Fetched> {
        self.fetched.get()
    }

    fn is_overdue(self) -> bool {
        self.overdue.get() == self.latest.get()
    }

    fn run_again(self) {
        self.fetched.set(None);
        self.latest.set(self.latest.get_untracked() + 1);
    }

    fn retry(self) {
        fetch::start_afresh();
        self.run_again();
        // The button that had the focus is about to go.
        focus::to_game();
    }

    fn waiting(self, loading: String, failed: String, is_brief: bool) -> AnyView {
        let state = move || {
            let (message, error) = match self.result() {
                Some(Ok(_)) => return ().into_any(),
                Some(Err(LoadError::Connection)) if is_brief => (failed.clone(), None),
                Some(Err(error)) => {
                    let cause = text::trouble::load_error(error);
                    (text::sentences(&[failed.clone(), cause]), Some(error))
                }
                None if self.is_overdue() => (t!(loading_slowly), None),
                None if is_brief => return loading.clone().into_any(),
                None => {
                    return view! { <p class="empty" role="status">{loading.clone()}</p> }
                        .into_any();
                }
            };
            let is_outdated = error == Some(LoadError::Outdated);
            let go_on = move |_| {
                if is_outdated {
                    address::reload()
                } else {
                    self.retry()
                }
            };
            let label = if is_outdated {
                t!(reload)
            } else {
                t!(try_again)
            };
            view! {
                <span class=if is_brief { "" } else { "notice" }>
                    <span role="alert">{message}</span>
                    <button class="button small" on:click=go_on>{label}</button>
                </span>
            }
            .into_any()
        };
        dynamic(state)
    }
}
