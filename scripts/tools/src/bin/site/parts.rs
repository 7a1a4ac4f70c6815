//! What each part of the app is made of: wasm, styles, messages and data.

use std::collections::BTreeMap;

use anyhow::Result;
use serde_json::{Map, Value, json};

use crate::files::Files;
use crate::languages::{ENGLISH, Languages};
use crate::link::{GLUE, MAIN, PIECES};
use crate::{routes, text};

/// The folder of `style/` for what more than one part uses.
pub const COMMON_SHEET: &str = "common";
/// The parts that a free game uses. The page's own styles stand in for the common sheet there.
const WITHOUT_COMMON: [&str; 2] = [MAIN, "later"];
/// A piece of wasm up to this size travels inside each part that needs it. As a file of its own it
/// would cost a request, and hardly compress.
const SMALL_PIECE: usize = 12_000;

/// What the page's table says of the parts, and their files.
pub struct Parts {
    pub table: Value,
    pub files: Files,
}

/// In each language, a part's `.json` has its messages, and where each piece lies in its `.wasm`.
pub fn ship(mut linked: Files, languages: &Languages, sheets: &[String]) -> Result<Parts> {
    let pieces: BTreeMap<String, Vec<String>> = serde_json::from_slice(&linked.take(PIECES)?)?;
    let is_shared = |name: &String| pieces.values().filter(|all| all.contains(name)).count() > 1;
    let (mut table, mut files) = (Map::new(), Files::default());
    files.add(GLUE, linked.take(GLUE)?);

    for (part, names) in &pieces {
        // A part with no screens has no data, and no use for the common sheet.
        let route = routes::PARTS.iter().find(|each| each.0 == part);
        let data = route.map(|route| route.1).unwrap_or_default();
        let needed = || {
            linked
                .iter()
                .filter(|(path, _)| names.iter().any(|name| name == path))
        };
        let own = format!("{part}.wasm");
        let (mut code, mut joined, mut places) = (vec![own.clone()], Vec::new(), Map::new());
        for (name, wasm) in needed() {
            if is_shared(&name.to_owned()) && wasm.len() > SMALL_PIECE {
                files.add(name, wasm);
                code.push(name.to_owned());
            } else {
                places.insert(
                    name.into(),
                    json!([joined.len(), joined.len() + wasm.len()]),
                );
                joined.extend_from_slice(wasm);
            }
        }
        files.add(&own, joined);
        let keys = text::keys_in(needed().map(|(_, wasm)| wasm));
        for (tag, text) in languages.iter() {
            let mut index = json!({ "messages": text.with_keys(&keys), "places": places });
            // The English of the shell is in the page.
            if part == MAIN && tag != ENGLISH {
                index["shell"] = text.shell()?;
            }
            files.add(&format!("{tag}/{part}.json"), index.to_string());
        }
        code.extend(sheets_of(part, route.is_some(), sheets));
        table.insert(part.into(), json!({ "code": code, "data": data }));
    }
    Ok(Parts {
        table: table.into(),
        files,
    })
}

/// The common sheet, and a sheet of the part's own name if there is one.
fn sheets_of(part: &str, has_screens: bool, sheets: &[String]) -> Vec<String> {
    let is_wanted = |sheet: &&String| {
        *sheet == part || (*sheet == COMMON_SHEET && has_screens && !WITHOUT_COMMON.contains(&part))
    };
    sheets
        .iter()
        .filter(is_wanted)
        .map(|sheet| format!("{sheet}.css"))
        .collect()
}
