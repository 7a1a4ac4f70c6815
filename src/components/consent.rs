//! Asking before an action, but only when it would lose something.

use std::sync::Arc;

use leptos::prelude::*;

use super::confirm::Confirm;
use crate::dynamic::dynamic;

/// The words of a [`Confirm`].
#[derive(Clone)]
pub struct Question {
    pub question: String,
    pub detail: String,
    pub yes: String,
}

type Act = Arc<dyn Fn() + Send + Sync>;

/// Holds an action back until its question is answered. Its [`Self::dialog`] must be in the view.
#[derive(Clone, Copy, Default)]
pub struct Consent(RwSignal<Option<(Question, Act)>>);

impl Consent {
    /// Acts at once if there is no question, and else on a yes.
    pub fn before(self, question: Option<Question>, act: impl Fn() + Send + Sync + 'static) {
        match question {
            Some(question) => self.0.set(Some((question, Arc::new(act)))),
            None => act(),
        }
    }

    pub fn dialog(self) -> AnyView {
        let dialog = move || {
            let Some((
                Question {
                    question,
                    detail,
                    yes,
                },
                act,
            )) = self.0.get()
            else {
                return ().into_any();
            };
            let on_answer = move |is_yes| {
                self.0.set(None);
                if is_yes {
                    act();
                }
            };
            view! { <Confirm question detail yes on_answer /> }.into_any()
        };
        dynamic(dialog)
    }
}
