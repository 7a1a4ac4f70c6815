//! The picture that a pasted link to the site shows.

use anyhow::{Result, ensure};

use crate::text::escape_html;

pub const PICTURE: &str = "preview.png";
/// The environment variable that says where the site will be.
pub const SITE_URL: &str = "SITE_URL";

/// Gives the picture in `shell` the absolute address that crawlers need, unless `site` is empty.
pub fn locate(shell: &str, site: &str) -> Result<String> {
    if site.is_empty() {
        return Ok(shell.to_owned());
    }
    let folder = site.trim_end_matches('/');
    let is_absolute = folder.starts_with("https://") || folder.starts_with("http://");
    ensure!(
        is_absolute && !folder.contains(['?', '#', ' ']) && !folder.ends_with(".html"),
        "{SITE_URL} must be a folder's address, such as https://example.org/hangman/, not {site}"
    );
    let absolute = format!("\"{}/{PICTURE}\"", escape_html(folder));
    Ok(shell.replace(&format!("\"{PICTURE}\""), &absolute))
}

#[cfg(test)]
mod tests {
    use super::*;

    const SHELL: &str = r#"<meta content="preview.png" />"#;

    #[test]
    fn the_address_is_absolute_only_when_the_site_is_known() {
        assert_eq!(locate(SHELL, "").unwrap(), SHELL);
        for site in ["https://example.org/a&b", "https://example.org/a&b/"] {
            assert_eq!(
                locate(SHELL, site).unwrap(),
                r#"<meta content="https://example.org/a&amp;b/preview.png" />"#
            );
        }
    }

    #[test]
    fn what_is_no_folder_on_the_web_is_refused() {
        for site in [
            "example.org",
            "https://",
            "https://example.org/#/play",
            "https://example.org/index.html",
        ] {
            let error = locate(SHELL, site).unwrap_err().to_string();
            assert!(error.starts_with(SITE_URL) && error.ends_with(site));
        }
    }
}
