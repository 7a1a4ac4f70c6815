//! Makes the whole site from the linked app, the styles and the assets.

use std::path::Path;

use anyhow::{Result, ensure};
use serde_json::{Map, Value, json};
use sha2::{Digest, Sha256};

use crate::files::Files;
use crate::languages::Languages;
use crate::page::{self, Page};
use crate::text::escape_html;
use crate::{meanings, minify, packs, parts, preview, routes, scenes};

/// The folder of `style/` and of `assets/` for what is fetched only when the menu shows.
const MENU: &str = "menu";
/// A part with styles, though no address leads straight to it.
const SPELLING: &str = "spelling";

/// In a `release`, the files that change together go in a folder named after their contents.
pub fn assemble(source: &Path, shell: &str, linked: Files, release: bool) -> Result<Files> {
    let mut assets = Files::read(&source.join("assets"))?;
    let mut styles = Files::read(&source.join("style"))?;
    let languages = Languages::read(&source.join("assets/text"))?;
    let text = languages.english();

    let (mut versioned, mut sheets) = (Files::default(), Vec::new());
    for name in [parts::COMMON_SHEET, MENU, SPELLING]
        .into_iter()
        .chain(routes::PARTS.iter().map(|part| part.0))
    {
        let sheet = style_sheet(styles.take_folder(name))?;
        if !sheet.is_empty() {
            versioned.add(&format!("{name}.css"), minify::css(&sheet)?);
            sheets.push(name.to_owned());
        }
    }
    let parts = parts::ship(linked, &languages, &sheets)?;
    versioned.add_folder("", parts.files);
    let (art, scenes) = scenes::ship(assets.take_folder("scenes"), styles.take_folder("scenes"))?;
    versioned.add_folder("scenes/", art);
    versioned.add_folder("menu/", assets.take_folder(MENU));
    let (words, clues) = (assets.take_folder("words"), assets.take_folder("clues"));
    versioned.add_folder(
        "meanings/",
        meanings::ship(assets.take_folder("meanings"), &words, &clues)?,
    );
    versioned.add_folder(
        "library/",
        meanings::ship_library(assets.take_folder("library"))?,
    );
    let mut data = assets.take_folder("data");
    versioned.add_folder("", packs::ship_daily(&mut data, &words)?);
    versioned.add_folder("data/", data);
    versioned.add_folder("", packs::ship(words, &clues)?);

    // Home screens and links remember these addresses, so they stay the same in every release.
    let mut site = Files::default();
    site.add_folder("icons/", assets.take_folder("icons"));
    site.add_folder("notices/", assets.take_folder("notices"));
    let manifest = assets.take_text("manifest.webmanifest")?;
    site.add_folder("", languages.manifests(&manifest)?);
    let missing = "404.html";
    site.add(
        missing,
        text.fill(&assets.take_text(missing)?, escape_html)?,
    );

    check_ids(assets.take_folder("shell"), &text.shell()?)?;
    let constants = [
        ("ENGLISH".into(), text.shell()?),
        ("LANGUAGES".into(), languages.table()?),
        ("PARTS".into(), parts.table),
        ("ROUTES".into(), json!(routes::patterns())),
        ("SCENES".into(), json!(scenes)),
    ];
    let page = Page {
        shell: text.fill(shell, escape_html)?,
        styles: minify::css(&style_sheet(styles)?)?,
        scripts: page_scripts(&source.join("assets/shell"), &constants)?,
    };

    let picture = assets.take(preview::PICTURE)?;

    if !release {
        site.add_folder("", versioned);
        site.add(preview::PICTURE, picture);
        site.add("index.html", page.render("")?);
        return Ok(site);
    }
    let base = release_folder(
        &[&versioned, &site],
        &[&page.render("")?, &assets.take_text("sw.js")?],
    );
    site.add_folder(&base, versioned);
    let constants = [
        ("RELEASE".into(), json!(base)),
        ("FILES".into(), hashes(&site)),
        ("TRANSLATIONS".into(), json!(languages.translations())),
    ];
    site.add(
        "sw.js",
        minify::script(&source.join("assets/sw.js"), &constants, &[])?,
    );
    // Only crawlers fetch it, so it comes after the list of what is stored for offline play.
    site.add(preview::PICTURE, picture);
    site.add("index.html", page.render(&base)?);
    Ok(site)
}

