//! Trunk's post-build hook: makes the whole site around the compiled wasm modules.
//!
//! It finds `index.html`, the modules and their glue in `TRUNK_STAGING_DIR`, adds the styles and
//! assets of `TRUNK_SOURCE_DIR`, and leaves the site in the staging folder. If `TRUNK_PROFILE` is
//! `release`, the files that change together go in a folder named after their contents.

mod files;
mod minify;
mod packs;
mod page;

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};

use files::Files;
use page::Page;

fn main() -> Result<()> {
    let setting = |name| env::var(name).with_context(|| format!("{name} is not set"));
    let source = PathBuf::from(setting("TRUNK_SOURCE_DIR")?);
    let staging = PathBuf::from(setting("TRUNK_STAGING_DIR")?);
    let release = setting("TRUNK_PROFILE")? == "release";

    let site = assemble(&source, Files::read(&staging)?, release)?;
    site.replace_contents_of(&staging)
}

fn assemble(source: &Path, mut compiled: Files, release: bool) -> Result<Files> {
    let mut assets = Files::read(&source.join("assets"))?;
    let mut styles = Files::read(&source.join("style"))?;
    let full_styles = style_sheet(styles.take_folder("full"))?;
    let page = Page {
        shell: compiled.take_text("index.html")?,
        styles: style_sheet(styles)?,
        head_script: minify::script(&assets.take_text("head.js")?),
        boot_script: minify::script(&assets.take_text("boot.js")?),
    };

    let mut versioned = compiled;
    for module in ["starter", "full"] {
        let (glue, wasm) = (format!("{module}.js"), format!("{module}_bg.wasm"));
        let mut script = minify::script(&versioned.take_text(&glue)?).into_bytes();
        let mut code = versioned.take(&wasm)?;
        minify::hashed_names(&mut script, &mut code);
        versioned.add(&glue, script);
        versioned.add(&wasm, code);
    }
    versioned.add("full.css", full_styles);
    versioned.add_folder("words/", packs::ship(assets.take_folder("words"))?);
    versioned.add_folder("data/", assets.take_folder("data"));

    // Home screens and links remember these addresses, so they stay the same in every release.
    let mut site = Files::default();
    site.add_folder("icons/", assets.take_folder("icons"));
    site.add_folder("notices/", assets.take_folder("notices"));
    let manifest = "manifest.webmanifest";
    site.add(manifest, assets.take_text(manifest)?);

    if !release {
        site.add_folder("", versioned);
        site.add("index.html", page.render("")?);
        return Ok(site);
    }
    let worker = minify::script(&assets.take_text("sw.js")?);
    let base = release_folder(&[&versioned, &site], &[&page.render("")?, &worker]);
    site.add_folder(&base, versioned);
    let cached: Vec<_> = site.iter().map(|(path, _)| path).collect();
    let worker = format!("const RELEASE = {base:?};\nconst FILES = {cached:?};\n{worker}");
    site.add("sw.js", worker);
    site.add("index.html", page.render(&base)?);
    Ok(site)
}

/// Joins and minifies style sheets: the tokens, then the base, then the rest by name.
fn style_sheet(sheets: Files) -> Result<String> {
    let mut sheets = sheets.texts_ending(".css")?;
    sheets.sort_by_key(|(name, _)| (name != "tokens", name != "base"));
    Ok(sheets.iter().map(|(_, css)| minify::css(css)).collect())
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
