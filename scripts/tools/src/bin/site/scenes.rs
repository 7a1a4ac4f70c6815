//! Turns the scenes' sources into what players download.

use anyhow::Result;

use crate::files::Files;
use crate::minify;

/// The scene of a player who has chosen none, which the page fetches before the app can say.
const USUAL: &str = "gallows";

/// A scene's `.txt` is its SVG over the landscape's, a form feed, and the same for Retro's sprites.
/// Also returns the scenes' names, with the usual one first.
pub fn ship(mut art: Files, styles: Files) -> Result<(Files, Vec<String>)> {
    let [land, ground] = ["svg", "txt"].map(|kind| art.take_text(&format!("landscape.{kind}")));
    let (land, ground) = (land?, ground?);
    let (mut shipped, mut names) = (Files::default(), Vec::new());
    for (name, css) in styles.texts_ending(".css")? {
        let svg = art.take_text(&format!("{name}.svg"))?;
        let sprites = art.take_text(&format!("{name}.txt"))?;
        shipped.add(
            &format!("{name}.txt"),
            format!("{land}{svg}\u{c}{ground}{sprites}"),
        );
        shipped.add(&format!("{name}.css"), minify::css(&css)?);
        names.push(name);
    }
    names.sort_by_key(|name| name != USUAL);
    Ok((shipped, names))
}
