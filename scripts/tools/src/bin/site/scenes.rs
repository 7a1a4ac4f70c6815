//! Turns the scenes' sources into what players download.

use anyhow::Result;

use crate::files::Files;
use crate::minify;

/// The scene of a player who has chosen none, which the page fetches before the app can say.
const USUAL: &str = "gallows";

/// A scene's `.txt` is its SVG over its landscape's, and its `.retro.txt` the same for Retro's sprites.
/// The landscape is the shared one, unless the scene has a `<name>.landscape.svg` and `.txt`.
/// Also returns the scenes' names, with the usual one first.
pub fn ship(mut art: Files, styles: Files) -> Result<(Files, Vec<String>)> {
    let meadow = take_layer(&mut art, "landscape")?;
    let (mut shipped, mut names) = (Files::default(), Vec::new());
    for (name, css) in styles.texts_ending(".css")? {
        let own = format!("{name}.landscape");
        let (land, ground) = match art.has(&format!("{own}.svg")) {
            true => take_layer(&mut art, &own)?,
            false => meadow.clone(),
        };
        let (svg, sprites) = take_layer(&mut art, &name)?;
        shipped.add(&format!("{name}.txt"), land + &svg);
        shipped.add(&format!("{name}.retro.txt"), ground + &sprites);
        shipped.add(&format!("{name}.css"), minify::css(&css)?);
        names.push(name);
    }
    names.sort_by_key(|name| name != USUAL);
    Ok((shipped, names))
}

/// The SVG and the Retro sprites of a drawing or a landscape.
fn take_layer(art: &mut Files, name: &str) -> Result<(String, String)> {
    let [svg, sprites] = ["svg", "txt"].map(|kind| art.take_text(&format!("{name}.{kind}")));
    Ok((svg?, sprites?))
}
