//! The two steps of Trunk's post-build hook, `scripts/finish`.
//!
//! `site link WASM LINKED` splits and binds cargo's output, into the folder `LINKED`.
//! `site assemble LINKED` adds the styles and assets of `TRUNK_SOURCE_DIR` and the `index.html` of
//! `TRUNK_STAGING_DIR`, and leaves the site in that staging folder.

mod assemble;
mod files;
mod languages;
mod link;
mod meanings;
mod minify;
mod order;
mod packs;
mod page;
mod parts;
mod preview;
mod routes;
mod scenes;
mod shrink;
mod text;

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use files::Files;

fn main() -> Result<()> {
    let setting = |name| env::var(name).with_context(|| format!("{name} is not set"));
    let release = setting("TRUNK_PROFILE")? == "release";
    let source = PathBuf::from(setting("TRUNK_SOURCE_DIR")?);
    let arguments: Vec<String> = env::args().skip(1).collect();
    match &arguments[..] {
        [step, wasm, linked] if step == "link" => {
            link::link(&source, wasm.as_ref(), linked.as_ref(), release)
        }
        [step, linked] if step == "assemble" => {
            let staging = PathBuf::from(setting("TRUNK_STAGING_DIR")?);
            let shell = Files::read(&staging)?.take_text("index.html")?;
            let shell = preview::locate(&shell, &setting(preview::SITE_URL).unwrap_or_default())?;
            let linked = Files::read(Path::new(linked))?;
            assemble::assemble(&source, &shell, linked, release)?.replace_contents_of(&staging)
        }
        _ => bail!("usage: site link WASM LINKED | site assemble LINKED"),
    }
}
