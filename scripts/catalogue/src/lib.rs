//! One language's messages, read from Fluent files and compiled to the JSON that the page fetches.
//!
//! A compiled pattern is an array of parts. A string stands for itself, a number for that argument,
//! and an object for a choice: `$` is the argument that chooses, and `*` is the default variant.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};
use fluent_syntax::{parser, unicode};
use serde_json::{Map, Value, json};

/// The file whose messages go into `index.html` and its scripts, and not into the app.
pub const SHELL: &str = "shell";
/// Stands either side of the number in a message's key.
pub const KEY_MARK: char = '`';
/// The plural forms but `other`, which is also the usual name of a default.
pub const PLURAL_FORMS: [&str; 5] = ["zero", "one", "two", "few", "many"];

/// A named argument of a message.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Argument {
    pub name: String,
    /// Whether it chooses a plural form, and so must be a number.
    pub is_count: bool,
    /// The keys of each select on it.
    pub selects: Vec<Vec<String>>,
}

#[derive(Debug, Clone)]
pub struct Message {
    pub id: String,
    /// The short name that the wasm looks it up by.
    pub key: String,
    /// The name of its file, without `.ftl`.
    pub topic: String,
    pub arguments: Vec<Argument>,
    pub pattern: Value,
}

/// Reads every `.ftl` file in `folder`.
pub fn read(folder: &Path) -> Result<Vec<Message>> {
    let mut sources = BTreeMap::new();
    for entry in fs::read_dir(folder).with_context(|| format!("in {}", folder.display()))? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if let Some(topic) = name.strip_suffix(".ftl") {
            sources.insert(topic.to_owned(), fs::read_to_string(&path)?);
        }
    }
    compile(&sources)
}

/// Compiles the text of each topic.
pub fn compile(sources: &BTreeMap<String, String>) -> Result<Vec<Message>> {
    let mut messages = Vec::new();
    for (topic, source) in sources {
        add_topic(&mut messages, topic, source).with_context(|| format!("in {topic}.ftl"))?;
    }
    Ok(messages)
}

fn add_topic(messages: &mut Vec<Message>, topic: &str, source: &str) -> Result<()> {
    let resource = match parser::parse_runtime(source) {
        Ok(resource) => resource,
        Err((_, errors)) => {
            let before = source.bytes().take(errors[0].pos.start);
            let line = before.filter(|&byte| byte == b'\n').count() + 1;
            bail!("line {line}: {}", errors[0].kind);
        }
    };
    for entry in resource.body {
        let Entry::Message(message) = entry else {
            bail!("terms are not supported");
        };
        let id = message.id.name;
        ensure!(
            messages.iter().all(|other| other.id != id),
            "{id} is defined twice"
        );
        let value = message.value.filter(|_| message.attributes.is_empty());
        let value = value.with_context(|| format!("{id}: attributes are not supported"))?;
        let mut arguments = Arguments::default();
        let pattern = arguments.pattern(&value).context(id.to_owned())?;
        messages.push(Message {
            id: id.to_owned(),
            key: format!("{KEY_MARK}{}{KEY_MARK}", messages.len()),
            topic: topic.to_owned(),
            arguments: arguments.0,
            pattern,
        });
    }
    Ok(())
}

/// The arguments met so far in one message.
#[derive(Default)]
struct Arguments(Vec<Argument>);

impl Arguments {
    fn pattern(&mut self, pattern: &Pattern<&str>) -> Result<Value> {
        let part = |element: &PatternElement<&str>| match element {
            PatternElement::TextElement { value } => Ok(json!(value)),
            PatternElement::Placeable { expression } => match expression {
                Expression::Select { selector, variants } => self.choice(selector, variants),
                Expression::Inline(InlineExpression::StringLiteral { value }) => {
                    Ok(json!(unicode::unescape_unicode_to_string(value)))
                }
                Expression::Inline(variable) => Ok(json!(self.place_of(variable)?)),
            },
        };
        pattern.elements.iter().map(part).collect()
    }

    fn choice(
        &mut self,
        selector: &InlineExpression<&str>,
        variants: &[Variant<&str>],
    ) -> Result<Value> {
        let place = self.place_of(selector)?;
        let mut choice = Map::from_iter([("$".to_owned(), json!(place))]);
        let mut keys = Vec::new();
        for variant in variants {
            let (key, is_count) = match variant.key {
                VariantKey::Identifier { name } => (name, PLURAL_FORMS.contains(&name)),
                VariantKey::NumberLiteral { value } => (value, true),
            };
            self.0[place].is_count |= is_count;
            keys.push(key.to_owned());
            let key = if variant.default { "*" } else { key };
            choice.insert(key.to_owned(), self.pattern(&variant.value)?);
        }
        self.0[place].selects.push(keys);
        Ok(choice.into())
    }

    fn place_of(&mut self, variable: &InlineExpression<&str>) -> Result<usize> {
        let InlineExpression::VariableReference { id } = variable else {
            bail!("only variables, quoted text and selects on a variable are supported");
        };
        let known = self.0.iter().position(|each| each.name == id.name);
        Ok(known.unwrap_or_else(|| {
            self.0.push(Argument {
                name: id.name.to_owned(),
                is_count: false,
                selects: Vec::new(),
            });
            self.0.len() - 1
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn game_topic(source: &str) -> Result<Vec<Message>> {
        compile(&BTreeMap::from([("game".to_owned(), source.to_owned())]))
    }

    #[test]
    fn a_message_compiles_with_its_arguments_and_plural_forms() {
        let source =
            "# A note.\nhit = { $letter } { $times ->\n [one] once\n *[other] { $times }{\"!\"}\n}";
        let [message] = &game_topic(source).unwrap()[..] else {
            panic!("there is one message");
        };
        assert_eq!(
            message.pattern,
            json!([0, " ", {"$": 1, "one": ["once"], "*": [1, "!"]}])
        );
        let arguments = message.arguments.iter();
        let arguments: Vec<_> = arguments.map(|each| (&*each.name, each.is_count)).collect();
        assert_eq!(arguments, [("letter", false), ("times", true)]);
    }

    #[test]
    fn a_faulty_file_is_named_with_the_cause() {
        for (source, cause) in [
            ("a = b\nc = { $d", "line 2"),
            ("a = b\na = c", "a is defined twice"),
            ("a = { b }", "a: only variables"),
            ("a = b\n  .title = c", "a: attributes"),
            ("-a = b", "terms"),
        ] {
            let error = format!("{:#}", game_topic(source).unwrap_err());
            assert!(
                error.starts_with(&format!("in game.ftl: {cause}")),
                "{error}"
            );
        }
    }
}
