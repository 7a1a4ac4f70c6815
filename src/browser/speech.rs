//! Speech, by voices on this device only: any other would send the word to a server.

use hangman_core::Alphabet;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

use super::property;

/// A little slower than talk, as a teacher dictates.
const RATE: f32 = 0.85;
const VOICES_CHANGED: &str = "voiceschanged";

/// Whether there is a voice for the language of `alphabet`. Browsers find their voices late, so this may change.
pub fn has_voice(alphabet: impl Fn() -> Alphabet + Send + Sync + 'static) -> Memo<bool> {
    let changed = Trigger::new();
    if let Some(speech) = synthesis() {
        let listener = Closure::<dyn Fn()>::new(move || changed.notify());
        let _ = speech
            .add_event_listener_with_callback(VOICES_CHANGED, listener.as_ref().unchecked_ref());
        let listener = StoredValue::new_local(listener);
        on_cleanup(move || {
            if let Some((speech, listener)) = synthesis().zip(listener.try_read_value()) {
                let _ = speech.remove_event_listener_with_callback(
                    VOICES_CHANGED,
                    listener.as_ref().unchecked_ref(),
                );
            }
        });
    }
    Memo::new(move |_| {
        changed.track();
        can_say(&alphabet())
    })
}

/// The same, just now.
pub fn can_say(alphabet: &Alphabet) -> bool {
    voice(alphabet).is_some()
}

/// Says `text`, in place of anything that is being said.
pub fn say(text: &str, alphabet: &Alphabet) {
    let (Some(speech), Some(voice)) = (synthesis(), voice(alphabet)) else {
        return;
    };
    if let Ok(utterance) = SpeechSynthesisUtterance::new_with_text(text) {
        utterance.set_lang(&voice.lang());
        utterance.set_voice(Some(&voice));
        utterance.set_rate(RATE);
        speech.cancel();
        speech.speak(&utterance);
    }
}

fn synthesis() -> Option<SpeechSynthesis> {
    window()
        .speech_synthesis()
        .ok()
        .filter(|speech| speech.is_object())
}

/// The device's default voice if it speaks the language, or else the first that does. Novelties come
/// last, because Safari calls every voice the default.
fn voice(alphabet: &Alphabet) -> Option<SpeechSynthesisVoice> {
    let voices = synthesis()?
        .get_voices()
        .into_iter()
        .map(SpeechSynthesisVoice::unchecked_from_js);
    let language = |tag: &str| match tag.split(['-', '_']).next() {
        // Voices name the written form of Norwegian.
        Some("nb") => Some("no".to_owned()),
        other => other.map(String::from),
    };
    voices
        .filter(|voice| {
            voice.local_service() && language(&voice.lang()) == language(alphabet.tag())
        })
        .min_by_key(|voice| (is_novelty(voice), !voice.default()))
}

/// Apple's joke and robot voices. Their names are translated, so only the URI tells.
fn is_novelty(voice: &SpeechSynthesisVoice) -> bool {
    let uri = property(voice, "voiceURI").as_string().unwrap_or_default();
    let mut parts = uri.split('.');
    match parts.nth(2) {
        Some("eloquence") => true,
        // Up to macOS 12 the real voices are here too, and all but Alex are in lower case.
        Some("speech") => parts.next_back().is_some_and(|name| {
            name != "Alex" && name.starts_with(|first: char| first.is_ascii_uppercase())
        }),
        _ => false,
    }
}
