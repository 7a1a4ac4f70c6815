//! A language's messages beside the English ones: what is wrong with them, and what ships.

use anyhow::{Context, Result, anyhow};
use hangman_catalogue::{Argument, Message, PLURAL_FORMS};
use intl_pluralrules::{PluralRuleType, PluralRules};
use serde_json::{Value, json};
use unic_langid::LanguageIdentifier;

/// Whole numbers up to this meet every plural form but those of millions.
const HIGHEST_COUNT: u32 = 200;

/// A message for each English one, under its key and with its arguments in the same places.
/// English stands in for a message that is missing, or that names an unknown argument.
pub fn complete(english: &[Message], translated: &[Message]) -> Vec<Message> {
    let translate = |original: &Message| {
        let pattern = find(translated, &original.id)
            .and_then(|own| renumber(&own.pattern, &own.arguments, &original.arguments));
        Message {
            pattern: pattern.unwrap_or_else(|| original.pattern.clone()),
            ..original.clone()
        }
    };
    english.iter().map(translate).collect()
}

fn find<'a>(messages: &'a [Message], id: &str) -> Option<&'a Message> {
    messages.iter().find(|message| message.id == id)
}

fn renumber(part: &Value, from: &[Argument], to: &[Argument]) -> Option<Value> {
    match part {
        Value::Number(place) => {
            let name = &from[place.as_u64()? as usize].name;
            Some(json!(to.iter().position(|each| each.name == *name)?))
        }
        Value::Array(parts) => parts.iter().map(|part| renumber(part, from, to)).collect(),
        Value::Object(choice) => choice
            .iter()
            .map(|(key, part)| Some((key, renumber(part, from, to)?)))
            .collect(),
        text => Some(text.clone()),
    }
}

/// Everything that keeps the messages of the language `tag` from being whole, a line each.
///
/// # Errors
///
/// When the language's plural rules are not known.
pub fn faults(english: &[Message], translated: &[Message], tag: &str) -> Result<Vec<String>> {
    let language: LanguageIdentifier = tag.parse().context("that is no language tag")?;
    let plurals = PluralRules::create(language, PluralRuleType::CARDINAL)
        .map_err(|_| anyhow!("the plural rules of {tag} are not known"))?;
    let mut faults = Vec::new();
    for original in english {
        let found = match find(translated, &original.id) {
            Some(own) => faults_of(original, own, &plurals),
            None => vec!["is missing".into()],
        };
        let Message { topic, id, .. } = original;
        faults.extend(found.iter().map(|each| format!("{topic}.ftl: {id} {each}")));
    }
    for Message { topic, id, .. } in translated {
        if find(english, id).is_none() {
            faults.push(format!("{topic}.ftl: {id} is not among the English"));
        }
    }
    Ok(faults)
}

fn faults_of(original: &Message, own: &Message, plurals: &PluralRules) -> Vec<String> {
    let mut faults = Vec::new();
    for name in own.arguments.iter().map(|each| &each.name) {
        if original.arguments.iter().all(|each| each.name != *name) {
            faults.push(format!("has an unknown argument, ${name}"));
        }
    }
    for theirs in &original.arguments {
        let name = &theirs.name;
        let Some(ours) = own.arguments.iter().find(|each| each.name == *name) else {
            faults.push(format!("lacks ${name}"));
            continue;
        };
        let lacking = if theirs.is_count || ours.is_count {
            let forms = |keys: &Vec<String>| lacking_forms(keys, theirs, plurals);
            ours.selects.iter().flat_map(forms).collect()
        } else {
            lacking_names(theirs, ours)
        };
        faults.extend(
            lacking
                .iter()
                .map(|key| format!("lacks [{key}] of ${name}")),
        );
    }
    faults
}

/// A select on a few exact numbers alone needs no plural forms, unless the English has them.
fn lacking_forms(keys: &[String], english: &Argument, plurals: &PluralRules) -> Vec<String> {
    let mut all_keys = keys.iter().chain(english.selects.iter().flatten());
    if !all_keys.any(|key| PLURAL_FORMS.contains(&key.as_str())) {
        return Vec::new();
    }
    let counts = (0..=HIGHEST_COUNT).filter(|count| !keys.contains(&count.to_string()));
    let mut forms: Vec<_> = counts
        .filter_map(|count| plurals.select(count).ok())
        .map(|form| format!("{form:?}").to_lowercase())
        .filter(|form| !keys.contains(form))
        .collect();
    forms.sort();
    forms.dedup();
    forms
}

/// A key in capitals is a letter, which English alone needs for "a" or "an".
fn lacking_names(english: &Argument, own: &Argument) -> Vec<String> {
    let is_lacking = |key: &&String| {
        key.starts_with(char::is_lowercase) && !own.selects.iter().any(|keys| keys.contains(key))
    };
    let keys = english.selects.iter().flatten().filter(is_lacking);
    keys.filter(|key| *key != "other" || !own.selects.is_empty())
        .cloned()
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const ENGLISH: &str =
        "won = { $name } won { $count ->\n [one] a game\n *[other] { $count } games\n}
level = { $level ->\n [easy] Easy\n *[hard] Hard\n}";

    fn messages(source: &str) -> Vec<Message> {
        hangman_catalogue::compile(&[("game".to_owned(), source.to_owned())].into()).unwrap()
    }

    fn faults_in(tag: &str, source: &str) -> Vec<String> {
        faults(&messages(ENGLISH), &messages(source), tag).unwrap()
    }

    #[test]
    fn arguments_take_the_english_places_whatever_their_order() {
        let whole = complete(&messages(ENGLISH), &messages("won = { $count }: { $name }"));
        assert_eq!(whole[0].pattern, json!([1, ": ", 0]));
        assert_eq!(whole[0].key, messages(ENGLISH)[0].key);
    }

    #[test]
    fn english_stands_in_for_a_missing_or_faulty_message() {
        let english = messages(ENGLISH);
        let whole = complete(&english, &messages("won = { $nombre }"));
        assert_eq!(whole[0].pattern, english[0].pattern);
        assert_eq!(whole[1].pattern, english[1].pattern);
    }

    #[test]
    fn each_fault_is_named() {
        assert_eq!(
            faults_in("es", "won = { $nombre } { $count }\nextra = Más"),
            [
                "game.ftl: won has an unknown argument, $nombre",
                "game.ftl: won lacks $name",
                "game.ftl: level is missing",
                "game.ftl: extra is not among the English",
            ]
        );
        let source = ENGLISH.replace("[easy]", "[facil]");
        assert_eq!(
            faults_in("es", &source),
            ["game.ftl: level lacks [easy] of $level"]
        );
    }

    #[test]
    fn a_language_needs_its_own_plural_forms() {
        let lacking = |tag| {
            let forms = faults_in(tag, ENGLISH).into_iter();
            Vec::from_iter(forms.map(|fault| fault.split(['[', ']']).nth(1).unwrap().to_owned()))
        };
        assert!(lacking("de").is_empty());
        assert_eq!(lacking("ru"), ["few", "many"]);
        assert_eq!(lacking("ar"), ["few", "many", "two", "zero"]);
    }
}
