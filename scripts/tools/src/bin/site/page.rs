//! Fills in `index.html`: its styles, its scripts and the policy that allows only those.

use anyhow::{Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

/// The page shell, and the minified parts that go in it.
pub struct Page {
    pub shell: String,
    pub styles: String,
    /// Each with the name of its source.
    pub scripts: Vec<(&'static str, String)>,
}

impl Page {
    /// The finished page, which fetches its files from the folder `base`.
    pub fn render(&self, base: &str) -> Result<String> {
        // The live-reload script of `trunk serve` changes as it is served, so it has no hash.
        let live_reload = self.shell.contains("__TRUNK_ADDRESS__");
        let policy = (!live_reload).then(|| self.policy());
        let mut parts = vec![
            ("policy", policy.unwrap_or_default()),
            ("styles", format!("<style>{}</style>", self.styles)),
        ];
        for (name, code) in &self.scripts {
            // A module waits until the page is parsed, and so lets the menu paint first.
            let kind = if *name == "boot.js" {
                r#" type="module""#
            } else {
                ""
            };
            parts.push((name, format!("<script{kind}>{code}</script>")));
        }

        let shell = self
            .shell
            .replacen(r#"data-base="""#, &format!(r#"data-base="{base}""#), 1);
        // Trunk removes its own link, but a quick build does without Trunk.
        let lines = shell.lines().map(str::trim_start);
        let mut html = lines
            .filter(|line| !is_for_developers(line))
            .collect::<Vec<_>>()
            .join("\n");
        for (name, part) in parts {
            let marker = format!("<!-- build:{name} -->");
            ensure!(html.contains(&marker), "index.html lacks {marker}");
            html = html.replacen(&marker, &part, 1);
        }
        Ok(html)
    }

    fn policy(&self) -> String {
        let hash = |inline: &String| format!("'{}'", integrity(inline.as_bytes()));
        let scripts: Vec<_> = self.scripts.iter().map(|(_, code)| hash(code)).collect();
        let rules = [
            "default-src 'none'",
            &format!("script-src 'self' 'wasm-unsafe-eval' {}", scripts.join(" ")),
            &format!("style-src 'self' {}", hash(&self.styles)),
            "img-src 'self' data: blob:",
            "connect-src 'self'",
            "manifest-src 'self'",
            "worker-src 'self'",
            "base-uri 'none'",
            "form-action 'none'",
        ];
        let rules = rules.join("; ");
        format!(r#"<meta http-equiv="Content-Security-Policy" content="{rules}" />"#)
    }
}

fn is_for_developers(line: &str) -> bool {
    let is_comment = line.starts_with("<!--") && line.ends_with("-->");
    line.starts_with("<link data-trunk") || (is_comment && !line.contains("build:"))
}

/// A hash as content security policies and `fetch` take it.
pub fn integrity(bytes: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)))
}
