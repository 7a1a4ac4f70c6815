//! Plurals, numbers, dates, series and languages, as the interface's language writes them.

use hangman_core::daily::Date;
use js_sys::{Array, JSON};
use wasm_bindgen::prelude::*;

use super::shell;

#[wasm_bindgen(js_namespace = Intl)]
extern "C" {
    type PluralRules;
    #[wasm_bindgen(constructor)]
    fn new(locale: &str) -> PluralRules;
    #[wasm_bindgen(method)]
    fn select(this: &PluralRules, number: f64) -> String;

    type NumberFormat;
    #[wasm_bindgen(constructor)]
    fn new(locale: &str, options: &JsValue) -> NumberFormat;
    #[wasm_bindgen(method)]
    fn format(this: &NumberFormat, number: f64) -> String;

    type DateTimeFormat;
    #[wasm_bindgen(constructor)]
    fn new(locale: &str, options: &JsValue) -> DateTimeFormat;
    #[wasm_bindgen(method)]
    fn format(this: &DateTimeFormat, milliseconds: f64) -> String;

    type ListFormat;
    #[wasm_bindgen(constructor)]
    fn new(locale: &str) -> ListFormat;
    #[wasm_bindgen(method)]
    fn format(this: &ListFormat, items: &Array) -> String;

    type DisplayNames;
    #[wasm_bindgen(constructor)]
    fn new(locale: &str, options: &JsValue) -> DisplayNames;
    #[wasm_bindgen(method)]
    fn of(this: &DisplayNames, tag: &str) -> String;
}

// Making a formatter takes far longer than using one.
thread_local! {
    static PLURALS: PluralRules = PluralRules::new(&shell::locale());
    static NUMBERS: NumberStyle = NumberStyle::new("{}");
    static SERIES: ListFormat = ListFormat::new(&shell::locale());
    static LANGUAGES: DisplayNames = DisplayNames::new(&shell::locale(), &JSON::parse(r#"{"type":"language"}"#).unwrap_or_default());
}

/// "one", "few", "other" and so on.
pub fn plural_form(number: f64) -> String {
    PLURALS.with(|rules| rules.select(number))
}

/// "1,234".
pub fn format_number(number: f64) -> String {
    NUMBERS.with(|style| style.format(number))
}

/// "1", "1 and 2", "1, 2 and 3".
pub fn series(items: impl IntoIterator<Item = String>) -> String {
    let items: Array = items.into_iter().map(JsValue::from).collect();
    SERIES.with(|series| series.format(&items))
}

/// "Polish" for `pl`. The tag must be well formed, as an alphabet's is.
pub fn language_name(tag: &str) -> String {
    LANGUAGES.with(|names| names.of(tag))
}

/// A moment, given in seconds since 1970, by this device's clock: "12 Jan 2027, 18:05".
pub fn local_time(seconds: u32) -> String {
    let options = JSON::parse(r#"{"dateStyle":"medium","timeStyle":"short"}"#).unwrap_or_default();
    DateTimeFormat::new(&shell::locale(), &options).format(f64::from(seconds) * 1000.0)
}

/// One way of writing numbers. Keep it in a `thread_local!`.
pub struct NumberStyle(NumberFormat);

impl NumberStyle {
    /// `options` are those of `Intl.NumberFormat`, as JSON.
    pub fn new(options: &str) -> Self {
        let options = JSON::parse(options).unwrap_or_default();
        Self(NumberFormat::new(&shell::locale(), &options))
    }

    pub fn format(&self, number: f64) -> String {
        self.0.format(number)
    }
}

/// One way of writing dates. Keep it in a `thread_local!`.
pub struct DateStyle(DateTimeFormat);

impl DateStyle {
    /// `fields` are options of `Intl.DateTimeFormat`, as JSON without its braces.
    pub fn new(fields: &str) -> Self {
        let options = format!(r#"{{"timeZone":"UTC","calendar":"gregory",{fields}}}"#);
        let options = JSON::parse(&options).unwrap_or_default();
        Self(DateTimeFormat::new(&shell::locale(), &options))
    }

    pub fn date(&self, date: Date) -> String {
        // `Date.UTC` would take the year 99 for 1999.
        self.0.format(js_sys::Date::parse(&date.to_string()))
    }
}
