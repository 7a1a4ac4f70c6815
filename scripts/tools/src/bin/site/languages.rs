//! The languages of the interface: every folder of `assets/text/`.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use hangman_core::Language;
use hangman_tools::translation;
use serde_json::{Value, json};

use crate::files::Files;
use crate::text::{Text, escape_json};

pub const ENGLISH: &str = "en";

/// Each has every message, in English where its own is missing.
pub struct Languages(BTreeMap<String, Text>);

impl Languages {
    pub fn read(folder: &Path) -> Result<Self> {
        let english = hangman_catalogue::read(&folder.join(ENGLISH))?;
        let mut languages = BTreeMap::new();
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            if !entry.file_type()?.is_dir() {
                continue;
            }
            let tag = entry.file_name().display().to_string();
            let own = hangman_catalogue::read(&entry.path());
            let own = own.with_context(|| format!("in assets/text/{tag}"))?;
            let text = Text(translation::complete(&english, &own));
            ensure!(
                text.shell()?["language"] == tag,
                "assets/text/{tag}/shell.ftl must say: language = {tag}"
            );
            languages.insert(tag, text);
        }
        Ok(Self(languages))
    }

    pub fn english(&self) -> &Text {
        &self.0[ENGLISH]
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &Text)> {
        self.0.iter().map(|(tag, text)| (tag.as_str(), text))
    }

    /// The tag of each but English.
    pub fn translations(&self) -> Vec<&str> {
        let tags = self.iter().map(|(tag, _)| tag);
        tags.filter(|tag| *tag != ENGLISH).collect()
    }

    /// Each one's tag, its own name and whether it has a pack, in order of name.
    pub fn table(&self) -> Result<Value> {
        let mut rows = BTreeMap::new();
        for (tag, text) in self.iter() {
            let name = text.fill("{{language_itself}}", str::to_owned)?;
            let has_pack = Language::from_slug(tag).is_some();
            rows.insert((name.clone(), tag), json!([tag, name, has_pack]));
        }
        Ok(rows.into_values().collect())
    }

    /// What the game is called on a home screen, in each language.
    pub fn manifests(&self, template: &str) -> Result<Files> {
        let mut files = Files::default();
        for (tag, text) in self.iter() {
            let path = match tag {
                ENGLISH => "manifest.webmanifest".to_owned(),
                _ => format!("manifest-{tag}.webmanifest"),
            };
            files.add(&path, text.fill(template, escape_json)?);
        }
        Ok(files)
    }
}