fn page_scripts(
    folder: &Path,
    constants: &[(String, Value)],
) -> Result<Vec<(&'static str, String)>> {
    let gate = minify::script(&folder.join("gate.js"), &[], &["--target=es5"])?;
    let mut scripts = vec![("gate.js", gate)];
    for name in ["head.js", "boot.js"] {
        scripts.push((name, minify::script(&folder.join(name), constants, &[])?));
    }
    Ok(scripts)
}

/// Checks that each `TEXT.id` in the page's scripts is among the shell's `messages`.
fn check_ids(scripts: Files, messages: &Value) -> Result<()> {
    for (name, code) in scripts.texts_ending(".js")? {
        for rest in code.split("TEXT.").skip(1) {
            let id = rest.split(|each: char| !each.is_alphanumeric() && each != '_');
            let id = id.take(1).collect::<String>();
            ensure!(
                messages.get(&id).is_some(),
                "{name}.js uses {id}, which shell.ftl lacks"
            );
        }
    }
    Ok(())
}

/// What the service worker checks each file against. Some hosts recompress pictures.
fn hashes(site: &Files) -> Value {
    let hash = |(path, bytes): (&str, _)| {
        let is_picture = path.ends_with(".png") || path.ends_with(".svg");
        let hash = (!is_picture).then(|| page::integrity(bytes));
        (path.to_owned(), json!(hash.unwrap_or_default()))
    };
    site.iter().map(hash).collect::<Map<_, _>>().into()
}

/// Joins style sheets: the tokens, then the base, then the rest by name.
fn style_sheet(sheets: Files) -> Result<String> {
    let mut sheets = sheets.texts_ending(".css")?;
    sheets.sort_by_key(|(name, _)| (name != "tokens", name != "base"));
    Ok(sheets.iter().map(|(_, css)| css.as_str()).collect())
}

/// A folder name, with its slash, that changes whenever anything shipped changes.
fn release_folder(folders: &[&Files], texts: &[&str]) -> String {
    let files = folders.iter().flat_map(|files| files.iter());
    let parts = files
        .flat_map(|(path, bytes)| [path.as_bytes(), bytes])
        .chain(texts.iter().map(|text| text.as_bytes()));
    let mut hash = Sha256::new();
    for part in parts {
        hash.update(Sha256::digest(part));
    }
    format!("{:.10}/", format!("{:x}", hash.finalize()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn files(entries: &[(&str, &str)]) -> Files {
        let mut files = Files::default();
        for (path, text) in entries {
            files.add(path, *text);
        }
        files
    }

    #[test]
    fn sheets_start_with_the_tokens_and_the_base() {
        let sheets = files(&[
            ("z.css", "z{}"),
            ("a.css", "a{}"),
            ("base.css", "b{}"),
            ("tokens.css", "t{}"),
            ("notes.txt", "no"),
        ]);
        assert_eq!(style_sheet(sheets).unwrap(), "t{}b{}a{}z{}");
    }

    #[test]
    fn the_release_folder_follows_names_contents_and_the_page() {
        let folder = |path, text, page| release_folder(&[&files(&[(path, text)])], &[page]);
        let original = folder("a", "bc", "page");
        assert_eq!(original, folder("a", "bc", "page"));
        assert_ne!(original, folder("a", "bd", "page"));
        assert_ne!(original, folder("ab", "c", "page"));
        assert_ne!(original, folder("a", "bc", "other page"));
    }
}
