//! What the solver needs to know, fetched and learned when first needed.

use std::cell::RefCell;
use std::sync::Arc;

use hangman_core::solver::{Guesser, vocabulary};
use hangman_core::{Entry, Language, Pack};
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::{fetch, pause, shell};
use crate::components::LoadFailed;
use crate::{packs, text};

thread_local! {
    static ENGLISH: RefCell<Option<Arc<Guesser>>> = const { RefCell::new(None) };
}

#[derive(Clone)]
pub struct Knowledge {
    pub pack: Arc<Pack>,
    /// Only English has a large vocabulary.
    pub english: Option<Arc<Guesser>>,
}

#[derive(Clone)]
enum Progress {
    Loading,
    Failed,
    Ready(Knowledge),
}

/// One language's [`Knowledge`], on its way.
#[derive(Clone, Copy)]
pub struct Loading {
    language: Language,
    progress: RwSignal<Progress>,
}

impl Loading {
    pub fn start(language: Language) -> Self {
        let loading = Self {
            language,
            progress: RwSignal::new(Progress::Loading),
        };
        loading.run();
        loading
    }

    fn run(self) {
        spawn_local(async move {
            let knowledge = load(self.language).await;
            // The screen may have closed meanwhile.
            self.progress
                .try_set(knowledge.map_or(Progress::Failed, Progress::Ready));
        });
    }

    /// Shows `content` once the knowledge is here, and until then why it is not.
    pub fn show(self, content: impl Fn(Knowledge) -> AnyView + Send + 'static) -> impl IntoView {
        let retry = move |()| {
            self.progress.set(Progress::Loading);
            self.run();
            shell::focus(".top-bar h1");
        };
        move || match self.progress.get() {
            Progress::Loading => {
                view! { <p class="empty" role="status">{text::solver::LOADING}</p> }.into_any()
            }
            Progress::Failed => {
                view! { <LoadFailed message=text::solver::LOAD_FAILED on_retry=retry /> }.into_any()
            }
            Progress::Ready(knowledge) => untrack(|| content(knowledge)),
        }
    }
}

async fn load(language: Language) -> Option<Knowledge> {
    let pack = packs::load(language).await?;
    let english = match language {
        Language::English => Some(load_english(&pack).await?),
        _ => None,
    };
    Some(Knowledge { pack, english })
}

async fn load_english(pack: &Pack) -> Option<Arc<Guesser>> {
    if ENGLISH.with_borrow(Option::is_none) {
        let text = fetch::text("data/vocabulary.txt").await?;
        let mut guesser = Guesser::new(pack.entries().iter().map(Entry::word));
        for slice in vocabulary::slices(&text) {
            pause().await;
            guesser.learn(slice).ok()?;
        }
        pause().await;
        ENGLISH.set(Some(Arc::new(guesser)));
    }
    ENGLISH.with_borrow(Clone::clone)
}
