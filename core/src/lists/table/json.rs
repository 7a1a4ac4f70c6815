//! JSON as rows: an array of words, of arrays or of objects, wherever it is, or an object of words
//! and their clues.

use std::borrow::Cow;

use hifijson::SliceLexer;
use hifijson::token::Lex;
use hifijson::value::{Value, parse_bounded};

use super::MAX_ROWS;
use super::lines::{Line, Role};
use super::names::{self, Name};
use crate::lists::ListError;

const DEEPEST: usize = 32;
/// Keys after this many different ones are dropped.
const MOST_KEYS: usize = 100;

type Node<'a> = Value<&'a str, Cow<'a, str>>;

/// Whether `text` starts as nothing but JSON does.
pub(super) fn is_begun(text: &str) -> bool {
    let mut text = text.trim_start();
    // JSON has no comments, and saying so is better than reading it as lines.
    while text.starts_with(['/', '#']) {
        text = text
            .split_once('\n')
            .map_or("", |(_, rest)| rest.trim_start());
    }
    let rest = text.strip_prefix(['[', '{']);
    rest.is_some_and(|rest| rest.trim_start().starts_with(['"', '[', '{']))
}

pub(super) fn lines(text: &str) -> Result<Vec<Line>, ListError> {
    let parse = |next, lexer: &mut _| parse_bounded(DEEPEST, next, lexer);
    let root: Result<Node, _> = SliceLexer::new(text.as_bytes()).exactly_one(Lex::ws_peek, parse);
    let root = root.map_err(|_: hifijson::Error| ListError::BadJson)?;

    let mut items = Vec::new();
    find_items(&root, &mut items);
    // Beside an array of cards, one of plain text is the list's tags.
    if items.iter().any(|item| is_container(item.1)) {
        items.retain(|item| is_container(item.1));
    }
    if items.len() > MAX_ROWS {
        return Err(ListError::TooMany);
    }
    let mut keys = Vec::new();
    let rows: Vec<Vec<String>> = items.iter().map(|item| cells(*item, &mut keys)).collect();

    let header = Some(keys).filter(|keys| !keys.is_empty());
    let title = title(&root).filter(|_| items.iter().all(|item| item.0.is_none()));
    let title = title.map(|title| line(0, Role::Heading, vec![title]));
    let header = header.map(|keys| line(0, Role::Header, keys));
    let body = (1..)
        .zip(rows)
        .map(|(number, cells)| line(number, Role::Entry, cells));
    Ok(title.into_iter().chain(header).chain(body).collect())
}

fn line(number: usize, role: Role, cells: Vec<String>) -> Line {
    Line {
        number,
        text: cells.join(" "),
        is_cut: cells.len() > 1,
        role,
        cells,
        ..Line::default()
    }
}

fn is_container(node: &Node) -> bool {
    matches!(node, Value::Array(_) | Value::Object(_))
}

/// The items of every array in `node`. An object without one is itself the list, and its keys are words.
fn find_items<'a>(node: &'a Node<'a>, items: &mut Vec<(Option<&'a str>, &'a Node<'a>)>) {
    match node {
        Value::Array(all) => {
            for item in all {
                match words_of_group(item) {
                    Some(words) => find_items(words, items),
                    None => items.push((None, item)),
                }
            }
        }
        Value::Object(fields) if fields.iter().any(|field| holds_list(&field.1)) => {
            let lists = fields.iter().filter(|field| holds_list(&field.1));
            lists.for_each(|field| find_items(&field.1, items));
        }
        Value::Object(fields) => {
            items.extend(fields.iter().map(|(key, value)| (Some(&**key), value)))
        }
        _ => items.push((None, node)),
    }
}

/// The array of `{"category": "fruit", "words": […]}`.
fn words_of_group<'a>(node: &'a Node<'a>) -> Option<&'a Node<'a>> {
    let Value::Object(fields) = node else {
        return None;
    };
    let is_words = |key: &str| {
        names::column(key) == Some(Name::Word) || ["cards", "items", "entries"].contains(&key)
    };
    let (_, words) = fields
        .iter()
        .take(MOST_KEYS)
        .find(|field| is_words(&field.0))?;
    matches!(words, Value::Array(_)).then_some(words)
}

fn holds_list(node: &Node) -> bool {
    match node {
        Value::Object(fields) => fields.iter().any(|field| holds_list(&field.1)),
        _ => matches!(node, Value::Array(_)),
    }
}

fn title(root: &Node) -> Option<String> {
    let Value::Object(fields) = root else {
        return None;
    };
    let found = fields
        .iter()
        .find(|field| ["title", "name"].contains(&&*field.0))?;
    Some(text(&found.1))
}

/// An item's cells. An object's stand under their `keys`, which gain any that are new.
fn cells((name, item): (Option<&str>, &Node), keys: &mut Vec<String>) -> Vec<String> {
    let mut cells = Vec::from_iter(name.map(String::from));
    match item {
        Value::Array(all) => cells.extend(all.iter().take(MOST_KEYS).map(text)),
        Value::Object(fields) => {
            keys.resize(keys.len().max(cells.len()), "word".into());
            for (key, value) in fields.iter().take(MOST_KEYS) {
                if keys.len() < MOST_KEYS && !keys.iter().any(|known| known == key) {
                    keys.push(key.to_string());
                }
                cells.resize(keys.len(), String::new());
                if let Some(place) = keys.iter().rposition(|known| known == key) {
                    cells[place] = text(value);
                }
            }
        }
        _ => cells.push(text(item)),
    }
    cells
}

fn text(node: &Node) -> String {
    match node {
        Value::Null => String::new(),
        Value::Bool(value) => value.to_string(),
        Value::Number((digits, _)) => (*digits).to_owned(),
        Value::String(text) => text.to_string(),
        Value::Array(all) => Vec::from_iter(all.iter().map(text)).join(", "),
        Value::Object(fields) => {
            Vec::from_iter(fields.iter().map(|field| text(&field.1))).join(", ")
        }
    }
}
