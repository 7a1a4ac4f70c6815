//! The messages: written into the page's own files, or shipped with the parts that use them.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, bail};
use hangman_catalogue::{KEY_MARK, Message, SHELL};
use serde_json::{Value, json};

pub struct Text(pub Vec<Message>);

/// What may be a message's key, among all that the linker has put in `modules`.
pub fn keys_in<'a>(modules: impl Iterator<Item = &'a [u8]>) -> BTreeSet<&'a [u8]> {
    let marked = modules.flat_map(|wasm| wasm.split(|&byte| char::from(byte) == KEY_MARK));
    marked.collect()
}

impl Text {
    pub fn with_keys(&self, found: &BTreeSet<&[u8]>) -> Value {
        let is_used = |message: &&Message| {
            message.topic != SHELL && found.contains(message.key.trim_matches(KEY_MARK).as_bytes())
        };
        let used = self.0.iter().filter(is_used);
        let patterns: BTreeMap<_, _> = used.map(|each| (&each.key, &each.pattern)).collect();
        json!(patterns)
    }

    /// The shell's messages by id, for its scripts. Only the build uses those for crawlers.
    pub fn shell(&self) -> Result<Value> {
        let shown = self.of_shell().filter(|each| each.id != "description");
        shown.map(|each| Ok((&each.id, plain(each)?))).collect()
    }

    /// Puts a message of the shell in place of each `{{id}}`.
    pub fn fill(&self, template: &str, escape: fn(&str) -> String) -> Result<String> {
        let mut pieces = template.split("{{");
        let mut filled = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let (id, rest) = piece.split_once("}}").context("a {{ is not closed")?;
            match self.of_shell().find(|message| message.id == id) {
                Some(message) => filled += &(escape(&plain(message)?) + rest),
                // The live-reload script of `trunk serve` has blanks of its own.
                None if id.starts_with("__TRUNK") => filled += &["{{", piece].concat(),
                None => bail!("{SHELL}.ftl has no message {id}"),
            }
        }
        Ok(filled)
    }

    fn of_shell(&self) -> impl Iterator<Item = &Message> {
        self.0.iter().filter(|message| message.topic == SHELL)
    }
}

fn plain(message: &Message) -> Result<String> {
    let parts = message.pattern.as_array().into_iter().flatten();
    let text: Option<String> = parts.map(Value::as_str).collect();
    text.with_context(|| {
        format!(
            "{} is in {SHELL}.ftl, so it can't take arguments",
            message.id
        )
    })
}

pub fn escape_html(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('"', "&quot;")
}

pub fn escape_json(text: &str) -> String {
    let quoted = json!(text).to_string();
    quoted[1..quoted.len() - 1].to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn text() -> Text {
        let message = |id: &str, key: &str, topic: &str, words: &str| Message {
            id: id.into(),
            key: key.into(),
            topic: topic.into(),
            arguments: Vec::new(),
            pattern: json!([words]),
        };
        Text(vec![
            message("hit", "`1`", "game", "Yes"),
            message("miss", "`12`", "game", "No"),
            message("name", "`2`", SHELL, "\"<Tom & Co>\""),
        ])
    }

    #[test]
    fn a_part_gets_only_the_messages_that_its_wasm_names() {
        let modules = [&b"\0asm 1 `12`"[..], b"`2`"];
        let keys = keys_in(modules.into_iter());
        assert_eq!(text().with_keys(&keys), json!({"`12`": ["No"]}));
    }

    #[test]
    fn a_template_is_filled_with_escaped_text() {
        let fill = |escape| text().fill("a {{name}} b", escape).unwrap();
        assert_eq!(fill(escape_html), "a &quot;&lt;Tom &amp; Co>&quot; b");
        assert_eq!(fill(escape_json), r#"a \"<Tom & Co>\" b"#);
    }

    #[test]
    fn an_id_that_the_shell_lacks_is_named() {
        let error = text().fill("{{hit}}", escape_html).unwrap_err();
        assert_eq!(error.to_string(), "shell.ftl has no message hit");
    }
}
