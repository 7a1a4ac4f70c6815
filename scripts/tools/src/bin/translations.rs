//! Lists what is wrong with the translations. Run by `scripts/translations`; see `docs/text.md`.

use std::{env, fs};

use anyhow::{Context, Result, ensure};
use hangman_core::Language;
use hangman_tools::words::asset;
use hangman_tools::{clues, translation};

fn main() -> Result<()> {
    let mut tags: Vec<String> = env::args().skip(1).collect();
    if tags.is_empty() {
        tags = every_tag()?;
    }
    let mut count = 0;
    for tag in tags {
        for fault in faults(&tag)? {
            println!("{fault}");
            count += 1;
        }
    }
    ensure!(count == 0, "faults found: {count}");
    println!("No faults.");
    Ok(())
}

fn every_tag() -> Result<Vec<String>> {
    let folders = fs::read_dir(asset("text"))?;
    folders
        .map(|folder| Ok(folder?.file_name().to_string_lossy().into_owned()))
        .collect()
}

fn faults(tag: &str) -> Result<Vec<String>> {
    let read = |tag| hangman_catalogue::read(&asset(&format!("text/{tag}")));
    let own = read(tag).with_context(|| format!("in assets/text/{tag}"))?;
    let in_text = translation::faults(&read("en")?, &own, tag)?;
    let mut faults = Vec::from_iter(in_text.iter().map(|each| format!("text/{tag}/{each}")));
    if let Some(language) = Language::from_slug(tag).filter(|&each| each != Language::English) {
        let path = format!("clues/{tag}.tsv");
        let pack = fs::read_to_string(asset(&format!("words/{tag}.tsv")))?;
        let in_clues = match fs::read_to_string(asset(&path)) {
            Ok(text) => clues::faults(&pack, &text, language).context(path.clone())?,
            Err(error) => vec![error.to_string()],
        };
        faults.extend(in_clues.iter().map(|each| format!("{path}: {each}")));
    }
    Ok(faults)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_has_every_message_argument_plural_form_and_clue() {
        let tags = every_tag().unwrap();
        for language in Language::ALL {
            assert!(
                tags.iter().any(|tag| tag == language.slug()),
                "{language:?}"
            );
        }
        for tag in tags {
            assert_eq!(faults(&tag).unwrap(), [""; 0]);
        }
    }
}
