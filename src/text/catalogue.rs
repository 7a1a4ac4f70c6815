//! Looking a message up and filling it in. `scripts/catalogue` describes the compiled form.

use js_sys::Array;
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};

use crate::browser::{intl, property, shell};

/// The text of a message in `assets/text/en/`: `t!(reply_hit, letter = key, times)`.
macro_rules! t {
    ($($message:tt)+) => {
        $crate::text::catalogue::text($crate::text::catalogue::message!($($message)+))
    };
}

/// The same as a view, for a sentence with a link or other markup as an `AnyView` argument.
macro_rules! t_view {
    ($($message:tt)+) => {
        $crate::text::catalogue::view($crate::text::catalogue::message!($($message)+))
    };
}

macro_rules! message {
    ($id:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::text::catalogue::messages::$id {
            $($name: $crate::text::catalogue::message!(@value $name $($value)?).into()),*
        }
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

pub(crate) use {message, t, t_view};

#[allow(non_camel_case_types, reason = "named as in the Fluent files")]
pub mod messages {
    use super::{Argument, Catalogued, Count};

    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

pub trait Catalogued<const ARGUMENTS: usize> {
    /// The build finds these in each part's wasm, and ships the part with just those messages.
    const KEY: &str;

    fn arguments(self) -> [Argument; ARGUMENTS];
}

pub enum Argument {
    Text(String),
    Number(f64),
    View(Option<Box<AnyView>>),
}

/// An argument that chooses a plural form.
pub struct Count(pub(super) f64);

macro_rules! arguments_from {
    (numbers: $($number:ty),+; texts: $($text:ty),+) => {
        $(impl From<$number> for Count {
            fn from(number: $number) -> Self {
                Self(number as f64)
            }
        }
        impl From<$number> for Argument {
            fn from(number: $number) -> Self {
                Self::Number(number as f64)
            }
        })+
        $(impl From<$text> for Argument {
            fn from(text: $text) -> Self {
                Self::Text(text.into())
            }
        })+
    };
}

arguments_from!(numbers: u8, u32, usize; texts: char, &str, &String, String);

impl From<AnyView> for Argument {
    fn from(view: AnyView) -> Self {
        Self::View(Some(Box::new(view)))
    }
}

pub fn text<M: Catalogued<ARGUMENTS>, const ARGUMENTS: usize>(message: M) -> String {
    look_up(M::KEY, &mut message.arguments(), &mut Vec::new())
}

pub fn view<M: Catalogued<ARGUMENTS>, const ARGUMENTS: usize>(message: M) -> AnyView {
    let mut views = Vec::new();
    let end = look_up(M::KEY, &mut message.arguments(), &mut views);
    views.push(end.into_any());
    views.into_any()
}

/// Puts everything up to the last view among the arguments in `views`, and returns the rest.
#[inline(never)]
fn look_up(key: &str, arguments: &mut [Argument], views: &mut Vec<AnyView>) -> String {
    let mut text = String::new();
    fill(&shell::message(key), arguments, views, &mut text);
    text
}

fn fill(
    pattern: &JsValue,
    arguments: &mut [Argument],
    views: &mut Vec<AnyView>,
    text: &mut String,
) {
    for part in pattern.unchecked_ref::<Array>().iter() {
        if let Some(words) = part.as_string() {
            text.push_str(&words);
        } else if let Some(place) = part.as_f64() {
            match &mut arguments[place as usize] {
                Argument::Text(words) => text.push_str(words),
                Argument::Number(number) => text.push_str(&intl::format_number(*number)),
                Argument::View(view) => {
                    views.push(std::mem::take(text).into_any());
                    views.extend(view.take().map(|view| *view));
                }
            }
        } else {
            fill(&variant(&part, arguments), arguments, views, text);
        }
    }
}

/// The variant for the very value, or else for its plural form, or else the default.
fn variant(choice: &JsValue, arguments: &[Argument]) -> JsValue {
    let named = |name: &str| Some(property(choice, name)).filter(JsValue::is_array);
    let place = property(choice, "$").as_f64().unwrap_or_default();
    let chosen = match &arguments[place as usize] {
        Argument::Text(name) => named(name),
        Argument::Number(number) => {
            named(&(*number as u32).to_string()).or_else(|| named(&intl::plural_form(*number)))
        }
        Argument::View(_) => None,
    };
    chosen.unwrap_or_else(|| property(choice, "*"))
}
