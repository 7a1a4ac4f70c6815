//! Fills in `index.html`: its styles, its two scripts and the policy that allows only those.

use anyhow::{Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

use crate::minify;

/// The page shell, and the minified parts that go in it.
pub struct Page {
    pub shell: String,
    pub styles: String,
    pub head_script: String,
    pub boot_script: String,
}

impl Page {
    /// The finished page, which fetches its files from the folder `base`.
    pub fn render(&self, base: &str) -> Result<String> {
        let (head, boot) = (&self.head_script, &self.boot_script);
        // The live-reload script of `trunk serve` changes as it is served, so it has no hash.
        let live_reload = self.shell.contains("__TRUNK_ADDRESS__");
        let policy = if live_reload {
            String::new()
        } else {
            self.policy()
        };
        let parts = [
            (r#"data-base="""#, format!(r#"data-base="{base}""#)),
            ("<!-- build:policy -->", policy),
            ("<!-- build:head.js -->", format!("<script>{head}</script>")),
            (
                "<!-- build:styles -->",
                format!("<style>{}</style>", self.styles),
            ),
            (
                "<!-- build:boot.js -->",
                format!(r#"<script type="module">{boot}</script>"#),
            ),
        ];

        // Trunk removes its own links, but a quick build does without Trunk.
        let lines = self.shell.lines();
        let lines: Vec<_> = lines
            .filter(|line| !line.contains("<link data-trunk"))
            .collect();
        let mut html = lines.join("\n");
        for (marker, part) in parts {
            ensure!(html.contains(marker), "index.html lacks {marker}");
            html = html.replacen(marker, &part, 1);
        }
        // The parts are minified already, so this leaves them as they were hashed.
        Ok(minify::html(&html))
    }

    fn policy(&self) -> String {
        let [head, boot, styles] =
            [&self.head_script, &self.boot_script, &self.styles].map(|part| hash(part));
        let rules = [
            "default-src 'none'",
            &format!("script-src 'self' 'wasm-unsafe-eval' {head} {boot}"),
            &format!("style-src 'self' {styles}"),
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

fn hash(inline: &str) -> String {
    let digest = BASE64_STANDARD.encode(Sha256::digest(inline));
    format!("'sha256-{digest}'")
}
